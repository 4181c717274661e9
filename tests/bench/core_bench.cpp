#include "mazecore/base/random.h"
#include "mazecore/generate/generators.h"
#include "tests/bench/bench.h"
#include "tests/support/maze_fixtures.h"
#include "ui/editor/algorithm_result.h"
#include "ui/editor/view_model.h"

#include <print>

namespace mazewright {

namespace {

/// Each run creates a new grid, so that the time includes building its link table.
double measureGenerationNsPerCell(const MazeGenerator& generator, const TilingKind& kind,
                                  int sideLength, int runCount) {
    const int rowCount =
        !kind.hasColumnCount ? int(sideLength / std::sqrt(std::numbers::pi * 0.95)) : sideLength;
    uint32_t cellCount = 0;
    uint64_t seed = 100;
    const double medianMs = measureMedianDurationMs(runCount, [&] {
        cellCount = generateTestMaze(kind.name, sideLength, rowCount, generator.name, ++seed)
                        .grid()
                        .cellCount();
    });
    return medianMs * 1e6 / cellCount;
}

void measureAndPrintMaxReplaySeekMs(const char* name, AlgorithmResult result) {
    ViewModel viewModel({result.maze});
    AlgorithmReplay replay(std::move(result));
    Random random(5);
    double maxSeekMs = 0;
    for (int seekIndex = 0; seekIndex < 40; ++seekIndex) {
        const size_t step = seekIndex < 3 ? seekIndex % 2 * replay.lastStepIndex()
                                          : random.nextBelow(replay.lastStepIndex());
        maxSeekMs = std::max(maxSeekMs, measureDurationMs([&] {
                                 replay.seek(step);
                                 viewModel.setScene(replay.createScene());
                             }));
    }
    std::println("{:<16}{:10}{:10}{:10.1f}", name, replay.result().trace->executedStepCount,
                 replay.lastStepIndex(), maxSeekMs);
}

} // namespace

void benchmarkGenerators() {
    std::print(
        "\nGenerating: ns per cell at 10 thousand cells, at 1 million, and their ratio\n{:<14}",
        "");
    for (const TilingKind& kind : getTilingKinds()) {
        std::print("{:>17}", kind.name);
    }
    for (const MazeGenerator& generator : getMazeGenerators()) {
        std::print("\n{:<14}", generator.name);
        for (const TilingKind& kind : getTilingKinds()) {
            if (generator.findIncompatibilityReason(kind, 1000, 1000) != nullptr) {
                std::print("{:>17}", "-");
                continue;
            }
            const double smallMazeNs = measureGenerationNsPerCell(generator, kind, 100, 15);
            const double largeMazeNs = measureGenerationNsPerCell(generator, kind, 1000, 3);
            std::print("{:6.0f}{:6.0f}{:5.1f}", smallMazeNs, largeMazeNs,
                       largeMazeNs / smallMazeNs);
        }
    }
    std::println();
}

void benchmarkSolvers() {
    std::println("\nSolving a backtracker and a Kruskal maze: ms at 300x300, then at 2000x2000");
    const std::array mazes{generateTestMaze("square", 300, 300, "backtracker", 41),
                           generateTestMaze("square", 300, 300, "kruskal", 41),
                           generateTestMaze("square", 2000, 2000, "backtracker", 41),
                           generateTestMaze("square", 2000, 2000, "kruskal", 41)};
    for (const SolverRegistryEntry& solver : getSolvers()) {
        std::print("{:<16}", solver.name);
        for (const Maze& maze : mazes) {
            if (maze.grid().cellCount() <= solver.maxCellCount) {
                std::print("{:10.1f}",
                           measureMedianDurationMs(3, [&] { solveMaze({maze}, solver); }));
            }
        }
        std::println();
    }
}

void benchmarkReplaySeeking() {
    std::println("\nSeeking on 300x300: steps made, steps kept, and the slowest of 40 jumps in ms");
    for (const MazeGenerator& generator : getMazeGenerators()) {
        measureAndPrintMaxReplaySeekMs(
            generator.name,
            runGeneratorAndRecordTrace(
                {makeGrid(makeTiling("square", 300, 300)), {generator.name, 23}}, {}));
    }
    for (const SolverRegistryEntry& solver : getSolvers()) {
        measureAndPrintMaxReplaySeekMs(
            solver.name, runSolverAndRecordTrace(
                             generateTestMaze("square", 300, 300, "kruskal", 23), solver, {}));
    }
}

} // namespace mazewright
