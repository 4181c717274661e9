#include "mazecore/solve/solvers.h"

#include "mazecore/base/error.h"
#include "mazecore/solve/algorithms.h"

namespace mazewright {

std::span<const SolverRegistryEntry> getSolvers() {
    constexpr CellStateLegendEntry visited{CellState::Visited, translateNoop("core", "Visited")};
    constexpr CellStateLegendEntry frontier{CellState::Frontier, translateNoop("core", "Frontier")};
    constexpr CellStateLegendEntry currentPath{CellState::Walk,
                                               translateNoop("core", "Way back to the start")};
    constexpr CellStateLegendEntry abandoned{CellState::Abandoned,
                                             translateNoop("core", "Given up")};
    constexpr const char* wallFollowerFailure = translateNoop(
        "core",
        "The wall follower returned to its starting point: no exit is on the wall it follows.");
    static const std::array table{
        SolverRegistryEntry{
            "bfs",
            translateNoop("core", "Breadth-first"),
            translateNoop("core",
                          "Spreads evenly from the start, one step at a time. The first exit "
                          "that it meets is the nearest."),
            solveByBreadthFirstSearch,
            {frontier, visited},
            true},
        SolverRegistryEntry{
            "two-sided",
            translateNoop("core", "Two-sided breadth-first"),
            translateNoop("core",
                          "Spreads from the start and from the exit in turn, until the waves "
                          "touch. It finds a shortest route, often after seeing fewer cells."),
            solveByBidirectionalSearch,
            {frontier,
             {CellState::Visited, translateNoop("core", "From the start")},
             {CellState::SecondRegion, translateNoop("core", "From the exit")}},
            true},
        SolverRegistryEntry{
            "a-star",
            translateNoop("core", "A*"),
            translateNoop(
                "core",
                "Goes on from the cell whose steps so far, plus a straight run to the exit, "
                "are fewest. It finds a shortest route, and is quickest in open rooms."),
            solveByAStar,
            {frontier, visited},
            true},
        SolverRegistryEntry{
            "dfs",
            translateNoop("core", "Depth-first"),
            translateNoop("core",
                          "Follows the first new passage as far as it goes, and backs up at "
                          "dead ends. With loops, its route may be far from the shortest."),
            solveByDepthFirstSearch,
            {{CellState::Stack, translateNoop("core", "Stack")}, abandoned}},
        SolverRegistryEntry{
            "left-hand",
            translateNoop("core", "Left hand on the wall"),
            translateNoop("core",
                          "Keeps its left hand on the wall, and remembers nothing. It fails if "
                          "the exit is on an island."),
            solveByLeftHandRule,
            {currentPath, abandoned},
            false,
            wallFollowerFailure},
        SolverRegistryEntry{
            "right-hand",
            translateNoop("core", "Right hand on the wall"),
            translateNoop("core",
                          "Keeps its right hand on the wall, and remembers nothing. It fails "
                          "if the exit is on an island."),
            solveByRightHandRule,
            {currentPath, abandoned},
            false,
            wallFollowerFailure},
        SolverRegistryEntry{
            "tremaux",
            translateNoop("core", "Trémaux"),
            translateNoop("core", "Chalks each passage that it walks, and never takes one a third "
                                  "time. A person inside any maze can use it."),
            solveByTremaux,
            {{CellState::Walk, translateNoop("core", "Marked once")},
             {CellState::Abandoned, translateNoop("core", "Marked twice")}}},
        SolverRegistryEntry{
            "dead-end-fill",
            translateNoop("core", "Dead-end filling"),
            translateNoop("core",
                          "Fills every dead end back to its junction. What stays open is the "
                          "route, along with any loops."),
            solveByDeadEndFilling,
            {{CellState::Abandoned, translateNoop("core", "Filled")}},
            true},
        SolverRegistryEntry{
            "flood-fill",
            translateNoop("core", "Micromouse flood fill"),
            translateNoop("core",
                          "Knows only the walls that it has seen, and steps to the cell that seems "
                          "nearest the exit. When a new wall blocks it, it floods its map again."),
            solveByMicromouseFloodFill,
            {{CellState::FirstHeatmapLevel,
              translateNoop("core", "Supposed distance, near to far")},
             currentPath,
             abandoned},
            false,
            nullptr,
            100'000},
    };
    return table;
}

SolverResult solveMaze(const SolveRequest& request, const SolverRegistryEntry& solver) {
    const Maze& maze = request.maze;
    if (maze.grid().cellCount() > solver.maxCellCount) {
        throw Error(translateNoop("core", "This solver is limited to %1 cells, got %2."),
                    solver.maxCellCount, maze.grid().cellCount());
    }
    Recorder* recorder = isGridSmallEnoughToTrace(maze.grid()) ? request.recorder : nullptr;
    if (recorder != nullptr) {
        recorder->beginTrace(maze.grid(), maze.walls().toBitSet(), {}, CellState::None);
    }
    SolverResult solution{SolverResult::Outcome::Solved,
                          solver.findPath({maze, request.progress, recorder})};
    if (solution.path.empty()) {
        const bool solverFailed =
            solver.failureReason != nullptr && !shortestRoute(maze, request.progress).empty();
        solution.outcome =
            solverFailed ? SolverResult::Outcome::SolverFailed : SolverResult::Outcome::NoRoute;
        solution.reason = solverFailed
                              ? solver.failureReason
                              : translateNoop("core", "No route leads from the start to an exit.");
    }
    if (recorder != nullptr) {
        const bool solved = !solution.path.empty();
        recorder->finishTrace(solved ? StepType::Solved : StepType::Failed,
                              solved ? solution.path.back() : noCell, maze.walls());
    }
    return solution;
}

CellPath shortestRoute(const Maze& maze, const Progress& progress) {
    return solveByBreadthFirstSearch({maze, progress});
}

} // namespace mazewright
