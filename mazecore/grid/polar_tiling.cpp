#include "mazecore/grid/polar_tiling.h"

#include "mazecore/base/error.h"

namespace mazewright {

namespace {

constexpr int firstRingCellCount = 6;
constexpr double maxCellWidth = 1.5;

EdgeId getPolarCellInwardEdgeId(CellId cell) {
    return 2 * cell;
}

EdgeId getPolarCounterclockwiseEdgeId(CellId cell) {
    return 2 * cell + 1;
}

} // namespace

PolarTiling::PolarTiling(const TilingKind& kind, int64_t ringCount)
    : Tiling(kind), ringStarts_{1, 2} {
    int ringCellCount = firstRingCellCount;
    for (int ring = 1; ring < ringCount; ++ring) {
        if (twoPi * ring / ringCellCount > maxCellWidth) {
            ringCellCount *= 2;
        }
        ringStarts_.push_back(ringStarts_.back() + ringCellCount);
        if (ringStarts_.back() - 1 > maxLinkTableCellCount) {
            throw Error(
                translateNoop("core",
                              "A polar maze is limited to %1 rings (10 million cells), got %2."),
                ring, ringCount);
        }
    }
    for (int step = 0; step <= 2 * ringCellCount; ++step) {
        directions_.push_back(
            Point{0, -1}.rotated(twoPi * (step % (2 * ringCellCount)) / (2 * ringCellCount)));
    }
    // The outer border's edges are numbered as the inner edges of one additional ring.
    const uint32_t cellIdCount = ringStarts_.back();
    setCountsAndBounds({ringCount == 1 ? 1 : ringCellCount, int(ringCount), cellIdCount,
                        getPolarCellInwardEdgeId(cellIdCount + ringCellCount),
                        cellIdCount + ringCellCount, Rect::fromCenter({}, double(ringCount))});
}

int PolarTiling::countOuterSidesPerCell(int ring) const {
    if (ring == 0) {
        return firstRingCellCount;
    }
    return ring + 1 < rowCount()
               ? int(rowCellIdRange(ring + 1).size() / rowCellIdRange(ring).size())
               : 1;
}

Point PolarTiling::polarToCartesian(double radius, double column, int ring) const {
    return directions_[std::lround(column * double(directions_.size() - 1) /
                                   rowCellIdRange(ring).size())] *
           radius;
}

CellCoordinates PolarTiling::cellCoordinates(CellId cell) const {
    const int ring = int(std::ranges::upper_bound(ringStarts_, cell) - ringStarts_.begin()) - 1;
    return {int(cell - ringStarts_[ring]), ring};
}

AdjacencyList PolarTiling::sides(CellId cell) const {
    const auto [column, ring, floor] = cellCoordinates(cell);
    const CellIdRange span = rowCellIdRange(ring);
    const int outwardCount = countOuterSidesPerCell(ring);
    AdjacencyList links;
    for (int index = 0; index < outwardCount; ++index) {
        const CellId outerNeighbor = span.last + column * outwardCount + index;
        links.add({ring + 1 < rowCount() ? outerNeighbor : noCell,
                   getPolarCellInwardEdgeId(outerNeighbor)});
    }
    if (ring > 0) {
        const CellId next = cell + 1 == span.last ? span.first : cell + 1;
        links.add({next, getPolarCounterclockwiseEdgeId(next)});
        links.add({rowCellIdRange(ring - 1).first + column / countOuterSidesPerCell(ring - 1),
                   getPolarCellInwardEdgeId(cell)});
        links.add({column == 0 ? span.last - 1 : cell - 1, getPolarCounterclockwiseEdgeId(cell)});
    }
    return links;
}

Curve PolarTiling::side(CellId cell, int index) const {
    const auto [column, ring, floor] = cellCoordinates(cell);
    const int outwardCount = countOuterSidesPerCell(ring);
    const double sweep = twoPi / rowCellIdRange(ring).size();
    if (index < outwardCount) {
        return {polarToCartesian(ring + 1, column + double(index) / outwardCount, ring),
                polarToCartesian(ring + 1, column + double(index + 1) / outwardCount, ring),
                sweep / outwardCount};
    }
    if (index == outwardCount) {
        return {polarToCartesian(ring + 1, column + 1, ring),
                polarToCartesian(ring, column + 1, ring)};
    }
    if (index == outwardCount + 1) {
        return {polarToCartesian(ring, column + 1, ring), polarToCartesian(ring, column, ring),
                -sweep};
    }
    return {polarToCartesian(ring, column, ring), polarToCartesian(ring + 1, column, ring)};
}

/// A corner's ID is that of the cell whose inner counterclockwise corner it is.
CornerIds PolarTiling::cornerIds(CellId cell) const {
    const auto [column, ring, floor] = cellCoordinates(cell);
    const CellIdRange span = rowCellIdRange(ring);
    const int outwardCount = countOuterSidesPerCell(ring);
    CornerIds ids{};
    for (int index = 0; index <= outwardCount; ++index) {
        ids[index] = span.last + (column * outwardCount + index) % (span.size() * outwardCount);
    }
    ids[outwardCount + 1] = cell + 1 == span.last ? span.first : cell + 1;
    ids[outwardCount + 2] = cell;
    return ids;
}

Point PolarTiling::center(CellId cell) const {
    const CellCoordinates coordinates = cellCoordinates(cell);
    return coordinates.row == 0
               ? Point{}
               : polarToCartesian(coordinates.row + 0.5, coordinates.column + 0.5, coordinates.row);
}

CellId PolarTiling::findCellAtPoint(Point point) const {
    if (point.length() >= rowCount()) {
        return noCell;
    }
    const CellIdRange span = rowCellIdRange(int(point.length()));
    return span.first +
           CellId(computeClockwiseAngleFromUp(point) / twoPi * span.size()) % span.size();
}

CellId PolarTiling::findCellAdjacentToEdge(EdgeId edge) const {
    const CellId owner = edge / 2;
    const int outermostRing = rowCount() - 1;
    return owner < cellIdCount()
               ? owner
               : rowCellIdRange(outermostRing).first +
                     (owner - cellIdCount()) / countOuterSidesPerCell(outermostRing);
}

std::vector<CellIdRange> PolarTiling::findCellIdRangesCoveringRect(const Rect& area) const {
    const double minRadius = area.clampPoint({}).length();
    const Point axis = area.center();
    double maxRadius = 0;
    double minAngle = 0;
    double maxAngle = 0;
    for (const double x : {area.left, area.right}) {
        for (const double y : {area.top, area.bottom}) {
            const Point corner{x, y};
            const double angle = std::atan2(axis.cross(corner), axis.dot(corner));
            maxRadius = std::max(maxRadius, corner.length());
            minAngle = std::min(minAngle, angle);
            maxAngle = std::max(maxAngle, angle);
        }
    }
    const double startFraction = 1 + (computeClockwiseAngleFromUp(axis) + minAngle) / twoPi;
    const double spanFraction = minRadius > 0 ? (maxAngle - minAngle) / twoPi : 1;
    std::vector<CellIdRange> spans;
    for (int ring = int(std::min<double>(minRadius, rowCount()));
         ring < rowCount() && ring <= maxRadius; ++ring) {
        const CellIdRange span = rowCellIdRange(ring);
        const CellId first = span.first + CellId(startFraction * span.size()) % span.size();
        const CellId last = first + std::min(span.size(), CellId(spanFraction * span.size()) + 2);
        spans.push_back({first, std::min(last, span.last)});
        if (last > span.last) {
            spans.push_back({span.first, last - span.size()});
        }
    }
    return spans;
}

} // namespace mazewright
