#pragma once

#include "mazecore/base/error.h"

#include <QString>

namespace mazewright {

/// Translates `text`, marked with `translateNoop()`, to the user's language; empty if `text` is
/// null.
QString translateMessage(const char* text);
QString translateMessage(const Error& error);

} // namespace mazewright
