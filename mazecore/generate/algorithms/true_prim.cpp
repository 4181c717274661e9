#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

#include <queue>

namespace mazewright {

namespace {

struct WeightedEdge {
    /// The edge ID breaks ties, whose order would depend on the heap implementation.
    uint64_t weightAndEdge;
    CellId from;
    CellId to;

    bool operator<(const WeightedEdge& other) const { return weightAndEdge > other.weightAndEdge; }
};

} // namespace

/// Assigns each edge a random weight and repeatedly opens the lightest edge to an unvisited cell.
void carveWeightedPrim(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& carver) {
        // Reallocation would delay cancellation, and untouched pages use no physical memory.
        std::vector<WeightedEdge> storage;
        storage.reserve(carver.grid().cellCount() / 2);
        std::priority_queue edgeQueue(std::less<>(), std::move(storage));
        const auto enqueueEdges = [&](CellId cell) {
            for (const int side : carver.findSidesToUnvisitedNeighbors(cell)) {
                const Link link = carver.link(cell, side);
                edgeQueue.push(
                    {uint64_t{carver.generateRandomEdgeWeight(cell, link)} << 32 | link.edge, cell,
                     link.to});
                carver.setCellState(link.to, CellState::Frontier);
            }
        };
        for (const ConnectedRegionRootAndSize& region : carver.regions()) {
            carver.markVisited(region.root);
            enqueueEdges(region.root);
            for (uint32_t remainingCount = region.cellCount - 1; remainingCount > 0;
                 carver.tickProgress()) {
                const WeightedEdge lightest = edgeQueue.top();
                edgeQueue.pop();
                if (carver.unvisitedCellMask().test(lightest.to)) {
                    carver.openPassageUnlessCycle(lightest.from,
                                                  {lightest.to, EdgeId(lightest.weightAndEdge)});
                    carver.markVisited(lightest.to);
                    enqueueEdges(lightest.to);
                    carver.recordStep(StepType::AddFrontierCell, lightest.to);
                    --remainingCount;
                }
            }
        }
    });
}

} // namespace mazewright
