#include "mazecore/export/floor_tessellation.h"

#include "mazecore/base/error.h"

#include <algorithm>

namespace mazewright {

namespace {

/// Returns the intersection of two lines through `corner`, each offset by `distance` along its
/// normal.
Point computeMiterPoint(Point corner, Point normal, Point otherNormal, double distance) {
    return corner + (normal + otherNormal) * (distance / (1 + normal.dot(otherNormal)));
}

Point computeCurveStartTangent(const Curve& curve) {
    return curve.isArc() ? curve.from.normalized().perpendicular() * (curve.sweepAngle > 0 ? 1 : -1)
                         : (curve.to - curve.from).normalized();
}

} // namespace

/// The strip along a grid edge. `curve` runs clockwise around `rightCell`.
struct FloorTessellation::GridEdgeStrip {
    Curve curve;
    CellId rightCell;
    CellId leftCell;
    std::array<uint32_t, 2> posts;
    bool isWall;
    /// Indexed by [side][post], where side 0 is the left.
    std::array<std::array<uint32_t, 2>, 2> endPointIndices{};
    /// First intermediate point of an arc; left and right points alternate.
    uint32_t firstArcPointIndex = 0;
    uint32_t segmentCount = 1;

    uint32_t getPointIndex(int side, uint32_t index) const {
        return index == 0              ? endPointIndices[side][0]
               : index == segmentCount ? endPointIndices[side][1]
                                       : firstArcPointIndex + 2 * (index - 1) + side;
    }
};

FloorTessellation::FloorTessellation(const Maze& maze, int floor, double wallWidth,
                                     double marginWidth, const Progress& progress) {
    const Grid& grid = maze.grid();
    const Rect fullBounds = grid.tiling().bounds().expanded(1);
    std::vector<GridEdgeStrip> strips;
    strips.reserve(grid.tiling().edgeCount());
    std::vector<uint32_t> stripIndices(grid.tiling().edgeCount());
    ProgressThrottle throttle(progress, size_t{2} * grid.cellCount());
    forEachCellInRect(grid, floor, fullBounds, [&](CellId cell) {
        const AdjacencyList sides = grid.sides(cell);
        const CornerIds posts = grid.tiling().cornerIds(grid.toFirstFloorCellId(cell));
        for (int side = 0; side < sides.size(); ++side) {
            if (sides[side].to < cell || !grid.isCell(sides[side].to)) {
                stripIndices[sides[side].edge - grid.getEdgeIdOffsetOfFloor(floor)] =
                    uint32_t(strips.size());
                strips.push_back({grid.side(cell, side),
                                  cell,
                                  sides[side].to,
                                  {posts[side], posts[(side + 1) % sides.size()]},
                                  maze.hasWall(sides[side].edge)});
            }
        }
        throttle.countIteration();
    });
    addPostFaces(grid, strips, wallWidth);
    for (GridEdgeStrip& strip : strips) {
        addStripFaces(strip, wallWidth);
    }
    const std::function<const GridEdgeStrip&(EdgeId)> getStrip =
        [&](EdgeId edge) -> const GridEdgeStrip& {
        return strips[stripIndices[edge - grid.getEdgeIdOffsetOfFloor(floor)]];
    };
    forEachCellInRect(grid, floor, fullBounds, [&](CellId cell) {
        addCellFaces(maze, cell, getStrip, wallWidth);
        throttle.countIteration();
    });
    findHeightStepEdges();
    if (marginWidth > 0) {
        addGroundMarginFaces(marginWidth);
        findHeightStepEdges();
    }
}

void FloorTessellation::addPostFaces(const Grid& grid, std::vector<GridEdgeStrip>& strips,
                                     double wallWidth) {
    struct HalfEdge {
        uint32_t post;
        float angle;
        uint32_t strip : 31;
        uint32_t end : 1;
    };
    const auto getOutgoingCurve = [&](const HalfEdge& halfEdge) {
        return halfEdge.end == 0 ? strips[halfEdge.strip].curve
                                 : strips[halfEdge.strip].curve.reversed();
    };
    std::vector<HalfEdge> halfEdges;
    halfEdges.reserve(2 * strips.size());
    for (uint32_t index = 0; index < 2 * strips.size(); ++index) {
        HalfEdge& halfEdge = halfEdges.emplace_back(
            HalfEdge{strips[index / 2].posts[index % 2], 0, index / 2, index % 2});
        halfEdge.angle = float(
            computeClockwiseAngleFromUp(computeCurveStartTangent(getOutgoingCurve(halfEdge))));
    }
    std::ranges::sort(halfEdges, {}, [](const HalfEdge& halfEdge) {
        return std::pair{halfEdge.post, halfEdge.angle};
    });

    const bool isSquare = grid.tiling().kind().hasUnitSquareCells;
    std::vector<uint32_t> outline;
    for (auto first = halfEdges.begin(), last = first; first != halfEdges.end(); first = last) {
        last = std::find_if(first, halfEdges.end(),
                            [&](const HalfEdge& halfEdge) { return halfEdge.post != first->post; });
        bool isSolid = false;
        outline.clear();
        for (auto halfEdge = first; halfEdge != last; ++halfEdge) {
            const HalfEdge& next = halfEdge + 1 == last ? *first : halfEdge[1];
            const Curve curve = getOutgoingCurve(*halfEdge);
            const Point direction = computeCurveStartTangent(curve);
            const Point nextDirection = computeCurveStartTangent(getOutgoingCurve(next));
            const size_t firstCornerIndex = outline.size();
            if (isSquare && direction.cross(nextDirection) < 0.5) {
                // Posts on the border keep all their corners, so that a wall has a square end at an
                // opening.
                for (Point stepDirection = direction;
                     !stepDirection.isApproximatelyEqual(nextDirection);
                     stepDirection = stepDirection.perpendicular()) {
                    outline.push_back(
                        addPoint(curve.from + (stepDirection + stepDirection.perpendicular()) *
                                                  (wallWidth / 2)));
                }
            } else {
                outline.push_back(
                    addPoint(computeMiterPoint(curve.from, direction.perpendicular(),
                                               nextDirection.perpendicular() * -1, wallWidth / 2)));
            }
            // At the second post of a strip, left and right are swapped.
            strips[halfEdge->strip].endPointIndices[1 - halfEdge->end][halfEdge->end] =
                outline[firstCornerIndex];
            strips[next.strip].endPointIndices[next.end][next.end] = outline.back();
            isSolid = isSolid || strips[halfEdge->strip].isWall;
        }
        if (outline.size() > 2) {
            addFace(outline, isSolid ? Wall : Ground);
        }
    }
}

void FloorTessellation::addStripFaces(GridEdgeStrip& strip, double wallWidth) {
    double minLength = strip.curve.length();
    const Point chord = strip.curve.to - strip.curve.from;
    for (const auto& [from, to] : strip.endPointIndices) {
        minLength = std::min(minLength, (points_[to] - points_[from]).dot(chord.normalized()));
    }
    if (minLength < 0.02) {
        throw Error(
            translateNoop("core",
                          "The wall width, with any kerf, is %1% of the cell size and leaves no "
                          "passage. Increase the cell size, or reduce the wall width or the kerf."),
            std::round(100 * wallWidth));
    }
    if (!strip.isWall) {
        clearances_.push_back(
            {strip.rightCell, strip.leftCell, chord.length(), chord.length() - minLength});
    }
    constexpr double maxSegmentAngle = 0.1;
    strip.segmentCount =
        std::max(1U, uint32_t(std::ceil(std::abs(strip.curve.sweepAngle) / maxSegmentAngle)));
    strip.firstArcPointIndex = uint32_t(points_.size());
    for (uint32_t index = 1; index < strip.segmentCount; ++index) {
        const double fraction = double(index) / strip.segmentCount;
        for (const auto& pointIndices : strip.endPointIndices) {
            const Point from = points_[pointIndices[0]];
            const Point to = points_[pointIndices[1]];
            addPoint(
                from.normalized().rotated(std::atan2(from.cross(to), from.dot(to)) * fraction) *
                std::lerp(from.length(), to.length(), fraction));
        }
    }
    for (uint32_t index = 0; index < strip.segmentCount; ++index) {
        addFace(std::array{strip.getPointIndex(0, index), strip.getPointIndex(0, index + 1),
                           strip.getPointIndex(1, index + 1), strip.getPointIndex(1, index)},
                strip.isWall ? Wall : Ground);
    }
}

void FloorTessellation::addCellFaces(const Maze& maze, CellId cell,
                                     const std::function<const GridEdgeStrip&(EdgeId)>& getStrip,
                                     double wallWidth) {
    const Point center = maze.grid().center(cell);
    std::vector<uint32_t> outline;
    double minWallDistance = 1;
    for (const Link side : maze.grid().sides(cell)) {
        const GridEdgeStrip& strip = getStrip(side.edge);
        for (uint32_t index = 0; index < strip.segmentCount; ++index) {
            outline.push_back(strip.rightCell == cell
                                  ? strip.getPointIndex(1, index)
                                  : strip.getPointIndex(0, strip.segmentCount - index));
        }
        minWallDistance =
            strip.isWall ? std::min(minWallDistance, strip.curve.computeDistanceToPoint(center))
                         : minWallDistance;
    }
    clearances_.push_back({cell, cell, 2 * minWallDistance, wallWidth});
    if (maze.hasStairsDown(cell)) {
        return;
    }
    if (maze.grid().tiling().kind().hasConvexCells) {
        addFace(outline, Ground);
        return;
    }
    // The inner arc makes the cell concave, so triangulate it as a fan around its center.
    const uint32_t centerIndex = addPoint(center);
    for (size_t index = 0; index < outline.size(); ++index) {
        addFace(std::array{centerIndex, outline[index], outline[(index + 1) % outline.size()]},
                Ground);
    }
}

void FloorTessellation::addGroundMarginFaces(double width) {
    for (const std::vector<uint32_t>& loop : traceOutlines(Ground)) {
        const size_t pointCount = loop.size();
        const auto getDirection = [&](size_t index) {
            return (points_[loop[(index + 1) % pointCount]] - points_[loop[index % pointCount]])
                .normalized();
        };
        const auto first = uint32_t(points_.size());
        for (size_t index = 0; index < pointCount; ++index) {
            addPoint(computeMiterPoint(points_[loop[index]],
                                       getDirection(index + pointCount - 1).perpendicular(),
                                       getDirection(index).perpendicular(), -width));
        }
        for (uint32_t index = 0; index < pointCount; ++index) {
            const auto next = uint32_t((index + 1) % pointCount);
            if ((points_[first + next] - points_[first + index]).dot(getDirection(index)) < 0.01) {
                throw Error(translateNoop(
                    "core",
                    "The margin is too wide for the notches of this shape. Reduce the margin."));
            }
            addFace(std::array{first + index, first + next, loop[next], loop[index]}, Ground);
        }
    }
}

uint32_t FloorTessellation::addPoint(Point point) {
    points_.push_back(point);
    return uint32_t(points_.size() - 1);
}

void FloorTessellation::addFace(std::span<const uint32_t> corners, HeightLevel level) {
    faces_.push_back({uint32_t(corners_.size()), uint8_t(corners.size()), level});
    corners_.insert(corners_.end(), corners.begin(), corners.end());
}

void FloorTessellation::findHeightStepEdges() {
    const auto forEachSide = [&](auto visit) {
        for (const Face& face : faces_) {
            uint32_t from = getCornerIndices(face).back();
            for (const uint32_t to : getCornerIndices(face)) {
                visit(std::exchange(from, to), to, face.level);
            }
        }
    };
    // The outgoing face sides of each point, as linked lists.
    struct FaceSide {
        uint32_t to;
        uint32_t next;
        HeightLevel level;
    };
    std::vector<FaceSide> sides(1);
    sides.reserve(corners_.size() + 1);
    std::vector<uint32_t> firstSide(points_.size());
    forEachSide([&](uint32_t from, uint32_t to, HeightLevel level) {
        sides.push_back({to, std::exchange(firstSide[from], uint32_t(sides.size())), level});
    });
    heightStepEdges_.clear();
    forEachSide([&](uint32_t from, uint32_t to, HeightLevel level) {
        uint32_t twinIndex = firstSide[to];
        while (twinIndex != 0 && sides[twinIndex].to != from) {
            twinIndex = sides[twinIndex].next;
        }
        if (sides[twinIndex].level < level) {
            heightStepEdges_.push_back({from, to, level, sides[twinIndex].level});
        }
    });
}

std::vector<std::vector<uint32_t>> FloorTessellation::traceOutlines(HeightLevel level) const {
    constexpr uint32_t noIndex = UINT32_MAX;
    std::vector<uint32_t> next(points_.size(), noIndex);
    for (const HeightStepEdge& boundaryEdge : heightStepEdges_) {
        if (boundaryEdge.innerLevel >= level && boundaryEdge.outerLevel < level) {
            next[boundaryEdge.from] = boundaryEdge.to;
        }
    }
    std::vector<std::vector<uint32_t>> loops;
    for (uint32_t first = 0; first < next.size(); ++first) {
        if (next[first] != noIndex) {
            std::vector<uint32_t>& loop = loops.emplace_back();
            for (uint32_t point = first; next[point] != noIndex;
                 point = std::exchange(next[point], noIndex)) {
                loop.push_back(point);
            }
        }
    }
    return loops;
}

} // namespace mazewright
