#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"
#include "mazecore/grid/nearest_cell.h"

namespace mazewright {

namespace {

/// Needed only for the trace: overwriting a cell's exit side already erases any loop through it.
template <typename CarverType>
void recordLoopErasedWalkStep(CarverType& carver, const HugePageVector<uint8_t>& exitSides,
                              CellId cell) {
    if (carver.recorder().cellState(cell) != CellState::Walk) {
        if (carver.unvisitedCellMask().test(cell)) {
            carver.setCellState(cell, CellState::Walk);
        }
        carver.recordStep(StepType::RandomWalk, cell);
        return;
    }
    const auto successor = [&](CellId from) { return carver.link(from, exitSides[from]).to; };
    for (CellId loopCell = successor(cell); loopCell != cell; loopCell = successor(loopCell)) {
        carver.setCellState(loopCell, CellState::Unvisited);
    }
    carver.recordStep(StepType::EraseLoop, cell);
}

} // namespace

/// Performs a loop-erased random walk from each unvisited cell to the maze and carves it. The
/// result is a uniform spanning tree.
void carveWilson(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& carver) {
        HugePageVector<uint8_t> exitSides(carver.grid().cellIdCount());
        const BitSet& unvisited = carver.unvisitedCellMask();
        for (const ConnectedRegionRootAndSize& region : carver.regions()) {
            // Any root gives a uniform distribution; a central one minimizes the hitting time.
            const bool coversGrid = region.cellCount == carver.grid().cellCount();
            carver.markVisited(
                coversGrid ? findNearestMatchingCell(carver.grid(), 0,
                                                     carver.grid().tiling().bounds().center(),
                                                     [](CellId) { return true; })
                           : region.root);
        }
        for (size_t walkStart = unvisited.findNextSetBit(0); walkStart < unvisited.size();
             walkStart = unvisited.findNextSetBit(walkStart)) {
            carver.setCellState(walkStart, CellState::Walk);
            for (auto cell = CellId(walkStart); unvisited.test(cell); carver.tickProgress()) {
                const int side = carver.selectRandomCarvableSide(cell);
                exitSides[cell] = uint8_t(side);
                cell = carver.link(cell, side).to;
                if (carver.isTracing()) [[unlikely]] {
                    recordLoopErasedWalkStep(carver, exitSides, cell);
                }
            }
            for (auto cell = CellId(walkStart); unvisited.test(cell);) {
                const Link link = carver.link(cell, exitSides[cell]);
                carver.openPassageUnlessCycle(cell, link);
                carver.markVisited(cell);
                cell = link.to;
                carver.recordStep(StepType::Carve, cell);
            }
        }
    });
}

} // namespace mazewright
