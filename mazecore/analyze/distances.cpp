#include "mazecore/analyze/distances.h"

#include "mazecore/graph/breadth_first_search.h"

namespace mazewright {

namespace {

/// Calls `visit(cells, distance)` for each distance from the sources.
template <typename Visitor>
void forEachBreadthFirstLevel(const SolveRequest& request, const std::vector<CellId>& sources,
                              Visitor visit) {
    runWithSearchContext(request, [&](auto& solverContext) {
        BreadthFirstSearch search(solverContext);
        for (search.restartFromSources(sources); !search.frontier().empty();
             search.expandFrontier()) {
            visit(search.frontier(), search.frontierDistance());
        }
    });
}

} // namespace

CellId findCellFarthestFromSources(const Maze& maze, const std::vector<CellId>& sources,
                                   const Progress& progress) {
    CellId farthest = noCell;
    forEachBreadthFirstLevel({maze, progress}, sources,
                             [&](const auto& cells, uint32_t) { farthest = cells.back(); });
    return farthest;
}

CellStates computeDistanceFromStartHeatMap(const Maze& maze, const Progress& progress) {
    // Searching twice costs less than keeping four bytes of distance for every cell.
    uint32_t maxDistance = 1;
    forEachBreadthFirstLevel({maze, progress}, {maze.start()}, [&](const auto&, uint32_t distance) {
        maxDistance = std::max(maxDistance, distance);
    });
    CellStates cellStates(maze.grid().cellIdCount());
    forEachBreadthFirstLevel(
        {maze, progress}, {maze.start()}, [&](const auto& cells, uint32_t distance) {
            for (const CellId cell : cells) {
                cellStates[cell] = mapDistanceToHeatmapCellState(distance, maxDistance);
            }
        });
    return cellStates;
}

} // namespace mazewright
