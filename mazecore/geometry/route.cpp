#include "mazecore/geometry/route.h"

#include "mazecore/geometry/bridge.h"

namespace mazewright {

void appendRouteSegmentsBetweenCells(const Grid& grid, CellId from, CellId to,
                                     std::vector<RouteGeometry::Segment>& segments) {
    const Point a = grid.center(from);
    const Point b = grid.center(to);
    if (grid.isPlanarSquareGrid()) {
        segments.push_back({{a, b}});
        return;
    }
    const AdjacencyList links = grid.graphLinksOfCell(from);
    const int side = int(std::ranges::find(links, to, &Link::to) - links.begin());
    const CellId adjacentCell = grid.sides(from)[side].to;
    const Curve sharedSide = grid.side(from, side);
    if (adjacentCell != to) {
        for (const int underSide : grid.findCrossingAtCell(adjacentCell)->under) {
            const Point railPoint =
                computeUnderpassEntryPoint(grid, *grid.findCrossingAtCell(adjacentCell), underSide);
            segments.push_back(
                {{grid.sides(adjacentCell)[underSide].to == from ? a : b, railPoint}});
        }
        return;
    }
    const bool fromRaised = grid.findCrossingAtCell(from) != nullptr;
    const bool toRaised = grid.findCrossingAtCell(to) != nullptr;
    const bool alongRing = grid.tiling().kind().hasConcentricRows && !sharedSide.isArc();
    const double sweep = alongRing ? std::atan2(a.cross(b), a.dot(b)) / 2 : 0;
    segments.push_back({{a, sharedSide.midpoint(), sweep}, fromRaised, fromRaised || toRaised});
    segments.push_back({{sharedSide.midpoint(), b, sweep}, fromRaised || toRaised, toRaised});
}

std::vector<Curve>
extractCurvesFromRouteSegments(const std::vector<RouteGeometry::Segment>& segments) {
    std::vector<Curve> curves(segments.size());
    std::ranges::transform(segments, curves.begin(), &RouteGeometry::Segment::curve);
    return curves;
}

std::vector<Point> findBorderOpeningMidpoints(const Maze& maze, CellId cell) {
    const Grid& grid = maze.grid();
    const AdjacencyList sides = grid.sides(cell);
    std::vector<Point> openings;
    for (int side = 0; side < sides.size(); ++side) {
        if (!grid.isCell(sides[side].to) && !maze.hasWall(sides[side].edge)) {
            openings.push_back(grid.side(cell, side).midpoint());
        }
    }
    return openings;
}

RouteGeometryPtr makeRouteGeometry(const Maze& maze, std::vector<CellId> path,
                                   const Progress& progress) {
    return path.empty() ? nullptr
                        : std::make_shared<RouteGeometry>(maze, std::move(path), progress);
}

RouteGeometry::RouteGeometry(const Maze& maze, std::vector<CellId> path, const Progress& progress)
    : cells_(std::move(path)), chunks_((cells_.size() + cellsPerChunk - 1) / cellsPerChunk) {
    ProgressThrottle throttle(progress, cells_.size());
    for (size_t index = 0; index < cells_.size(); ++index, throttle.countIteration()) {
        Chunk& chunk = chunks_[index / cellsPerChunk];
        chunk.bounds = chunk.bounds.united(Rect::fromCenter(maze.grid().center(cells_[index])));
        chunk.floorMask |= uint64_t{1} << maze.grid().getFloorOfCell(cells_[index]);
    }
}

template <typename Visitor>
void RouteGeometry::forEachRouteIndexNearArea(int floor, const Rect& area, size_t stride,
                                              Visitor visit) const {
    for (size_t chunkIndex = 0; chunkIndex < chunks_.size(); ++chunkIndex) {
        const Chunk& chunk = chunks_[chunkIndex];
        if (chunk.bounds.intersects(area) && ((chunk.floorMask >> floor) & 1) != 0) {
            const size_t last = std::min(cells_.size(), (chunkIndex + 1) * cellsPerChunk);
            for (size_t index = chunkIndex * cellsPerChunk; index < last; index += stride) {
                visit(index);
            }
        }
    }
}

std::vector<RouteGeometry::Segment> RouteGeometry::findSegmentsNearArea(const Maze& maze, int floor,
                                                                        const Rect& area) const {
    const Grid& grid = maze.grid();
    std::vector<Segment> segments;
    forEachRouteIndexNearArea(floor, area, 1, [&](size_t index) {
        const CellId cell = cells_[index];
        if (grid.getFloorOfCell(cell) != floor || !area.contains(grid.center(cell))) {
            return;
        }
        const bool isLast = index + 1 == cells_.size();
        if (index == 0 || isLast) {
            for (const Point opening : findBorderOpeningMidpoints(maze, cell)) {
                segments.push_back({{grid.center(cell), opening}});
            }
        }
        if (!isLast && grid.getFloorOfCell(cells_[index + 1]) == floor) {
            appendRouteSegmentsBetweenCells(grid, cell, cells_[index + 1], segments);
        }
    });
    // Merge consecutive collinear segments.
    size_t keptCount = 0;
    for (const Segment& segment : segments) {
        const Curve& next = segment.curve;
        Segment* last = keptCount > 0 ? &segments[keptCount - 1] : nullptr;
        if (last != nullptr && last->curve.to == next.from && !last->curve.isArc() &&
            !next.isArc() && !last->fromRaised && !segment.fromRaised && !segment.toRaised &&
            (last->curve.to - last->curve.from)
                .normalized()
                .isApproximatelyEqual((next.to - next.from).normalized())) {
            last->curve.to = next.to;
        } else {
            segments[keptCount++] = segment;
        }
    }
    segments.resize(keptCount);
    return segments;
}

std::vector<Point> RouteGeometry::sampleCellCentersNearArea(const Grid& grid, int floor,
                                                            const Rect& area, size_t stride) const {
    std::vector<Point> points;
    forEachRouteIndexNearArea(floor, area, stride, [&](size_t index) {
        if (grid.getFloorOfCell(cells_[index]) == floor) {
            points.push_back(grid.center(cells_[index]));
        }
    });
    return points;
}

} // namespace mazewright
