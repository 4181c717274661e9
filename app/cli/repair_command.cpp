#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/maze_options.h"
#include "app/cli/output_options.h"
#include "app/cli/reports.h"
#include "app/cli/terminal.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/edit/repair.h"

namespace mazewright {

namespace {

void runRepairCommand(const ParsedCliArguments& arguments) {
    const auto& goal = findEntryByNameOrThrow<RepairFunctionEntry>(
        repairGoals, arguments.getOptionTextOrDefault("goal", repairGoals.front().name));
    OutputFileSet outputs(arguments);
    DocumentContent content = LoadedInputMazeFile(arguments, outputs)
                                  .applyEndpointOptionsAndWarn(arguments)
                                  .toDocumentContent();
    outputs.validatePathsAndOptionsForGrid(content.maze.sharedGrid());
    const RepairResult repair = goal.repair(content.maze, TerminalProgress("Repairing"));
    if (repair.blockedByLocks) {
        warnAboutLockedEdgeProblems(repair.maze);
        throw ExitStatusException(std::string("Locks prevent the maze from becoming ") + goal.name +
                                  ".");
    }
    content.maze = repair.maze;
    FileTransaction transaction = outputs.createFileTransaction();
    if (!outputs.empty()) {
        outputs.stageExportsInTransaction(transaction, content);
    }
    const auto writeCounts = [&](BufferedWriter& out) {
        out << (outputs.empty() ? "Walls to open: " : "Walls opened: ")
            << repair.removedWalls.size() << (outputs.empty() ? ", to build: " : ", built: ")
            << repair.addedWalls.size() << "\n";
    };
    transaction.commit([&] { outputs.printReportToStdoutOrStderr(writeCounts); });
}

} // namespace

CliSubcommand createRepairCommand() {
    return {"repair",
            "FILE [-o FILE] [OPTIONS]",
            "Mend a maze with the fewest wall changes. With no -o, only count them.",
            {{{"goal", "NAME", "perfect (connected, with no loop) or solvable"}},
             listStartAndExitCliOptions(),
             listOutputCliOptions()},
            {"maze.json -o mended.json", "maze.json --goal solvable"},
            runRepairCommand};
}

} // namespace mazewright
