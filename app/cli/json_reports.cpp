#include "app/cli/json_reports.h"

#include "app/cli/terminal.h"
#include "mazecore/analyze/difficulty.h"
#include "mazecore/analyze/problems.h"
#include "mazecore/analyze/statistics.h"
#include "mazecore/document/document_writer.h"
#include "mazecore/document/json_field.h"
#include "mazecore/solve/solvers.h"

namespace mazewright {
namespace {

void writeDifficultyJson(BufferedWriter& out, const DifficultyRating& difficulty) {
    out << "{\"score\": " << difficulty.score() << R"(, "level": ")" << difficulty.level().name
        << "\"";
    for (const DifficultyRating::ScoreComponent& part : difficulty.computeScoreComponents()) {
        out << ", \"" << part.name << "\": " << part.value;
    }
    out << ", \"deepest_branch\": " << difficulty.maxFalseBranchDepth << "}";
}

void writeMazeProblemsAsJsonArray(BufferedWriter& out, const Maze& maze,
                                  const MazeStatistics& statistics) {
    constexpr std::array typeNames{"no-route", "sealed-area", "loop", "free-wall"};
    if (statistics.isPerfect() || maze.grid().cellCount() > maxCheckedCellCount) {
        out << (statistics.isPerfect() ? "[]" : "null");
        return;
    }
    const char* separator = "";
    out << "[";
    for (const MazeProblem& problem :
         findProblems(maze, TerminalProgress("Checking"), SIZE_MAX).listed) {
        out << std::exchange(separator, ", ") << R"({"type": ")" << typeNames[problem.kind];
        writeJsonCellCoordinates(out << R"(", "cell": )", maze.grid(), problem.cell);
        out << "}";
    }
    out << "]";
}

} // namespace

void writeImportDiagnosticsJson(BufferedWriter& out, std::span<const Error> warnings,
                                bool areEndpointsAssumed) {
    const char* separator = "";
    out << ", \"doubtful\": [";
    for (const Error& warning : warnings) {
        out << std::exchange(separator, ",") << toJsonStringLiteral(warning.what());
    }
    out << "], \"ends_assumed\": " << (areEndpointsAssumed ? "true" : "false");
}

void writeMazeStatisticsJsonLine(BufferedWriter& out, const ImportResult& importResult,
                                 const char* key, const QString& value) {
    const Maze& maze = importResult.maze;
    const Grid& grid = maze.grid();
    const MazeStatistics statistics = computeStatistics(maze, TerminalProgress("Measuring"));
    const CellPath route = shortestRoute(maze, TerminalProgress("Solving"));
    out << R"({"tiling": ")" << grid.tiling().kind().name << R"(", "columns": )"
        << grid.tiling().columnCount() << ", \"rows\": " << grid.tiling().rowCount()
        << ", \"floors\": " << grid.floorCount() << ", \"cells\": " << statistics.cellCount
        << ", \"passages\": " << statistics.passageCount
        << ", \"regions\": " << statistics.regionCount << ", \"loops\": " << statistics.loopCount()
        << ", \"dead_ends\": " << statistics.deadEndCount
        << ", \"junctions\": " << statistics.junctionCount
        << ", \"crossings\": " << grid.crossings().size();
    writeJsonCellCoordinates(out << ", \"start\": ", grid, maze.start());
    writeJsonCellCoordinateList(out << ", \"exits\": ", grid, maze.exits());
    if (route.empty()) {
        out << R"(, "solution_length": null, "difficulty": null)";
    } else {
        out << ", \"solution_length\": " << route.size() << ", \"difficulty\": ";
        writeDifficultyJson(out, rateDifficulty(maze, route));
    }
    writeImportDiagnosticsJson(out, importResult.warnings,
                               importResult.assumedEndpointsWarning.has_value());
    writeMazeProblemsAsJsonArray(out << ", \"problems\": ", maze, statistics);
    out << ", \"" << key << "\": " << toJsonStringLiteral(value.toStdString()) << "}\n";
}

} // namespace mazewright
