#include "mazecore/graph/breadth_first_search.h"
#include "mazecore/solve/algorithms.h"

namespace mazewright {

/// Visits cells in order of distance from the start, so the first exit reached is the nearest.
CellPath solveByBreadthFirstSearch(const SolveRequest& request) {
    return runWithSearchContext(request, [](auto& context) {
        return findShortestPathToExit(
            context,
            [&](CellId cell) {
                context.setCellState(cell, CellState::Frontier);
                return true;
            },
            [&](CellId cell) {
                if (context.isTracing()) [[unlikely]] {
                    context.setCellState(cell, CellState::Visited);
                    context.recordStep(StepType::Expand, cell);
                }
            });
    });
}

} // namespace mazewright
