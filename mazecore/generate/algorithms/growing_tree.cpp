#include "mazecore/base/name_lookup.h"
#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"
#include "mazecore/generate/generators.h"

#include <deque>

namespace mazewright {

namespace {

constexpr std::array policies{
    GrowingTreeSelectionPolicy{"mixed", translateNoop("core", "Newest or random"), 50, 0},
    GrowingTreeSelectionPolicy{"newest", translateNoop("core", "Newest"), 100, 0},
    GrowingTreeSelectionPolicy{"mostly-newest", translateNoop("core", "Mostly newest"), 90, 0},
    GrowingTreeSelectionPolicy{"random", translateNoop("core", "Random"), 0, 0},
    GrowingTreeSelectionPolicy{"oldest", translateNoop("core", "Oldest"), 0, 100},
};

} // namespace

std::span<const GrowingTreeSelectionPolicy> getGrowingTreeSelectionPolicies() {
    return policies;
}

/// Carves from a list of active cells; the `GrowingTreeSelectionPolicy` determines the maze's
/// texture.
void carveGrowingTree(GenerationContext& context) {
    const GrowingTreeSelectionPolicy& policy = findEntryByNameOrThrow(
        getGrowingTreeSelectionPolicies(), context.parameters.cellSelectionPolicy);
    runAlgorithmWithPassageCarver(context, [&](auto& carver) {
        std::deque<CellId> active;
        for (const ConnectedRegionRootAndSize& region : carver.regions()) {
            active.push_back(region.root);
            carver.markVisited(region.root, CellState::Frontier);
        }
        while (!active.empty()) {
            const uint32_t randomPercent = carver.random().nextBelow(100);
            size_t index = active.size() - 1;
            if (randomPercent >= policy.newestPercent) {
                index = randomPercent < policy.newestPercent + policy.oldestPercent
                            ? 0
                            : carver.random().nextBelow(active.size());
            }
            const CellId cell = active[index];
            if (const SideSet choices = carver.findSidesToUnvisitedNeighbors(cell)) {
                active.push_back(carver.carveToCellAndMarkVisited(
                    cell, carver.selectRandomLink(cell, choices), CellState::Frontier));
                continue;
            }
            if (index + 1 == active.size()) {
                active.pop_back();
            } else { // Move the oldest cell to `index`, which preserves the order of the newest.
                active[index] = active.front();
                active.pop_front();
            }
            carver.setCellState(cell, CellState::Visited);
            carver.recordStep(StepType::RemoveFromActiveList, cell);
        }
    });
}

} // namespace mazewright
