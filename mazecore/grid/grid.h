#pragma once

#include "mazecore/base/bit_set.h"
#include "mazecore/base/progress.h"
#include "mazecore/grid/graph.h"
#include "mazecore/grid/tiling.h"

#include <mutex>

namespace mazewright {

/// A cell where one passage runs over another. `over` and `under` are side indices, in ascending
/// order.
struct WeaveCrossing {
    CellId cell = noCell;
    std::array<uint8_t, 2> over{};
    std::array<uint8_t, 2> under{};

    bool isOverpassSide(int side) const { return side == over[0] || side == over[1]; }
    bool isUnderpassSide(int side) const { return side == under[0] || side == under[1]; }
    bool operator==(const WeaveCrossing&) const = default;
};

inline constexpr int maxFloorCount = 64;

/// The cells and edges of a maze, without its walls: a tiling with a mask, a floor count and weave
/// crossings. It is immutable, so mazes and threads can share it.
class Grid {
public:
    /// `mask` has one bit per grid position of `tiling`; an empty `mask` includes every cell.
    explicit Grid(TilingPtr tiling, int floorCount = 1, BitSet mask = {},
                  std::vector<WeaveCrossing> crossings = {});

    const Tiling& tiling() const { return *tiling_; }
    const TilingPtr& sharedTiling() const { return tiling_; }
    int floorCount() const { return floorCount_; }
    const BitSet& mask() const { return mask_; }
    const std::vector<WeaveCrossing>& crossings() const { return crossings_; }
    /// True for a single floor of squares without crossings; it may have a mask.
    bool isPlanarSquareGrid() const;

    const BitSet& cells() const { return cells_; }
    bool isCell(CellId cellId) const { return cells_.test(cellId); }
    uint32_t cellCount() const { return cellCount_; }
    uint32_t cellIdCount() const { return uint32_t(cells_.size()); }
    uint32_t edgeCount() const { return edgesPerFloor_ * floorCount_; }
    /// One bit per edge, set if the edge can have a wall.
    BitSet computeWallableEdgeMask() const;

    int getFloorOfCell(CellId cell) const {
        return floorCount_ == 1 ? 0 : int(cell / tiling_->cellIdCount());
    }
    CellId getCellIdOffsetOfFloor(int floor) const { return floor * tiling_->cellIdCount(); }
    EdgeId getEdgeIdOffsetOfFloor(int floor) const { return floor * edgesPerFloor_; }
    /// The ID of the corresponding cell on floor 0, which is also its ID in the tiling.
    CellId toFirstFloorCellId(CellId cell) const {
        return cell - getCellIdOffsetOfFloor(getFloorOfCell(cell));
    }
    CellIdRange rowCellIdRange(int index, int floor) const;
    CellCoordinates placeOf(CellId cell) const;
    /// Returns noCell if `coordinates` are outside the grid or masked.
    CellId findCellAtCoordinates(CellCoordinates coordinates) const;
    /// Throws if `coordinates` are outside the grid or masked.
    CellId findCellAtCoordinatesOrThrow(CellCoordinates coordinates) const;

    /// Links to the grid positions adjacent to `cell` on the same floor.
    AdjacencyList sides(CellId cell) const;
    /// The graph links of `cell`: its sides, redirected through tunnels, followed by stairs.
    AdjacencyList graphLinksOfCell(CellId cell) const;
    Curve side(CellId cell, int index) const {
        return tiling_->side(toFirstFloorCellId(cell), index);
    }
    Point center(CellId cell) const { return tiling_->center(toFirstFloorCellId(cell)); }
    CellId findCellAdjacentToEdge(EdgeId edge) const;

    /// The edge to the floor above. A wall on it means that there are no stairs.
    EdgeId getStairsUpEdgeId(CellId cell) const;
    const WeaveCrossing* findCrossingAtCell(CellId cell) const;
    bool isCellOrNeighborCrossing(CellId cell, Link side) const {
        return findCrossingAtCell(cell) != nullptr || findCrossingAtCell(side.to) != nullptr;
    }
    /// For a tunnel entrance, the edge at the opposite end, whose wall bit is kept equal. For any
    /// other edge, `edge` itself.
    EdgeId findEdgeAtOtherEndOfTunnel(EdgeId edge) const;
    /// True for a side of a crossing that neither of its passages uses.
    bool isEdgeOnUnusedCrossingSide(EdgeId edge) const;

    /// Calls `visitor` with the fastest graph type that can represent this grid.
    template <typename Function>
    auto callWithFastestGraph(Function visitor, const Progress& progress = {}) const {
        return isPlanarSquareGrid() ? visitor(SquareGridGraph(tiling_->columnCount()))
                                    : visitor(getOrBuildLinkTableGraph(progress));
    }

    /// Includes the link table.
    size_t estimateMemoryBytes() const;
    bool operator==(const Grid& other) const;

private:
    int degree() const { return tiling_->maxSideCount() + (floorCount_ > 1 ? 2 : 0); }
    LinkTableGraph getOrBuildLinkTableGraph(const Progress& progress) const;
    std::pair<const WeaveCrossing*, int> findCrossingAtEdge(EdgeId edge) const;
    void validateCrossing(const WeaveCrossing& crossing) const;

    TilingPtr tiling_;
    int floorCount_;
    BitSet mask_;
    std::vector<WeaveCrossing> crossings_;
    BitSet cells_;
    BitSet crossingCells_;
    uint32_t cellCount_ = 0;
    uint32_t edgesPerFloor_;
    mutable std::mutex linkTableMutex_;
    mutable std::vector<Link> linkTable_;
};

using GridPtr = std::shared_ptr<const Grid>;

GridPtr makeGrid(TilingPtr tiling, int floorCount = 1, BitSet mask = {},
                 std::vector<WeaveCrossing> crossings = {});

/// Calls `visit(cell)` for each cell on `floor` whose center lies in `area`.
template <typename Visitor>
void forEachCellInRect(const Grid& grid, int floor, const Rect& area, Visitor visit) {
    const CellId floorOffset = grid.getCellIdOffsetOfFloor(floor);
    for (const CellIdRange span : grid.tiling().findCellIdRangesCoveringRect(area)) {
        for (CellId cell = span.first; cell < span.last; ++cell) {
            if (grid.isCell(floorOffset + cell) && area.contains(grid.tiling().center(cell))) {
                visit(floorOffset + cell);
            }
        }
    }
}

/// A mask that includes every cell of `tiling`.
BitSet createAllCellsMask(const Tiling& tiling);

/// Throws if `cellCount` exceeds `maxLinkTableCellCount`, the limit for grids with a link table.
void throwIfTooManyLinkTableCells(uint64_t cellCount);

} // namespace mazewright
