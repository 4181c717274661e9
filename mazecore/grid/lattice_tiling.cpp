#include "mazecore/grid/lattice_tiling.h"

#include <stdexcept>

namespace mazewright {

LatticeTiling::LatticeTiling(const TilingKind& kind, int columnCount, int rowCount)
    : Tiling(kind), stride_(columnCount + 2) {

    for (int index = 0; index < 4; ++index) {
        CellShape& shape = shapes_[index];
        shape.corners = kind.corners(index % 2, index / 2);
        for (const Point corner : shape.corners) {
            shape.center = shape.center + corner * (1.0 / double(shape.corners.size()));
        }
    }
    for (int index = 0; index < 4; ++index) {
        for (size_t corner = 0; corner < shapes_[index].corners.size(); ++corner) {
            shapes_[index].sides.push_back(findNeighborSharingSide({index % 2, index / 2}, corner));
        }
    }
    assignEdgeIds();
    assignCornerIds();

    Rect bounds;
    for (const int row : {0, 1, rowCount - 2, rowCount - 1}) {
        for (const int column : {0, 1, columnCount - 2, columnCount - 1}) {
            const CellCoordinates coordinates{std::clamp(column, 0, columnCount - 1),
                                              std::clamp(row, 0, rowCount - 1)};
            for (const Point corner : getCellShapeAt(coordinates).corners) {
                bounds = bounds.united(Rect::fromCenter(computeCellOrigin(coordinates) + corner));
            }
        }
    }
    const uint32_t cellIdCount = stride_ * (rowCount + 2);
    setCountsAndBounds({columnCount, rowCount, cellIdCount, cellIdCount * edgeIdsPerCell_,
                        (cellIdCount + 1) * cornerIdsPerCell_, bounds});
}

LatticeTiling::SideTopology LatticeTiling::findNeighborSharingSide(CellCoordinates coordinates,
                                                                   size_t index) const {
    const auto sideMidpoint = [this](CellCoordinates cellPosition, size_t cornerIndex) {
        const auto& corners = getCellShapeAt(cellPosition).corners;
        return computeCellOrigin(cellPosition) +
               (corners[cornerIndex] + corners[(cornerIndex + 1) % corners.size()]) * 0.5;
    };
    for (int windowIndex = 0; windowIndex < 9; ++windowIndex) {
        const CellCoordinates other{coordinates.column + windowIndex % 3 - 1,
                                    coordinates.row + windowIndex / 3 - 1};
        for (size_t neighborSide = 0;
             other != coordinates && neighborSide < getCellShapeAt(other).corners.size();
             ++neighborSide) {
            if (sideMidpoint(coordinates, index)
                    .isApproximatelyEqual(sideMidpoint(other, neighborSide))) {
                return {other.column - coordinates.column, other.row - coordinates.row,
                        int(neighborSide)};
            }
        }
    }
    throw std::logic_error(
        "Invalid TilingKind::corners: a cell side matches no side of a neighbor.");
}

/// Iterates over the sides in reverse, so that a square's west edge precedes its north edge.
/// SquareGridGraph and the exchange bitmap rely on this order.
void LatticeTiling::assignEdgeIds() {
    for (int index = 0; index < 4; ++index) {
        uint32_t ownedCount = 0;
        for (size_t remainingCount = shapes_[index].sides.size(); remainingCount > 0;
             --remainingCount) {
            SideTopology* topology = &shapes_[index].sides[remainingCount - 1];
            if (topology->leadsToLowerCellId()) {
                topology->edgeOffset = int(ownedCount++);
                const int other = computeCellShapeIndex(index % 2 + topology->columnOffset,
                                                        index / 2 + topology->rowOffset);
                shapes_[other].sides[topology->neighborSide].edgeOffset = topology->edgeOffset;
            }
        }
        edgeIdsPerCell_ = std::max(edgeIdsPerCell_, ownedCount);
    }
}

/// A corner is owned by the adjacent cell with the highest ID.
void LatticeTiling::assignCornerIds() {
    const auto findOwner = [this](CellCoordinates coordinates, Point corner) {
        // Triangles two columns apart still share a corner.
        for (int windowIndex = 14;; --windowIndex) {
            const CellCoordinates other{coordinates.column + windowIndex % 5 - 2,
                                        coordinates.row + windowIndex / 5 - 1};
            const auto& points = getCellShapeAt(other).corners;
            const auto match = std::ranges::find_if(points, [&](Point point) {
                return (computeCellOrigin(other) + point)
                    .isApproximatelyEqual(computeCellOrigin(coordinates) + corner);
            });
            if (match != points.end()) {
                return std::pair{other, match - points.begin()};
            }
        }
    };
    std::array<CornerIds, 4> ownedCornerOffsets{};
    for (int index = 0; index < 4; ++index) {
        const CellCoordinates coordinates{index % 2, index / 2};
        uint32_t ownedCount = 0;
        for (size_t corner = 0; corner < shapes_[index].corners.size(); ++corner) {
            ownedCornerOffsets[index][corner] =
                findOwner(coordinates, shapes_[index].corners[corner]).first == coordinates
                    ? ownedCount++
                    : 0;
        }
        cornerIdsPerCell_ = std::max(cornerIdsPerCell_, ownedCount);
    }
    for (int index = 0; index < 4; ++index) {
        const CellCoordinates coordinates{index % 2, index / 2};
        for (const Point corner : shapes_[index].corners) {
            const auto [owner, cornerIndex] = findOwner(coordinates, corner);
            shapes_[index].cornerOffsets.push_back(
                (computeCellIdAt(owner.column, owner.row) -
                 computeCellIdAt(coordinates.column, coordinates.row)) *
                    cornerIdsPerCell_ +
                ownedCornerOffsets[computeCellShapeIndex(owner.column, owner.row)][cornerIndex]);
        }
    }
}

CornerIds LatticeTiling::cornerIds(CellId cell) const {
    CornerIds ids{};
    std::ranges::transform(getCellShapeAt(cellCoordinates(cell)).cornerOffsets, ids.begin(),
                           [&](uint32_t offset) { return cell * cornerIdsPerCell_ + offset; });
    return ids;
}

bool LatticeTiling::isWithinGridBounds(int column, int row) const {
    return column >= 0 && column < columnCount() && row >= 0 && row < rowCount();
}

Point LatticeTiling::computeCellOrigin(CellCoordinates coordinates) const {
    return {(coordinates.column + 0.5) * kind().pitch.x, (coordinates.row + 0.5) * kind().pitch.y};
}

CellIdRange LatticeTiling::rowCellIdRange(int index) const {
    return {computeCellIdAt(0, index), computeCellIdAt(columnCount(), index)};
}

CellCoordinates LatticeTiling::cellCoordinates(CellId cell) const {
    return {int(cell % stride_) - 1, int(cell / stride_) - 1};
}

AdjacencyList LatticeTiling::sides(CellId cell) const {
    AdjacencyList links;
    for (const SideTopology& topology : getCellShapeAt(cellCoordinates(cell)).sides) {
        const CellId to = cell + topology.rowOffset * stride_ + topology.columnOffset;
        links.add({to, std::max(cell, to) * edgeIdsPerCell_ + topology.edgeOffset});
    }
    return links;
}

Curve LatticeTiling::side(CellId cell, int index) const {
    const CellCoordinates coordinates = cellCoordinates(cell);
    const auto& corners = getCellShapeAt(coordinates).corners;
    const size_t next = size_t(index) + 1 == corners.size() ? 0 : index + 1;
    return {computeCellOrigin(coordinates) + corners[index],
            computeCellOrigin(coordinates) + corners[next]};
}

Point LatticeTiling::center(CellId cell) const {
    const CellCoordinates coordinates = cellCoordinates(cell);
    return computeCellOrigin(coordinates) + getCellShapeAt(coordinates).center;
}

CellId LatticeTiling::findCellAtPoint(Point point) const {
    if (!bounds().contains(point)) {
        return noCell;
    }
    CellCoordinates coordinates{int(std::floor(point.x / kind().pitch.x)),
                                int(std::floor(point.y / kind().pitch.y))};
    // Cells are convex, so repeatedly crossing a side that `point` lies beyond converges on the
    // cell that contains it.
    for (bool moved = true; moved;) {
        moved = false;
        const CellShape& shape = getCellShapeAt(coordinates);
        const Point local = point - computeCellOrigin(coordinates);
        for (size_t next = 0, index = shape.corners.size() - 1; next < shape.corners.size();
             index = next++) {
            const Point from = shape.corners[index];
            if ((shape.corners[next] - from).cross(local - from) < -1e-7) {
                coordinates.column += shape.sides[index].columnOffset;
                coordinates.row += shape.sides[index].rowOffset;
                moved = true;
                break;
            }
        }
    }
    return isWithinGridBounds(coordinates.column, coordinates.row)
               ? computeCellIdAt(coordinates.column, coordinates.row)
               : noCell;
}

CellId LatticeTiling::findCellAdjacentToEdge(EdgeId edge) const {
    const CellId owner = edge / edgeIdsPerCell_;
    if (const CellCoordinates coordinates = cellCoordinates(owner);
        !isWithinGridBounds(coordinates.column, coordinates.row)) {
        for (const Link link : sides(owner)) {
            if (link.edge == edge) {
                return link.to;
            }
        }
    }
    return owner;
}

std::vector<CellIdRange> LatticeTiling::findCellIdRangesCoveringRect(const Rect& area) const {
    const double overhang = kind().hasUnitSquareCells ? 0 : 0.6;
    const auto clampIndex = [](double position, int count) {
        return int(std::clamp(std::floor(position), 0.0, double(count)));
    };
    const Point pitch = kind().pitch;
    const int left = clampIndex(area.left / pitch.x - overhang, columnCount());
    const int right = clampIndex(area.right / pitch.x + overhang + 1, columnCount());
    const int bottom = clampIndex(area.bottom / pitch.y + overhang + 1, rowCount());
    std::vector<CellIdRange> spans;
    for (int y = clampIndex(area.top / pitch.y - overhang, rowCount()); left < right && y < bottom;
         ++y) {
        spans.push_back({computeCellIdAt(left, y), computeCellIdAt(right, y)});
    }
    return spans;
}

} // namespace mazewright
