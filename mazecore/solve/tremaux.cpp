#include "mazecore/base/random.h"
#include "mazecore/solve/algorithms.h"
#include "mazecore/solve/loop_erased_path.h"

namespace mazewright {

/// Marks every passage that it traverses. It turns back on reaching a visited cell by an unmarked
/// passage, prefers unmarked passages, and never takes one that is marked twice.
CellPath solveByTremaux(const SolveRequest& request) {
    return runWithSearchContext(request, [](auto& context) {
        BitSet markedEdges(context.grid().edgeCount());
        BitSet visited(context.grid().cellIdCount());
        Random random(context.start());
        LoopErasedPath walk(context);
        visited.set(walk.currentCell());
        while (!context.isExit(walk.currentCell())) {
            const CellId cell = walk.currentCell();
            AdjacencyList unmarkedLinks;
            context.forEachPassage(cell, [&](Link link) {
                if (!markedEdges.test(link.edge)) {
                    unmarkedLinks.add(link);
                }
            });
            if (unmarkedLinks.size() == 0) {
                // The passages marked once form the current path, so backtracking marks one twice.
                if (walk.path().size() == 1) {
                    return CellPath();
                }
                walk.advanceAndEraseLoop(walk.path()[walk.path().size() - 2]);
                continue;
            }
            const Link link = unmarkedLinks[int(random.nextBelow(unmarkedLinks.size()))];
            markedEdges.set(link.edge);
            if (visited.test(link.to)) {
                context.recordStep(StepType::TurnBack, link.to);
            } else {
                visited.set(link.to);
                walk.advanceAndEraseLoop(link.to);
            }
        }
        return walk.path();
    });
}

} // namespace mazewright
