#include "mazecore/geometry/bridge.h"

namespace mazewright {

std::array<Curve, 4> computeBridgeOutline(const Grid& grid, const WeaveCrossing& crossing) {
    const Curve first = grid.side(crossing.cell, crossing.over[0]);
    const Curve second = grid.side(crossing.cell, crossing.over[1]);
    if (const int sideCount = grid.sides(crossing.cell).size(); sideCount == 4) {
        return {first, grid.side(crossing.cell, crossing.over[0] + 1), second,
                grid.side(crossing.cell, (crossing.over[1] + 1) % sideCount)};
    }
    return {first, Curve{first.to, second.from}, second, Curve{second.to, first.from}};
}

Point computeUnderpassEntryPoint(const Grid& grid, const WeaveCrossing& crossing, int side) {
    const bool isFirstRail = side > crossing.over[0] && side < crossing.over[1];
    const Curve rail = computeBridgeOutline(grid, crossing)[isFirstRail ? 1 : 3];
    if (rail.isArc()) {
        return rail.midpoint();
    }
    const Point sideMidpoint = grid.side(crossing.cell, side).midpoint();
    const Point inward = grid.center(crossing.cell) - sideMidpoint;
    return sideMidpoint + inward * ((rail.from - sideMidpoint).cross(rail.to - rail.from) /
                                    inward.cross(rail.to - rail.from));
}

} // namespace mazewright
