#pragma once

#include "mazecore/document/document.h"
#include "tests/support/maze_fixtures.h"

namespace mazewright {

QByteArray serializeDocumentToJson(const DocumentContent& content);
/// Returns `document` with "version" set to 1. No other key differs between the format versions.
QByteArray replaceJsonVersionWith1(QByteArray document);

} // namespace mazewright
