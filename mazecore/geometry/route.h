#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

/// The midpoints of the open border sides of `cell`.
std::vector<Point> findBorderOpeningMidpoints(const Maze& maze, CellId cell);

/// A path with a spatial index, so that drawing an area does not scan the whole path.
class RouteGeometry {
public:
    /// A segment of the route line. A raised endpoint is on a bridge.
    struct Segment {
        Curve curve;
        bool fromRaised = false;
        bool toRaised = false;
    };

    RouteGeometry(const Maze& maze, std::vector<CellId> path, const Progress& progress = {});

    const std::vector<CellId>& cells() const { return cells_; }

    /// The segments near `area` on `floor`. The line extends to the endpoints' border openings and
    /// is interrupted under bridges.
    std::vector<Segment> findSegmentsNearArea(const Maze& maze, int floor, const Rect& area) const;

    /// The center of every `stride`-th cell near `area` on `floor`.
    std::vector<Point> sampleCellCentersNearArea(const Grid& grid, int floor, const Rect& area,
                                                 size_t stride) const;

private:
    struct Chunk {
        Rect bounds;
        uint64_t floorMask = 0;
    };
    static constexpr size_t cellsPerChunk = 256;

    template <typename Visitor>
    void forEachRouteIndexNearArea(int floor, const Rect& area, size_t stride, Visitor visit) const;

    std::vector<CellId> cells_;
    std::vector<Chunk> chunks_;
};

using RouteGeometryPtr = std::shared_ptr<const RouteGeometry>;

/// Null for an empty path.
RouteGeometryPtr makeRouteGeometry(const Maze& maze, std::vector<CellId> path,
                                   const Progress& progress = {});

/// Appends the segments from cell `from` to the adjacent cell `to`.
void appendRouteSegmentsBetweenCells(const Grid& grid, CellId from, CellId to,
                                     std::vector<RouteGeometry::Segment>& segments);
std::vector<Curve>
extractCurvesFromRouteSegments(const std::vector<RouteGeometry::Segment>& segments);

} // namespace mazewright
