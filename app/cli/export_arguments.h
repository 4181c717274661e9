#pragma once

#include "app/cli/arguments.h"
#include "mazecore/export/export_option.h"

namespace mazewright {

/// One command-line option for each distinct option of the export formats.
CliOptionDefinitions listExportCliOptions();

/// Parses the export options in `arguments`. Throws `Error` if a value has the wrong type.
ExportOptionValues parseExportOptions(const ParsedCliArguments& arguments);

/// Prints a warning for each export option in `arguments` for which `isUsed` is false.
void warnAboutUnusedExportOptions(const ParsedCliArguments& arguments,
                                  const std::function<bool(const char* name)>& isUsed);

} // namespace mazewright
