#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json_reports.h"
#include "app/cli/maze_options.h"
#include "app/cli/reports.h"
#include "app/cli/terminal.h"
#include "mazecore/analyze/difficulty.h"
#include "mazecore/analyze/statistics.h"
#include "mazecore/solve/solvers.h"

namespace mazewright {

namespace {

void printMazeStatisticsAsText(BufferedWriter& out, const Maze& maze) {
    const MazeStatistics statistics = computeStatistics(maze, TerminalProgress("Measuring"));
    const CellPath route = shortestRoute(maze, TerminalProgress("Solving"));
    const size_t routeLength = route.size();
    const Grid& grid = maze.grid();
    out << "Tiling           " << grid.tiling().kind().name << "\nColumns          "
        << grid.tiling().columnCount() << "\nRows             " << grid.tiling().rowCount()
        << "\nFloors           " << grid.floorCount() << "\n";
    if (const auto& parameters = maze.generatorParameters()) {
        out << "Algorithm        " << parameters->algorithm << "\nSeed             "
            << parameters->seed << "\n";
    }
    out << "Cells            " << statistics.cellCount << "\nPassages         "
        << statistics.passageCount << "\nCrossings        " << grid.crossings().size()
        << "\nDead ends        " << statistics.deadEndCount << "\nJunctions        "
        << statistics.junctionCount << "\nLoops            " << statistics.loopCount()
        << "\nRegions          " << statistics.regionCount << "\nStart            "
        << cellName(grid.placeOf(maze.start())) << "\nExits           ";
    for (const CellId exit : maze.exits()) {
        out << " " << cellName(grid.placeOf(exit));
    }
    out << "\nSolution length  " << (routeLength == 0 ? "none" : std::to_string(routeLength))
        << "\n";
    if (routeLength > 0) {
        const DifficultyRating difficulty = rateDifficulty(maze, route);
        out << "Difficulty       " << difficulty.score() << " of 100, " << difficulty.level().name
            << " for its size (an estimate)\n";
        const auto points = difficulty.computeRoundedComponentPoints();
        for (size_t index = 0;
             const DifficultyRating::ScoreComponent& part : difficulty.computeScoreComponents()) {
            out << "  " << QString(part.title).leftJustified(15).toStdString() << part.value
                << ", for " << points[index++] << " of " << part.maxPoints << " points\n";
        }
    }
    printMazeProblemList(out, maze);
}

void runInfoCommand(const ParsedCliArguments& arguments) {
    const std::vector<FilePath> files = arguments.getPositionalPaths();
    if (files.empty()) {
        throw Error("Missing argument FILE.");
    }
    bool hasFailed = false;
    for (const FilePath& file : files) {
        std::optional<ImportResult> importResult;
        try {
            importResult =
                LoadedInputMazeFile(arguments, file).applyEndpointOptionsAndWarn(arguments);
        } catch (const Error& error) {
            printDiagnosticToStderr(error.what());
            hasFailed = true;
            continue;
        }
        writeToStandardOutput([&](BufferedWriter& out) {
            if (arguments.hasOption("json")) {
                writeMazeStatisticsJsonLine(out, *importResult, "file", file.toQString());
                return;
            }
            if (files.size() > 1) {
                out << (&file == files.data() ? "" : "\n") << "File             " << file.native()
                    << "\n";
            }
            printMazeStatisticsAsText(out, importResult->maze);
        });
    }
    if (hasFailed) {
        throw ExitStatusException("", 2);
    }
}

} // namespace

CliSubcommand createInfoCommand() {
    return {"info",
            "FILE... [OPTIONS]",
            "Print a maze's figures and problems.",
            {{{"json", nullptr, "Print them as JSON, one line for each file"}},
             listStartAndExitCliOptions()},
            {"maze.json", "maze.json --json"},
            runInfoCommand};
}

} // namespace mazewright
