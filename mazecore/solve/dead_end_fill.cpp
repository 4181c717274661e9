#include "mazecore/graph/breadth_first_search.h"
#include "mazecore/solve/algorithms.h"

namespace mazewright {

/// Fills every dead end back to its junction. The remaining cells are the route and any loops.
CellPath solveByDeadEndFilling(const SolveRequest& request) {
    return runWithSearchContext(request, [](auto& context) {
        BitSet filled(context.grid().cellIdCount());
        context.grid().cells().forEachSetBit([&](CellId cell) {
            while (cell != noCell && !filled.test(cell) && cell != context.start() &&
                   !context.isExit(cell)) {
                int openNeighborCount = 0;
                CellId next = noCell;
                context.forEachPassage(cell, [&](Link link) {
                    if (!filled.test(link.to)) {
                        ++openNeighborCount;
                        next = link.to;
                    }
                });
                if (openNeighborCount > 1) {
                    break;
                }
                filled.set(cell);
                context.setCellState(cell, CellState::Abandoned);
                context.recordStep(StepType::FillDeadEnd, cell);
                cell = next;
            }
            context.countIteration();
        });
        return findShortestPathToExit(
            context, [&](CellId cell) { return !filled.test(cell); }, [](CellId) {});
    });
}

} // namespace mazewright
