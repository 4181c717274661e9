#include "mazecore/analyze/difficulty.h"
#include "mazecore/edit/repair.h"
#include "mazecore/edit/resize.h"
#include "mazecore/edit/selection.h"
#include "mazecore/generate/generators.h"
#include "mazecore/generate/target_search.h"
#include "tests/bench/bench.h"
#include "tests/support/maze_fixtures.h"
#include "ui/document/document.h"

#include <QFile>

#include <print>

namespace mazewright {

namespace {

/// VmRSS from /proc/self/status, or 0 if that file is unavailable.
double readResidentMegabytes() {
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly) ? QString(status.readAll())
                                                      .section("VmRSS:", 1)
                                                      .trimmed()
                                                      .section(' ', 0, 0)
                                                      .toDouble() /
                                                  1024
                                            : 0;
}

void benchmarkUndoMemory() {
    Document document(generateTestMaze("square", 1000, 1000));
    Random random(1);
    const double initialMegabytes = readResidentMegabytes();
    for (int step = 0; step < 1000; ++step) {
        Maze maze = document.maze();
        const EdgeId edge = maze.grid().sides(pickRandomCell(maze.grid(), random))[0].edge;
        maze.setWall(edge, !maze.hasWall(edge));
        document.pushUndoableChange(std::move(maze), "Edit");
    }
    std::println(
        "1,000 undo steps on 1000x1000: {:.1f} MB by the history's count, {:.1f} MB more resident",
        double(document.undoHistoryByteCount()) / (1 << 20),
        readResidentMegabytes() - initialMegabytes);
}

void benchmarkDifficultyTargeting(int sideLength, int seedCount) {
    std::println("Aiming on {}x{}, {} seeds: slowest in ms (and misses) for each level", sideLength,
                 sideLength, seedCount);
    for (const char* algorithm : {"backtracker", "kruskal", "prim"}) {
        std::print("  {:<14}", algorithm);
        for (const DifficultyLevel& level : getDifficultyLevels()) {
            double maxDurationMs = 0;
            int missCount = 0;
            for (int seed = 0; seed < seedCount; ++seed) {
                GeneratorParameters parameters{algorithm, uint64_t(700 + seed)};
                parameters.difficulty = level.name;
                maxDurationMs =
                    std::max(maxDurationMs, measureDurationMs([&] {
                                 missCount +=
                                     findUnmetGenerationTargetError(generate(
                                         {makeGrid(makeTiling("square", sideLength, sideLength)),
                                          parameters}))
                                         ? 1
                                         : 0;
                             }));
            }
            std::print("{:>8} {:6.1f} ({})", level.name, maxDurationMs, missCount);
        }
        std::println();
    }
}

} // namespace

void benchmarkEditOperations() {
    std::println();
    benchmarkUndoMemory();
    benchmarkDifficultyTargeting(25, 50);
    benchmarkDifficultyTargeting(100, 5);
    std::println("Edits, in ms, at 100x100 and 1000x1000");
    using EditOperation = std::function<void(const Maze&, const Selection&)>;
    for (const auto& [name, operation] : std::vector<std::pair<const char*, EditOperation>>{
             {"make perfect",
              [](const Maze& maze, const Selection&) { repairToPerfectMaze(maze); }},
             {"make solvable",
              [](const Maze& maze, const Selection&) { removeFewestWallsToMakeSolvable(maze); }},
             {"regenerate 50x50",
              [](const Maze& maze, const Selection& selection) {
                  regenerateCells(maze, selection.cells(), false, {});
              }},
             {"generate round locks",
              [](const Maze& maze, const Selection& selection) {
                  generate({maze.sharedGrid(), {}, {}, setSelectionLocked(maze, selection, true)});
              }},
             {"resize",
              [](const Maze& maze, const Selection&) { resizeMaze(maze, {3, 3, 3, 3}); }}}) {
        std::print("  {:<24}", name);
        for (const int sideLength : {100, 1000}) {
            const Maze maze = toggleRandomWalls(generateTestMaze("square", sideLength, sideLength),
                                                sideLength, 1);
            const SelectionPtr selection = Selection::fromCells(
                maze.grid(), findCellsInPolygon(maze.grid(), 0, rectToPolygon({20, 20, 70, 70})));
            std::print("{:8.1f}", measureMedianDurationMs(3, [&, &operation = operation] {
                           operation(maze, *selection);
                       }));
        }
        std::println();
    }
}

} // namespace mazewright
