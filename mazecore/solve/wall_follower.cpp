#include "mazecore/solve/algorithms.h"
#include "mazecore/solve/loop_erased_path.h"

namespace mazewright {

namespace {

/// Sides are ordered clockwise, so the left-hand rule takes the first open side after the entry
/// side, and the right-hand rule the first one before it.
template <MazeGraph Graph>
CellPath solveByWallFollowing(SearchContext<Graph>& context, bool leftHand) {
    const int degree = context.degree();
    const int sideIncrement = leftHand ? 1 : degree - 1;
    LoopErasedPath walk(context);
    if (context.computePassageSideMask(walk.currentCell()) == 0 &&
        !context.isExit(walk.currentCell())) {
        return {};
    }
    // Start at a wall, preferring the outer border if the start cell is adjacent to it.
    int side = std::countr_one(context.computePassageSideMask(walk.currentCell())) % degree;
    const AdjacencyList sides = context.grid().sides(walk.currentCell());
    for (int index = 0; index < sides.size(); ++index) {
        side = context.grid().isCell(sides[index].to) ? side : index;
    }
    std::optional<Link> firstLink;
    while (!context.isExit(walk.currentCell())) {
        const uint32_t passageMask = context.computePassageSideMask(walk.currentCell());
        do {
            side = (side + sideIncrement) % degree;
        } while (((passageMask >> side) & 1) == 0);
        const Link link = context.link(walk.currentCell(), side);
        if (link == firstLink) {
            return {};
        }
        firstLink = firstLink.value_or(link);
        walk.advanceAndEraseLoop(link.to);
        for (side = 0; context.link(link.to, side).edge != link.edge;) {
            ++side;
        }
    }
    return walk.path();
}

} // namespace

CellPath solveByLeftHandRule(const SolveRequest& request) {
    return runWithSearchContext(request,
                                [](auto& context) { return solveByWallFollowing(context, true); });
}

CellPath solveByRightHandRule(const SolveRequest& request) {
    return runWithSearchContext(request,
                                [](auto& context) { return solveByWallFollowing(context, false); });
}

} // namespace mazewright
