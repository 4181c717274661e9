#include "mazecore/solve/algorithms.h"

namespace mazewright {

/// Moves to the first unvisited neighbor, and backtracks when there is none.
CellPath solveByDepthFirstSearch(const SolveRequest& request) {
    return runWithSearchContext(request, [](auto& context) {
        BitSet visited(context.grid().cellIdCount());
        CellPath stack;
        const auto pushCell = [&](CellId cell) {
            stack.push_back(cell);
            visited.set(cell);
            context.setCellState(cell, CellState::Stack);
        };
        for (pushCell(context.start()); !stack.empty() && !context.isExit(stack.back());) {
            const CellId cell = stack.back();
            CellId next = noCell;
            context.forEachPassage(cell, [&](Link link) {
                next = next == noCell && !visited.test(link.to) ? link.to : next;
            });
            if (next != noCell) {
                pushCell(next);
                context.recordStep(StepType::Advance, next);
            } else {
                stack.pop_back();
                context.setCellState(cell, CellState::Abandoned);
                context.recordStep(StepType::Backtrack, cell);
            }
        }
        return stack;
    });
}

} // namespace mazewright
