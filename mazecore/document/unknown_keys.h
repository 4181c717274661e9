#pragma once

#include "mazecore/document/document_content.h"

#include <QJsonObject>

namespace mazewright {

/// Collects the unknown members of a valid document, given as its source `json` and parsed `root`.
UnknownKeys collectUnknownJsonMembers(const QByteArray& json, const QJsonObject& root);

} // namespace mazewright
