#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

namespace mazewright {

namespace {

/// Groups the cells that branch from the same cell of the drawn route. A passage between two groups
/// would create a second route to the exit.
template <typename CarverType>
DisjointSets groupCellsByRouteBranch(CarverType& carver) {
    const GenerationContext& context = carver.context();
    BitSet onRoute(context.grid.cellIdCount());
    std::ranges::for_each(context.drawnRoute, [&](CellId cell) { onRoute.set(cell); });
    DisjointSets branches(context.grid.cellIdCount(), context.progress);
    context.grid.cells().forEachSetBit([&](CellId cell) {
        for (int side = 0; side < carver.degree(); ++side) {
            const Link link = carver.link(cell, side);
            if (context.grid.isCell(link.to) && !carver.hasWall(link) &&
                !(onRoute.test(cell) && onRoute.test(link.to))) {
                branches.unite(cell, link.to);
            }
        }
        carver.tickProgress();
    });
    return branches;
}

} // namespace

void braidDeadEnds(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [&](auto& carver) {
        const auto isDeadEnd = [&](CellId cell) {
            int passageCount = 0;
            for (int side = 0; side < carver.degree() && context.grid.isCell(cell); ++side) {
                const Link link = carver.link(cell, side);
                passageCount += context.grid.isCell(link.to) && !carver.hasWall(link) ? 1 : 0;
            }
            return passageCount == 1;
        };
        DisjointSets branches =
            context.drawnRoute.empty() ? DisjointSets(0) : groupCellsByRouteBranch(carver);
        const auto filterOpenableSides = [&](CellId cell, SideSet sides) {
            for (const int side : SideSet(sides)) {
                const Link link = carver.link(cell, side);
                const bool canOpen = carver.hasWall(link) && (context.drawnRoute.empty() ||
                                                              branches.isSameSet(cell, link.to));
                sides = canOpen ? sides : sides.copyWithoutSide(side);
            }
            return sides;
        };
        std::vector<CellId> deadEnds;
        carver.carvableCellMask().forEachSetBit([&](CellId cell) {
            if (isDeadEnd(cell)) {
                deadEnds.push_back(cell);
            }
            carver.tickProgress();
        });
        auto remainingCount = (int64_t(deadEnds.size()) * context.parameters.braid + 50) / 100;
        while (remainingCount > 0 && !deadEnds.empty()) {
            const CellId cell = carver.random().popRandomItem(deadEnds);
            // Joining two dead ends removes both with one wall.
            const SideSet sidesToDeadEnds =
                filterOpenableSides(cell, carver.findSidesWhereNeighborMatches(cell, isDeadEnd));
            const SideSet choices = sidesToDeadEnds
                                        ? sidesToDeadEnds
                                        : filterOpenableSides(cell, carver.findCarvableSides(cell));
            if (isDeadEnd(cell) && choices) {
                carver.removeWall(carver.selectRandomLink(cell, choices));
                carver.recordStep(StepType::Braid, cell);
                remainingCount -= sidesToDeadEnds ? 2 : 1;
            }
        }
    });
}

} // namespace mazewright
