#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/maze_options.h"
#include "app/cli/output_options.h"
#include "mazecore/base/error.h"

namespace mazewright {

namespace {

void runConvertCommand(const ParsedCliArguments& arguments) {
    OutputFileSet outputs(arguments);
    if (outputs.empty()) {
        throw Error("Missing option -o FILE.");
    }
    const DocumentContent content = LoadedInputMazeFile(arguments, outputs)
                                        .applyEndpointOptionsAndWarn(arguments)
                                        .toDocumentContent();
    outputs.validatePathsAndOptionsForGrid(content.maze.sharedGrid());
    FileTransaction transaction = outputs.createFileTransaction();
    outputs.stageExportsInTransaction(transaction, content);
    transaction.commit();
}

} // namespace

CliSubcommand createConvertCommand() {
    return {"convert",
            "FILE -o FILE [OPTIONS]",
            "Write a maze in other formats.",
            {listStartAndExitCliOptions(), listOutputCliOptions()},
            {"maze.json -o maze.svg -o maze.graph.json",
             "maze.json --style blocks --cell-size 1 --margin 0 -o maze.bmp"},
            runConvertCommand};
}

} // namespace mazewright
