#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

namespace mazewright {

namespace {

/// A set of cells with constant-time insertion, removal and random choice.
class RandomAccessCellSet {
public:
    RandomAccessCellSet(size_t cellIdCount, const Progress& progress)
        : indices_(makeFilledVector(cellIdCount, 0U, progress)) {}

    bool empty() const { return cells_.empty(); }
    CellId selectRandomCell(Random& random) const {
        return cells_[random.nextBelow(cells_.size())];
    }
    void add(CellId cell) {
        indices_[cell] = uint32_t(cells_.size());
        cells_.push_back(cell);
    }
    void remove(CellId cell) {
        indices_[cells_.back()] = indices_[cell];
        cells_[indices_[cell]] = cells_.back();
        cells_.pop_back();
    }

private:
    std::vector<CellId> cells_;
    HugePageVector<uint32_t> indices_;
};

} // namespace

/// Walks to a dead end, then continues from a random visited cell with an unvisited neighbor.
void carveWalkAndJump(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& carver) {
        RandomAccessCellSet frontier(carver.grid().cellIdCount(), carver.context().progress);
        BitSet inFrontier(carver.grid().cellIdCount());
        const auto visitCell = [&](CellId cell) {
            carver.markVisited(cell);
            for (const int side : carver.findSidesWithNeighborIn(cell, inFrontier)) {
                const CellId neighbor = carver.link(cell, side).to;
                if (!carver.findSidesToUnvisitedNeighbors(neighbor)) {
                    frontier.remove(neighbor);
                    inFrontier.reset(neighbor);
                    carver.setCellState(neighbor, CellState::Visited);
                }
            }
            if (carver.findSidesToUnvisitedNeighbors(cell)) {
                frontier.add(cell);
                inFrontier.set(cell);
                carver.setCellState(cell, CellState::Frontier);
            }
        };
        for (const ConnectedRegionRootAndSize& region : carver.regions()) {
            CellId cell = region.root;
            visitCell(cell);
            while (!frontier.empty()) {
                if (!inFrontier.test(cell)) {
                    cell = frontier.selectRandomCell(carver.random());
                    carver.recordStep(StepType::Jump, cell);
                }
                const Link link =
                    carver.selectRandomLink(cell, carver.findSidesToUnvisitedNeighbors(cell));
                carver.openPassageUnlessCycle(cell, link);
                cell = link.to;
                visitCell(cell);
                carver.recordStep(StepType::Carve, cell);
            }
        }
    });
}

} // namespace mazewright
