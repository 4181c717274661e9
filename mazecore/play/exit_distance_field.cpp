#include "mazecore/play/exit_distance_field.h"

#include "mazecore/graph/breadth_first_search.h"

namespace mazewright {

ExitDistanceField::ExitDistanceField(const Maze& maze, const Progress& progress)
    : maze_(maze), distanceCodes_(maze.grid().cellIdCount()) {
    runWithSearchContext({maze, progress}, [&](auto& solverContext) {
        BreadthFirstSearch search(solverContext);
        for (search.restartFromSources(maze.exits()); !search.frontier().empty();
             search.expandFrontier()) {
            for (const CellId cell : search.frontier()) {
                distanceCodes_[cell] = uint8_t(search.frontierDistance() % 3 + 1);
                shortestRouteStepCount_ =
                    cell == maze.start() ? search.frontierDistance() : shortestRouteStepCount_;
            }
        }
    });
}

CellPath ExitDistanceField::findPathToExit(CellId from, size_t maxCellCount) const {
    CellPath path;
    for (CellId cell = from; distanceCodes_[cell] != 0 && path.size() < maxCellCount;) {
        path.push_back(cell);
        if (maze_.endpoints().isExit(cell)) {
            break;
        }
        const int nextCode = distanceCodes_[cell] == 1 ? 3 : distanceCodes_[cell] - 1;
        const AdjacencyList links = maze_.grid().graphLinksOfCell(cell);
        cell = std::ranges::find_if(links, [&](Link link) {
                   return maze_.isPassage(link) && distanceCodes_[link.to] == nextCode;
               })->to;
    }
    return path;
}

} // namespace mazewright
