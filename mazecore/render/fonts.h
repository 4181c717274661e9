#pragma once

#include <QFont>

namespace mazewright {

/// Creates an offscreen QGuiApplication, which fonts need, unless the program has an application
/// object. Call it on the main thread before other threads draw text.
void ensureGuiApplication();

/// The sans-serif font of labels and masks. Calls `ensureGuiApplication`.
QFont getLabelFont();

} // namespace mazewright
