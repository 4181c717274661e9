#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"
#include "mazecore/generate/algorithms/set_colors.h"

namespace mazewright {

namespace {

/// Yields the inner edges in random order. Shuffles lazily, so that stopping early is cheap.
template <typename CarverType>
class ShuffledEdgeList {
public:
    template <typename Filter>
    ShuffledEdgeList(CarverType& carver, Filter isIncluded) : carver_(carver) {
        encodedEdges_.reserve(size_t(carver.grid().cellCount()) * carver.degree() / 2);
        carver.carvableCellMask().forEachSetBit([&](CellId cell) {
            for (const int side : carver.findCarvableSides(cell)) {
                if (const CellId to = carver.link(cell, side).to;
                    to > cell && isIncluded(cell, to)) {
                    encodedEdges_.push_back(cell * carver.degree() + side);
                }
            }
            carver.tickProgress();
        });
        if (carver.hasDirectionBias()) {
            sortByWeight();
        }
    }

    /// Batching lets the memory reads for the edges overlap. Empty when no edges remain.
    std::span<const DirectedEdge> takeNextBatch() {
        const size_t count = std::min(batch_.size(), encodedEdges_.size());
        for (size_t index = 0; index < count; ++index) {
            if (carver_.hasDirectionBias()) {
                batch_[index] = decodeEdge(encodedEdges_.back());
                encodedEdges_.pop_back();
            } else {
                batch_[index] = decodeEdge(carver_.random().popRandomItem(encodedEdges_));
            }
        }
        return {batch_.data(), count};
    }

private:
    DirectedEdge decodeEdge(uint32_t encodedEdge) const {
        const CellId cell = encodedEdge / carver_.degree();
        return {cell, carver_.link(cell, int(encodedEdge % carver_.degree()))};
    }

    void sortByWeight() {
        std::vector<uint64_t> sortKeys;
        sortKeys.reserve(encodedEdges_.size());
        for (const uint32_t encodedEdge : encodedEdges_) {
            const DirectedEdge edge = decodeEdge(encodedEdge);
            sortKeys.push_back(uint64_t{carver_.generateRandomEdgeWeight(edge.from, edge.link)}
                                   << 32 |
                               encodedEdge);
            carver_.tickProgress();
        }
        std::sort(sortKeys.begin(), sortKeys.end(), [this](uint64_t a, uint64_t b) {
            carver_.tickProgress();
            return a > b;
        });
        std::ranges::transform(sortKeys, encodedEdges_.begin(),
                               [](uint64_t key) { return uint32_t(key); });
    }

    CarverType& carver_;
    HugePageVector<uint32_t> encodedEdges_;
    std::array<DirectedEdge, 64> batch_{};
};

/// Visits the edges in random order and opens each one between two different sets.
template <typename CarverType, typename StopCondition>
void runKruskalUntil(CarverType& carver, StopCondition isDone) {
    DisjointSets sets = carver.context().constraints.createDisjointSetsOfFixedPassages(
        carver.grid(), carver.context().progress);
    std::optional<DisjointSetColorizer> colors;
    if (carver.isTracing()) {
        colors.emplace(carver.recorder(), carver.grid().cellIdCount());
        for (const DirectedEdge& passage : carver.context().constraints.fixedPassages) {
            if (carver.isCell(passage.from) && carver.isCell(passage.link.to)) {
                colors->mergeSets(passage.from, passage.link.to);
            }
        }
    }
    ShuffledEdgeList edgeList(carver, [](CellId, CellId) { return true; });
    for (auto batch = edgeList.takeNextBatch(); !batch.empty(); batch = edgeList.takeNextBatch()) {
        for (const DirectedEdge& edge : batch) {
            sets.prefetchEntry(edge.from);
            sets.prefetchEntry(edge.link.to);
        }
        for (const DirectedEdge& edge : batch) {
            sets.prefetchEntryOfParent(edge.from);
            sets.prefetchEntryOfParent(edge.link.to);
        }
        for (const auto& [cell, link] : batch) {
            if (isDone(sets)) {
                return;
            }
            const bool merged = sets.unite(cell, link.to);
            if (merged) {
                carver.openPassageUnlessCycle(cell, link);
                if (colors) {
                    colors->mergeSets(cell, link.to);
                }
            }
            carver.recordStep(merged ? StepType::JoinSets : StepType::KeepWall, cell);
        }
    }
}

} // namespace

void carveKruskal(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& carver) {
        runKruskalUntil(carver, [](DisjointSets&) { return false; });
    });
}

void carveKruskalUntilEndsConnect(GenerationContext& context) {
    std::vector<CellId> unreachedExits = context.endpoints.exits;
    runAlgorithmWithPassageCarver(context, [&](auto& carver) {
        runKruskalUntil(carver, [&](DisjointSets& sets) {
            while (!unreachedExits.empty() &&
                   sets.isSameSet(context.endpoints.start, unreachedExits.back())) {
                unreachedExits.pop_back();
            }
            return unreachedExits.empty();
        });
    });
}

void openWallsBetweenComponents(GenerationContext& context) {
    DisjointSets& sets = context.cycleGuard.value();
    if (sets.getSizeOfSetContaining(context.endpoints.start) == context.grid.cellCount()) {
        return;
    }
    runAlgorithmWithPassageCarver(context, [&](auto& carver) {
        ShuffledEdgeList edgeList(carver,
                                  [&](CellId a, CellId b) { return !sets.isSameSet(a, b); });
        for (auto batch = edgeList.takeNextBatch(); !batch.empty();
             batch = edgeList.takeNextBatch()) {
            for (const auto& [cell, link] : batch) {
                if (!sets.isSameSet(cell, link.to)) {
                    carver.openPassageUnlessCycle(cell, link);
                    carver.recordStep(StepType::ConnectComponents, cell);
                }
            }
        }
    });
}

} // namespace mazewright
