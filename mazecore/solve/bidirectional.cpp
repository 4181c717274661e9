#include "mazecore/graph/breadth_first_search.h"
#include "mazecore/solve/algorithms.h"

namespace mazewright {

/// Alternates breadth-first searches from the start and from the exits until they meet.
CellPath solveByBidirectionalSearch(const SolveRequest& request) {
    return runWithSearchContext(request, [](auto& context) {
        std::array searches{BreadthFirstSearch(context), BreadthFirstSearch(context)};
        searches[0].restartFromSources(std::array{context.start()});
        searches[1].restartFromSources(context.maze().exits());
        CellId meetingCell = context.isExit(context.start()) ? context.start() : noCell;
        for (int activeIndex = 0; meetingCell == noCell; activeIndex = 1 - activeIndex) {
            if (searches[activeIndex].frontier().empty()) {
                return CellPath();
            }
            searches[activeIndex].expandFrontier(
                [&](CellId cell) {
                    meetingCell = searches[1 - activeIndex].isReached(cell) ? cell : meetingCell;
                    context.setCellState(cell, CellState::Frontier);
                    return true;
                },
                [&](CellId cell) {
                    context.setCellState(cell, activeIndex == 0 ? CellState::Visited
                                                                : CellState::SecondRegion);
                    context.recordStep(StepType::Expand, cell);
                    return meetingCell != noCell;
                });
        }
        CellPath path = searches[0].buildPathToSource(meetingCell);
        std::ranges::reverse(path);
        const CellPath pathToExit = searches[1].buildPathToSource(meetingCell);
        path.insert(path.end(), pathToExit.begin() + 1, pathToExit.end());
        return path;
    });
}

} // namespace mazewright
