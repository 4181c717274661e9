#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

namespace mazewright {

/// Walks to a dead end, then scans forward for an unvisited cell adjacent to the maze.
void carveHuntAndKill(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& carver) {
        const BitSet& unvisited = carver.unvisitedCellMask();
        const auto isInMaze = [&](CellId cell) {
            return carver.isCell(cell) && !unvisited.test(cell);
        };
        const auto huntNextCell = [&](size_t cell) {
            while (true) {
                cell = unvisited.findNextSetBit(cell + 1);
                if (cell == unvisited.size()) {
                    cell = 0;
                } else if (const SideSet choices =
                               carver.findSidesWhereNeighborMatches(cell, isInMaze)) {
                    carver.openPassageUnlessCycle(cell, carver.selectRandomLink(cell, choices));
                    carver.markVisited(cell, CellState::Walk);
                    carver.recordStep(StepType::Hunt, cell);
                    return CellId(cell);
                }
                carver.tickProgress();
            }
        };
        for (const ConnectedRegionRootAndSize& region : carver.regions()) {
            carver.markVisited(region.root);
        }
        std::vector<CellId> recordedWalk;
        CellId cell = carver.regions().front().root;
        for (size_t remainingCount = unvisited.count(); remainingCount > 0; --remainingCount) {
            if (const SideSet choices = carver.findSidesToUnvisitedNeighbors(cell)) {
                cell = carver.carveToCellAndMarkVisited(
                    cell, carver.selectRandomLink(cell, choices), CellState::Walk);
            } else {
                for (const CellId walked : std::exchange(recordedWalk, {})) {
                    carver.setCellState(walked, CellState::Visited);
                }
                cell = huntNextCell(cell);
            }
            if (carver.isTracing()) {
                recordedWalk.push_back(cell);
            }
        }
    });
}

} // namespace mazewright
