#include "mazecore/generate/constraints.h"

namespace mazewright {

namespace {

constexpr uint32_t cellsPerStaircase = 80;

/// Two passages through a cell, each as straight as its sides allow.
std::optional<WeaveCrossing> createRandomWeaveCrossing(const Grid& grid, CellId cell, int sideCount,
                                                       Random& random) {
    if (sideCount < 4 || (!grid.tiling().kind().hasConvexCells && sideCount != 4)) {
        return std::nullopt;
    }
    const auto rotation = int(random.nextBelow(sideCount));
    const auto oppositeSides = [&](int first) {
        const auto a = uint8_t((rotation + first) % sideCount);
        const auto b = uint8_t((a + sideCount / 2) % sideCount);
        return std::array{std::min(a, b), std::max(a, b)};
    };
    return WeaveCrossing{cell, oppositeSides(0), oppositeSides(sideCount / 4)};
}

/// Removes crossings at bottlenecks of the mask, where no other path could connect the upper
/// passage to the lower one.
void removeDisconnectingCrossings(const Grid& grid, std::vector<WeaveCrossing>& crossings,
                                  const BitSet& isCrossing,
                                  const CarvingEdgeConstraints& constraints,
                                  DisjointSets& components, ProgressThrottle& throttle) {
    grid.cells().forEachSetBit([&](CellId cell) {
        for (const Link link : grid.sides(cell)) {
            if (link.to < cell && grid.isCell(link.to) && !isCrossing.test(cell) &&
                !isCrossing.test(link.to) && !constraints.isEdgeExcluded(link.edge)) {
                components.unite(cell, link.to);
            }
        }
        throttle.countIteration();
    });
    std::erase_if(crossings, [&](const WeaveCrossing& crossing) {
        bool disconnects = false;
        for (const Link link : grid.sides(crossing.cell)) {
            disconnects =
                (grid.isCell(link.to) && components.unite(crossing.cell, link.to)) || disconnects;
        }
        return disconnects;
    });
}

} // namespace

GridPtr addWeaveCrossings(const Grid& grid, int percent, const Endpoints& endpoints,
                          const CarvingEdgeConstraints& constraints, Random random,
                          const Progress& progress) {
    throwIfTooManyLinkTableCells(uint64_t{grid.floorCount() + 0U} *
                                 createAllCellsMask(grid.tiling()).count());
    ProgressThrottle throttle(progress, size_t{2} * grid.cellCount());
    std::vector<CellId> candidates;
    grid.cells().forEachSetBit([&](CellId cell) {
        if (!endpoints.contains(cell) && random.nextBernoulli(percent, 100)) {
            candidates.push_back(cell);
        }
    });
    std::vector<WeaveCrossing> crossings;
    BitSet isCrossing(grid.cellIdCount());
    std::ranges::for_each(grid.crossings(),
                          [&](const WeaveCrossing& existing) { isCrossing.set(existing.cell); });
    DisjointSets components = constraints.createDisjointSetsOfFixedPassages(grid);
    for (; !candidates.empty(); throttle.countIteration()) {
        const CellId cell = random.popRandomItem(candidates);
        const AdjacencyList sides = grid.sides(cell);
        const auto crossing = createRandomWeaveCrossing(grid, cell, sides.size(), random);
        if (!crossing ||
            std::ranges::any_of(grid.graphLinksOfCell(cell),
                                [&](Link link) { return constraints.isEdgeExcluded(link.edge); }) ||
            std::ranges::any_of(sides, [&](Link link) {
                return !grid.isCell(link.to) || isCrossing.test(link.to) ||
                       constraints.isEdgeExcluded(link.edge);
            })) {
            continue;
        }
        const auto componentAt = [&](int side) { return components.find(sides[side].to); };
        const auto over =
            std::minmax({componentAt(crossing->over[0]), componentAt(crossing->over[1])});
        const auto under =
            std::minmax({componentAt(crossing->under[0]), componentAt(crossing->under[1])});
        if (over.first != over.second && under.first != under.second && over != under) {
            components.unite(cell, over.first);
            components.unite(cell, over.second);
            components.unite(under.first, under.second);
            isCrossing.set(cell);
            crossings.push_back(*crossing);
        }
    }
    removeDisconnectingCrossings(grid, crossings, isCrossing, constraints, components, throttle);
    crossings.insert(crossings.end(), grid.crossings().begin(), grid.crossings().end());
    return makeGrid(grid.sharedTiling(), grid.floorCount(), grid.mask(), std::move(crossings));
}

void addCrossingsToFixedPassages(const Grid& grid, CarvingEdgeConstraints& constraints) {
    for (const WeaveCrossing& crossing : grid.crossings()) {
        const AdjacencyList sides = grid.sides(crossing.cell);
        const Link tunnelEntrance = sides[crossing.under[0]];
        if (std::ranges::none_of(
                sides, [&](Link link) { return constraints.isEdgeExcluded(link.edge); })) {
            constraints.fixedPassages.insert(
                constraints.fixedPassages.end(),
                {{tunnelEntrance.to, {sides[crossing.under[1]].to, tunnelEntrance.edge}},
                 {crossing.cell, sides[crossing.over[0]]},
                 {crossing.cell, sides[crossing.over[1]]}});
        }
    }
}

void excludeAllButFewStairEdges(const Grid& grid, CarvingEdgeConstraints& constraints,
                                Random random) {
    BitSet landings(grid.cellIdCount());
    for (int floor = 0; floor + 1 < grid.floorCount(); ++floor) {
        std::vector<CellId> preferredCells;
        std::vector<CellId> landingCells;
        for (auto cell = CellId(grid.cells().findNextSetBit(grid.getCellIdOffsetOfFloor(floor)));
             cell < grid.getCellIdOffsetOfFloor(floor + 1);
             cell = CellId(grid.cells().findNextSetBit(cell + 1))) {
            const EdgeId stairs = grid.getStairsUpEdgeId(cell);
            if (!constraints.isEdgeExcluded(stairs) && grid.findCrossingAtCell(cell) == nullptr &&
                grid.findCrossingAtCell(cell + grid.getCellIdOffsetOfFloor(1)) == nullptr) {
                (landings.test(cell) ? landingCells : preferredCells).push_back(cell);
            }
            constraints.excludeEdgeFromCarving(grid, stairs);
        }
        auto& candidates = preferredCells.empty() ? landingCells : preferredCells;
        for (size_t remainingCount = 2 + candidates.size() / cellsPerStaircase;
             remainingCount > 0 && !candidates.empty(); --remainingCount) {
            const CellId cell = random.popRandomItem(candidates);
            constraints.excludedEdges.reset(grid.getStairsUpEdgeId(cell));
            landings.set(cell + grid.getCellIdOffsetOfFloor(1));
        }
    }
}

void computeCarvableCellsAndRegions(GenerationContext& context) {
    const Grid& grid = context.grid;
    const CellId start = context.endpoints.start;
    if (context.constraints.excludedEdges.empty()) {
        context.regions = {{start, grid.cellCount()}};
        return;
    }
    const Progress cancelOnly = context.progress.subrange(0, 0);
    ProgressThrottle throttle(cancelOnly, grid.cellCount());
    DisjointSets sets(grid.cellIdCount());
    context.carvableCells = BitSet(grid.cellIdCount());
    grid.callWithFastestGraph(
        [&](auto graph) {
            grid.cells().forEachSetBit([&](CellId cell) {
                for (int side = 0; side < graph.degree(); ++side) {
                    const Link link = graph.link(cell, side);
                    if (grid.isCell(link.to) && !context.constraints.isEdgeExcluded(link.edge)) {
                        sets.unite(cell, link.to);
                        context.carvableCells.set(cell);
                    }
                }
                throttle.countIteration();
            });
        },
        cancelOnly);
    if (context.carvableCells.test(start)) {
        context.regions.push_back({start, sets.getSizeOfSetContaining(start)});
    }
    context.carvableCells.forEachSetBit([&](CellId cell) {
        if (sets.find(cell) == cell && !sets.isSameSet(cell, start)) {
            context.regions.push_back({cell, sets.getSizeOfSetContaining(cell)});
        }
    });
}

} // namespace mazewright
