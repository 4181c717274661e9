#pragma once

#include "mazecore/grid/tiling.h"

namespace mazewright {

/// Concentric rings around a center cell at the origin. The cell count doubles at each ring whose
/// cells would otherwise exceed `maxCellWidth`. Columns count clockwise from the top.
class PolarTiling final : public Tiling {
public:
    PolarTiling(const TilingKind& kind, int64_t ringCount);

    CellIdRange rowCellIdRange(int index) const override {
        return {ringStarts_[index], ringStarts_[index + 1]};
    }
    CellCoordinates cellCoordinates(CellId cell) const override;
    AdjacencyList sides(CellId cell) const override;
    Curve side(CellId cell, int index) const override;
    CornerIds cornerIds(CellId cell) const override;
    Point center(CellId cell) const override;
    CellId findCellAtPoint(Point point) const override;
    CellId findCellAdjacentToEdge(EdgeId edge) const override;
    std::vector<CellIdRange> findCellIdRangesCoveringRect(const Rect& area) const override;

private:
    int countOuterSidesPerCell(int ring) const;
    Point polarToCartesian(double radius, double column, int ring) const;

    std::vector<CellId> ringStarts_;
    std::vector<Point> directions_; ///< Unit vectors at half-cell steps of the outermost ring.
};

} // namespace mazewright
