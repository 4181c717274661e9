#include "mazecore/geometry/wall_runs.h"

#include <tuple>

namespace mazewright {

namespace {

/// The columns and rows of a square grid whose centers are in an area. `lineRight` and `lineBottom`
/// also include the right and bottom border lines if the range reaches them.
struct SquareGridCellRange {
    SquareGridCellRange(const Tiling& tiling, const Rect& area)
        : left(toClampedRowOrColumnIndex(area.left, tiling.columnCount())),
          right(toClampedRowOrColumnIndex(area.right, tiling.columnCount())),
          top(toClampedRowOrColumnIndex(area.top, tiling.rowCount())),
          bottom(toClampedRowOrColumnIndex(area.bottom, tiling.rowCount())),
          lineRight(right + (right == tiling.columnCount() && left < right ? 1 : 0)),
          lineBottom(bottom + (bottom == tiling.rowCount() && top < bottom ? 1 : 0)) {}

    static int toClampedRowOrColumnIndex(double position, int count) {
        return int(std::clamp(std::ceil(position - 0.5), 0.0, double(count)));
    }

    int left;
    int right;
    int top;
    int bottom;
    int lineRight;
    int lineBottom;
};

/// Reads 32 cells at a time, and stops only where a run begins or ends.
std::vector<Curve> computeSquareGridWallRuns(const Maze& maze, int floor,
                                             const SquareGridCellRange& range) {
    const Tiling& tiling = maze.grid().tiling();
    const auto readWallBits = [&](int x, int y, int end, int shift) {
        const size_t first = maze.grid().getEdgeIdOffsetOfFloor(floor) +
                             SquareGridGraph::getWestEdgeId(tiling.rowCellIdRange(y).first + x) +
                             shift;
        const uint64_t mask = end - x >= 32 ? ~uint64_t{0} : (uint64_t{1} << (2 * (end - x))) - 1;
        return x < end ? maze.walls().read64BitsAt(first) & SquareGridGraph::westEdgeMask & mask
                       : 0;
    };
    std::vector<Curve> runs;
    for (int y = range.top; y < range.lineBottom; ++y) {
        uint64_t carry = 0;
        double from = 0;
        for (int x = range.left; x <= range.right; x += 32) {
            const uint64_t walls = readWallBits(x, y, range.right, 1);
            for (uint64_t transitions = walls ^ (walls << 2 | carry); transitions != 0;
                 transitions &= transitions - 1) {
                const int column = x + std::countr_zero(transitions) / 2;
                if ((walls & transitions & (0 - transitions)) != 0) {
                    from = column;
                } else {
                    runs.push_back({{from, double(y)}, {double(column), double(y)}});
                }
            }
            carry = walls >> 62;
        }
    }
    for (int x = range.left; x < range.lineRight; x += 32) {
        std::array<double, 32> from{};
        uint64_t above = 0;
        for (int y = range.top; y <= range.bottom; ++y) {
            const uint64_t walls = y < range.bottom ? readWallBits(x, y, range.lineRight, 0) : 0;
            for (uint64_t ended = above & ~walls; ended != 0; ended &= ended - 1) {
                const int index = std::countr_zero(ended) / 2;
                runs.push_back({{double(x + index), from[index]}, {double(x + index), double(y)}});
            }
            for (uint64_t started = walls & ~above; started != 0; started &= started - 1) {
                from[std::countr_zero(started) / 2] = y;
            }
            above = walls;
        }
    }
    return runs;
}

} // namespace

/// Sorts the segments by supporting line or circle, then merges adjacent ones.
std::vector<Curve> mergeContiguousCurves(const std::vector<Curve>& segments) {
    struct KeyedCurve {
        int64_t direction;
        int64_t offset;
        double position;
        Curve curve;
    };
    std::vector<KeyedCurve> keyed;
    keyed.reserve(segments.size());
    for (Curve segment : segments) {
        if (segment.isArc()) {
            segment = segment.sweepAngle > 0 ? segment : segment.reversed();
            keyed.push_back({INT64_MAX, std::llround(segment.from.length() * 64),
                             computeClockwiseAngleFromUp(segment.midpoint()), segment});
            continue;
        }
        // Normalizes the orientation; no tiling has an edge perpendicular to this vector.
        segment = (segment.to - segment.from).dot({1, 0.013}) > 0 ? segment : segment.reversed();
        const Point tangent = (segment.to - segment.from).normalized();
        keyed.push_back({std::llround(tangent.y * 1e5),
                         std::llround(tangent.cross(segment.from) * 64), tangent.dot(segment.from),
                         segment});
    }
    std::sort(keyed.begin(), keyed.end(), [](const KeyedCurve& a, const KeyedCurve& b) {
        return std::tie(a.direction, a.offset, a.position) <
               std::tie(b.direction, b.offset, b.position);
    });
    std::vector<Curve> runs;
    for (size_t index = 0; index < keyed.size(); ++index) {
        const Curve& segment = keyed[index].curve;
        if (index > 0 && keyed[index - 1].direction == keyed[index].direction &&
            runs.back().to.isApproximatelyEqual(segment.from)) {
            runs.back().to = segment.to;
            runs.back().sweepAngle += segment.sweepAngle;
        } else {
            runs.push_back(segment);
        }
    }
    return runs;
}

std::vector<Curve> computeUnmergedWallCurves(const Maze& maze, int floor, const Rect& area) {
    const Grid& grid = maze.grid();
    std::vector<Curve> segments;
    forEachCellInRect(grid, floor, area, [&](CellId cell) {
        const AdjacencyList sides = grid.sides(cell);
        for (int side = 0; side < sides.size(); ++side) {
            if (maze.hasWall(sides[side].edge) &&
                (sides[side].to < cell || !grid.isCell(sides[side].to))) {
                segments.push_back(grid.side(cell, side));
            }
        }
    });
    return segments;
}

std::vector<Curve> computeMergedWallCurves(const Maze& maze, int floor, const Rect& area) {
    if (maze.grid().tiling().kind().hasUnitSquareCells) {
        return computeSquareGridWallRuns(maze, floor,
                                         SquareGridCellRange(maze.grid().tiling(), area));
    }
    return mergeContiguousCurves(computeUnmergedWallCurves(maze, floor, area));
}

std::vector<Curve> computeGridLines(const Grid& grid, const Rect& area, bool includeMasked) {
    const Tiling& tiling = grid.tiling();
    std::vector<Curve> segments;
    for (const CellIdRange span : tiling.findCellIdRangesCoveringRect(area)) {
        for (CellId cell = span.first; cell < span.last; ++cell) {
            const AdjacencyList sides = tiling.sides(cell);
            for (int side = 0; side < sides.size(); ++side) {
                if (grid.isCell(cell) ? sides[side].to < cell : includeMasked) {
                    segments.push_back(tiling.side(cell, side));
                }
            }
        }
    }
    return segments;
}

std::vector<Curve> findCornersWithoutWalls(const Maze& maze, int floor, const Rect& area) {
    const Grid& grid = maze.grid();
    const SquareGridCellRange range(grid.tiling(), area);
    const auto isWalled = [&](EdgeId edge) {
        return maze.hasWall(grid.getEdgeIdOffsetOfFloor(floor) + edge);
    };
    std::vector<Curve> posts;
    for (int y = range.top; y < range.lineBottom; ++y) {
        const CellId first = grid.tiling().rowCellIdRange(y).first;
        const CellId firstAbove = grid.tiling().rowCellIdRange(y - 1).first;
        for (int x = range.left; x < range.lineRight; ++x) {
            const CellId cell = first + x;
            const CellId above = firstAbove + x;
            if (!isWalled(SquareGridGraph::getWestEdgeId(cell)) &&
                !isWalled(SquareGridGraph::getNorthEdgeId(cell)) &&
                !isWalled(SquareGridGraph::getNorthEdgeId(cell - 1)) &&
                !isWalled(SquareGridGraph::getWestEdgeId(above)) &&
                (grid.isCell(cell) || grid.isCell(cell - 1) || grid.isCell(above) ||
                 grid.isCell(above - 1))) {
                posts.push_back({{double(x), double(y)}, {double(x), double(y)}});
            }
        }
    }
    return posts;
}

std::vector<Curve> computeEdgeCurves(const Grid& grid, EdgeId edge) {
    const CellId cell = grid.findCellAdjacentToEdge(edge);
    const AdjacencyList sides = grid.sides(cell);
    const Link* side = std::ranges::find(sides, edge, &Link::edge);
    return side == sides.end() ? computeCellOutline(grid, cell)
                               : std::vector{grid.side(cell, int(side - sides.begin()))};
}

std::vector<Curve> computeCellOutline(const Grid& grid, CellId cell) {
    std::vector<Curve> outline(grid.sides(cell).size());
    for (size_t side = 0; side < outline.size(); ++side) {
        outline[side] = grid.side(cell, int(side));
    }
    return outline;
}

} // namespace mazewright
