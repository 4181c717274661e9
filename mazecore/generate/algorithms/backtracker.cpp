#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

namespace mazewright {

/// Randomized depth-first search: long corridors, few branches.
void carveBacktracker(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& carver) {
        std::vector<CellId> stack;
        for (const ConnectedRegionRootAndSize& region : carver.regions()) {
            CellId cell = region.root;
            carver.markVisited(cell, CellState::Stack);
            while (true) {
                if (const SideSet choices = carver.findSidesToUnvisitedNeighbors(cell)) {
                    stack.push_back(cell);
                    cell = carver.carveToCellAndMarkVisited(
                        cell, carver.selectRandomLink(cell, choices), CellState::Stack);
                    continue;
                }
                carver.setCellState(cell, CellState::Visited);
                carver.recordStep(StepType::Backtrack, cell);
                if (stack.empty()) {
                    break;
                }
                cell = stack.back();
                stack.pop_back();
            }
        }
    });
}

} // namespace mazewright
