#include "app/cli/input.h"

#include "app/cli/maze_options.h"
#include "app/cli/terminal.h"

namespace mazewright {

LoadedInputMazeFile::LoadedInputMazeFile(const ParsedCliArguments& arguments,
                                         OutputFileSet& outputs)
    : LoadedInputMazeFile(arguments, arguments.requireSinglePositionalArgument("FILE")) {
    outputs.protectInputFromOverwrite(
        path, loadResult.recognition && loadResult.recognition->importResult.isNativeDocument);
}

LoadedInputMazeFile::LoadedInputMazeFile(const ParsedCliArguments& arguments, FilePath file)
    : path(std::move(file)), loadResult(loadMazeFromFile(path, TerminalProgress("Reading"),
                                                         arguments.hasOption("overlay") ||
                                                             arguments.hasOption("on-picture"))) {}

ImportResult
LoadedInputMazeFile::applyEndpointOptionsAndWarn(const ParsedCliArguments& arguments) const {
    const EndpointOverrides endpointOverrides = parseStartAndExitOptions(arguments);
    ImportResult importResult = getRecognitionResultOrThrow(loadResult, path).importResult;
    moveEndpointsAndBorderOpenings(
        importResult.maze,
        endpointOverrides.applyTo(importResult.maze.endpoints(), importResult.maze.grid()));
    const std::string prefix =
        arguments.getPositionalPaths().size() > 1 ? path.native() + ": " : "";
    for (const Error& warning : importResult.warnings) {
        printDiagnosticToStderr(prefix + "Doubtful: " + warning.what());
    }
    if (importResult.assumedEndpointsWarning && !endpointOverrides.start &&
        endpointOverrides.exits.empty()) {
        printDiagnosticToStderr(prefix + importResult.assumedEndpointsWarning->what());
    } else if (importResult.assumedEndpointsWarning &&
               (!endpointOverrides.start || endpointOverrides.exits.empty())) {
        const CellId assumedEndpoint =
            endpointOverrides.start ? importResult.maze.exits().front() : importResult.maze.start();
        printDiagnosticToStderr(prefix + "The other endpoint is assumed to be " +
                                cellName(importResult.maze.grid().placeOf(assumedEndpoint)) + ".");
    }
    return importResult;
}

} // namespace mazewright
