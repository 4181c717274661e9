#pragma once

#include "app/cli/output_options.h"
#include "mazecore/import/loader.h"

namespace mazewright {

/// A maze file that a command reads.
struct LoadedInputMazeFile {
    LoadedInputMazeFile(const ParsedCliArguments& arguments, FilePath file);
    /// Loads the command's single operand and prevents `outputs` from overwriting it.
    LoadedInputMazeFile(const ParsedCliArguments& arguments, OutputFileSet& outputs);

    /// Applies --start and --exit. Prints import warnings and assumed endpoints to standard error.
    ImportResult applyEndpointOptionsAndWarn(const ParsedCliArguments& arguments) const;

    FilePath path;
    LoadResult loadResult;
};

} // namespace mazewright
