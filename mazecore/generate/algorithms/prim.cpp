#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

namespace mazewright {

/// Repeatedly connects a random frontier cell to the maze: short branches, many dead ends.
void carveRandomFrontierPrim(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& carver) {
        BitSet inMaze(carver.grid().cellIdCount());
        std::vector<CellId> frontier;
        const auto addToMaze = [&](CellId cell) {
            inMaze.set(cell);
            carver.markVisited(cell);
            for (const int side : carver.findSidesToUnvisitedNeighbors(cell)) {
                frontier.push_back(carver.link(cell, side).to);
                carver.markVisited(frontier.back(), CellState::Frontier);
            }
        };
        for (const ConnectedRegionRootAndSize& region : carver.regions()) {
            addToMaze(region.root);
        }
        while (!frontier.empty()) {
            const CellId cell = carver.random().popRandomItem(frontier);
            carver.openPassageUnlessCycle(
                cell, carver.selectRandomLink(cell, carver.findSidesWithNeighborIn(cell, inMaze)));
            addToMaze(cell);
            carver.recordStep(StepType::AddFrontierCell, cell);
        }
    });
}

} // namespace mazewright
