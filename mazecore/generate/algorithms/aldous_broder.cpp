#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"
#include "mazecore/generate/algorithms/visited_block_index.h"

namespace mazewright {

/// Performs a random walk and carves on the first visit to each cell. The result is a uniform
/// spanning tree.
void carveAldousBroder(GenerationContext& context) {
    std::optional<VisitedBlockIndex> visitedBlocks;
    if (context.isUnconstrainedSquareGrid()) {
        visitedBlocks.emplace(context.grid.tiling());
    }
    runAlgorithmWithPassageCarver(context, [&](auto& carver) {
        const auto updateBlockIndex = [&](CellId cell) {
            if (visitedBlocks) {
                visitedBlocks->markVisited(cell);
            }
        };
        for (const ConnectedRegionRootAndSize& region : carver.regions()) {
            CellId cell = region.root;
            carver.markVisited(cell);
            updateBlockIndex(cell);
            for (uint32_t remainingCount = region.cellCount - 1; remainingCount > 0;) {
                if (const CellId destination =
                        visitedBlocks ? visitedBlocks->skipRandomWalkSteps(cell, carver.random())
                                      : cell;
                    destination != cell) {
                    cell = destination;
                    carver.recordStep(StepType::RandomWalk, cell);
                    continue;
                }
                for (int step = 0; step < 16 && remainingCount > 0; ++step) {
                    const Link link = carver.link(cell, carver.selectRandomCarvableSide(cell));
                    if (carver.unvisitedCellMask().test(link.to)) {
                        updateBlockIndex(carver.carveToCellAndMarkVisited(cell, link));
                        --remainingCount;
                    } else {
                        carver.recordStep(StepType::RandomWalk, link.to);
                    }
                    cell = link.to;
                }
            }
        }
    });
}

} // namespace mazewright
