#pragma once

#include "mazecore/file/buffered_writer.h"
#include "mazecore/import/import_result.h"

namespace mazewright {

/// Writes the JSON members "doubtful" and "ends_assumed", each preceded by a comma.
void writeImportDiagnosticsJson(BufferedWriter& out, std::span<const Error> warnings,
                                bool areEndpointsAssumed);

/// Writes the `info --json` object on one line, with the string member `key`: `value` appended.
void writeMazeStatisticsJsonLine(BufferedWriter& out, const ImportResult& importResult,
                                 const char* key, const QString& value);

} // namespace mazewright
