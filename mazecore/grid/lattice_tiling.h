#pragma once

#include "mazecore/grid/tiling.h"

namespace mazewright {

/// A tiling with a period of two columns and two rows. Neighbors are found by matching cell sides,
/// so a new tiling defines only its corners. It is padded with one empty grid position on every
/// side.
class LatticeTiling final : public Tiling {
public:
    LatticeTiling(const TilingKind& kind, int columnCount, int rowCount);

    CellIdRange rowCellIdRange(int index) const override;
    CellCoordinates cellCoordinates(CellId cell) const override;
    AdjacencyList sides(CellId cell) const override;
    Curve side(CellId cell, int index) const override;
    CornerIds cornerIds(CellId cell) const override;
    Point center(CellId cell) const override;
    CellId findCellAtPoint(Point point) const override;
    CellId findCellAdjacentToEdge(EdgeId edge) const override;
    std::vector<CellIdRange> findCellIdRangesCoveringRect(const Rect& area) const override;

private:
    struct SideTopology {
        int columnOffset = 0;
        int rowOffset = 0;
        int neighborSide = 0; ///< The index of this side in the neighboring cell.
        int edgeOffset = 0;   ///< Index among the edges owned by the cell with the higher ID.

        bool leadsToLowerCellId() const {
            return rowOffset < 0 || (rowOffset == 0 && columnOffset < 0);
        }
    };
    struct CellShape {
        std::vector<Point> corners;
        std::vector<SideTopology> sides;
        std::vector<uint32_t> cornerOffsets; ///< Relative to the cell's first corner ID.
        Point center;
    };

    static int computeCellShapeIndex(int column, int row) { return (column & 1) + 2 * (row & 1); }
    const CellShape& getCellShapeAt(CellCoordinates coordinates) const {
        return shapes_[computeCellShapeIndex(coordinates.column, coordinates.row)];
    }
    CellId computeCellIdAt(int column, int row) const { return (row + 1) * stride_ + column + 1; }
    bool isWithinGridBounds(int column, int row) const;
    Point computeCellOrigin(CellCoordinates coordinates) const;
    SideTopology findNeighborSharingSide(CellCoordinates coordinates, size_t index) const;
    void assignEdgeIds();
    void assignCornerIds();

    std::array<CellShape, 4> shapes_;
    uint32_t stride_;
    uint32_t edgeIdsPerCell_ = 0;
    uint32_t cornerIdsPerCell_ = 0;
};

} // namespace mazewright
