#include "mazecore/grid/connect_components.h"

#include "mazecore/base/disjoint_sets.h"

namespace mazewright {

namespace {

/// Two adjacent grid positions where the breadth-first searches from two components meet.
struct GapBetweenMaskComponents {
    uint32_t length;
    CellId first;
    CellId second;
    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the comparison with 0 for a pointer.
    auto operator<=>(const GapBetweenMaskComponents&) const = default;
};

void addCellsToConnectMaskComponents(const Tiling& tiling, BitSet& mask, const Progress& progress) {
    const BitSet inTiling = createAllCellsMask(tiling);
    ProgressThrottle throttle(progress, 2 * inTiling.size());
    DisjointSets components(mask.size(), progress);
    size_t componentCount = mask.count();
    std::vector<CellId> queue;
    mask.forEachSetBit([&](CellId cell) {
        bool isOnBoundary = false;
        for (const Link link : tiling.sides(cell)) {
            isOnBoundary = isOnBoundary || !mask.test(link.to);
            componentCount -=
                link.to < cell && mask.test(link.to) && components.unite(cell, link.to) ? 1 : 0;
        }
        if (isOnBoundary) {
            queue.push_back(cell);
        }
        throttle.countIteration();
    });
    if (componentCount == 1) {
        return;
    }

    HugePageVector<CellId> predecessors = makeFilledVector(mask.size(), noCell, progress);
    HugePageVector<uint32_t> distance = makeFilledVector(mask.size(), 0U, progress);
    std::vector<GapBetweenMaskComponents> candidates;
    for (size_t head = 0; head < queue.size(); ++head) {
        const CellId cell = queue[head];
        for (const Link link : tiling.sides(cell)) {
            if (!inTiling.test(link.to) || mask.test(link.to)) {
                continue;
            }
            if (predecessors[link.to] == noCell) {
                predecessors[link.to] = cell;
                distance[link.to] = distance[cell] + 1;
                components.unite(cell, link.to);
                queue.push_back(link.to);
            } else if (!components.isSameSet(cell, link.to)) {
                candidates.push_back({distance[cell] + distance[link.to], cell, link.to});
            }
        }
        throttle.countIteration();
    }
    std::sort(candidates.begin(), candidates.end());
    for (const GapBetweenMaskComponents& candidate : candidates) {
        if (components.unite(candidate.first, candidate.second)) {
            for (CellId cell : {candidate.first, candidate.second}) {
                for (; !mask.test(cell); cell = predecessors[cell]) {
                    mask.set(cell);
                }
            }
        }
    }
}

} // namespace

GridPtr connectMaskComponents(const GridPtr& grid, const Progress& progress) {
    BitSet mask = grid->mask();
    if (!mask.empty()) {
        addCellsToConnectMaskComponents(grid->tiling(), mask, progress);
    }
    if (mask == grid->mask() && grid->crossings().empty()) {
        return grid;
    }
    return makeGrid(grid->sharedTiling(), grid->floorCount(), std::move(mask));
}

} // namespace mazewright
