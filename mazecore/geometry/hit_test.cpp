#include "mazecore/geometry/hit_test.h"

namespace mazewright {

namespace {

template <typename Visitor>
void forEachHitTestAlongSegment(const Grid& grid, int floor, Point from, Point to, Visitor visit) {
    const int sampleCount = int(std::min((to - from).length() / 0.1, 1e6)) + 1;
    for (int sample = 0; sample <= sampleCount; ++sample) {
        visit(hitTest(grid, floor, from + (to - from) * (double(sample) / sampleCount)));
    }
}

template <typename Item>
void appendUnlessEqualToLast(std::vector<Item>& items, Item item) {
    if (items.empty() || items.back() != item) {
        items.push_back(item);
    }
}

} // namespace

HitTestResult hitTest(const Grid& grid, int floor, Point point) {
    const auto findCellIdAt = [&](Point position) {
        const CellId baseCell = grid.tiling().findCellAtPoint(position);
        return baseCell == noCell ? noCell : grid.getCellIdOffsetOfFloor(floor) + baseCell;
    };
    HitTestResult hit{floor, point, findCellIdAt(point)};
    double minDistance = std::numeric_limits<double>::max();
    const auto consider = [&](CellId cell) {
        const int sideCount = grid.isCell(cell) ? grid.sides(cell).size() : 0;
        for (int side = 0; side < sideCount; ++side) {
            if (const double distance = grid.side(cell, side).computeDistanceToPoint(point);
                distance < minDistance) {
                minDistance = distance;
                hit.cell = cell;
                hit.side = side;
            }
        }
    };
    consider(hit.rawCellId);
    // Border walls can be reached from outside too.
    for (int direction = 0; direction < 8 && !grid.isCell(hit.rawCellId); ++direction) {
        consider(findCellIdAt(point + Point{0.4, 0}.rotated(direction * twoPi / 8)));
    }
    return hit;
}

std::vector<EdgeId> findEdgesWithMidpointNearSegment(const Grid& grid, int floor, Point from,
                                                     Point to) {
    std::vector<EdgeId> edges;
    forEachHitTestAlongSegment(grid, floor, from, to, [&](const HitTestResult& hit) {
        if (hit.cell != noCell) {
            const Curve side = grid.side(hit.cell, hit.side);
            if ((side.midpoint() - hit.point).length() < 0.28 * side.length()) {
                appendUnlessEqualToLast(edges, grid.sides(hit.cell)[hit.side].edge);
            }
        }
    });
    return edges;
}

Point findNearestCorner(const Grid& grid, const HitTestResult& hit) {
    if (hit.cell == noCell) {
        return hit.point;
    }
    const Curve side = grid.side(hit.cell, hit.side);
    return (side.from - hit.point).length() < (side.to - hit.point).length() ? side.from : side.to;
}

std::vector<EdgeId> findEdgesApproximatingLine(const Grid& grid, int floor, Point from, Point to) {
    std::vector<EdgeId> edges;
    const Point direction = to - from;
    // The epsilon assigns a center exactly on the line to one side.
    const auto signedOffset = [&](Point point) { return direction.cross(point - from) + 1e-6; };
    forEachHitTestAlongSegment(grid, floor, from, to, [&](const HitTestResult& hit) {
        const AdjacencyList sides = hit.cell == noCell ? AdjacencyList() : grid.sides(hit.cell);
        for (int side = 0; side < sides.size(); ++side) {
            const Point middle = grid.side(hit.cell, side).midpoint();
            const Point cellCenter = grid.center(hit.cell);
            const Point neighborCenter =
                grid.isCell(sides[side].to) ? grid.center(sides[side].to) : middle * 2 - cellCenter;
            const double projection = direction.dot(middle - from);
            if ((signedOffset(cellCenter) > 0) != (signedOffset(neighborCenter) > 0) &&
                projection > 0 && projection < direction.dot(direction)) {
                edges.push_back(sides[side].edge);
            }
        }
    });
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return edges;
}

Point findNextKeyboardCursorPosition(const Grid& grid, Point from, Point direction) {
    const Tiling& tiling = grid.tiling();
    Point best = from;
    double minCost = std::numeric_limits<double>::max();
    const auto consider = [&](Point candidate) {
        const double forwardDistance = (candidate - from).dot(direction);
        const double cost = forwardDistance + 2.5 * std::abs((candidate - from).cross(direction));
        if (forwardDistance > 0.1 && cost < minCost) {
            best = candidate;
            minCost = cost;
        }
    };
    for (const CellIdRange span :
         tiling.findCellIdRangesCoveringRect(Rect::fromCenter(from, 1.5))) {
        for (CellId cell = span.first; cell < span.last; ++cell) {
            consider(tiling.center(cell));
            for (int side = 0; side < tiling.sides(cell).size(); ++side) {
                consider(tiling.side(cell, side).midpoint());
            }
        }
    }
    return minCost < 2.2 ? best : from;
}

std::vector<CellId> findCellIdsAlongSegment(const Grid& grid, int floor, Point from, Point to) {
    std::vector<CellId> cellIds;
    forEachHitTestAlongSegment(grid, floor, from, to, [&](const HitTestResult& hit) {
        if (hit.rawCellId != noCell) {
            appendUnlessEqualToLast(cellIds, hit.rawCellId);
        }
    });
    return cellIds;
}

} // namespace mazewright
