#pragma once

#include "mazecore/base/geometry_2d.h"
#include "mazecore/grid/cell.h"

#include <memory>
#include <span>
#include <vector>

namespace mazewright {

struct TilingKind;

/// The ID of the corner at the start of each side of a cell. Cells that share a corner use the same
/// ID.
using CornerIds = std::array<uint32_t, maxLinkCount>;

/// The numbering, geometry and adjacency of the cells of one floor. All are computed
/// arithmetically, so no memory is needed per cell.
class Tiling {
public:
    virtual ~Tiling() = default;

    const TilingKind& kind() const { return *kind_; }
    int columnCount() const { return countsAndBounds_.columnCount; }
    int rowCount() const { return countsAndBounds_.rowCount; }
    int maxSideCount() const;
    uint32_t cellIdCount() const { return countsAndBounds_.cellIdCount; }
    uint32_t edgeCount() const { return countsAndBounds_.edgeCount; }
    uint32_t cornerCount() const { return countsAndBounds_.cornerCount; }
    const Rect& bounds() const { return countsAndBounds_.bounds; }

    bool hasSameKindAndSize(const Tiling& other) const {
        return kind_ == other.kind_ && columnCount() == other.columnCount() &&
               rowCount() == other.rowCount();
    }

    virtual CellIdRange rowCellIdRange(int index) const = 0;
    virtual CellCoordinates cellCoordinates(CellId cell) const = 0;
    /// Clockwise from the top, or on a polar grid from the outside.
    virtual AdjacencyList sides(CellId cell) const = 0;
    /// The curve is oriented clockwise around `cell`.
    virtual Curve side(CellId cell, int index) const = 0;
    virtual CornerIds cornerIds(CellId cell) const = 0;
    virtual Point center(CellId cell) const = 0;
    virtual CellId findCellAtPoint(Point point) const = 0;
    /// One of the cells adjacent to `edge`.
    virtual CellId findCellAdjacentToEdge(EdgeId edge) const = 0;
    /// Includes every cell that intersects `area`, and possibly some nearby cells.
    virtual std::vector<CellIdRange> findCellIdRangesCoveringRect(const Rect& area) const = 0;

protected:
    struct CountsAndBounds {
        int columnCount = 0;
        int rowCount = 0;

        uint32_t cellIdCount = 0;
        uint32_t edgeCount = 0;
        uint32_t cornerCount = 0;
        Rect bounds;
    };

    explicit Tiling(const TilingKind& kind) : kind_(&kind) {}
    void setCountsAndBounds(const CountsAndBounds& dimensions) { countsAndBounds_ = dimensions; }

private:
    const TilingKind* kind_;
    CountsAndBounds countsAndBounds_;
};

using TilingPtr = std::shared_ptr<const Tiling>;

inline constexpr int64_t maxSquareCellCount = 100'000'000;
inline constexpr int64_t maxLinkTableCellCount = 10'000'000;

/// An entry of the tiling registry. Code tests these capabilities, never `name`.
struct TilingKind {
    static constexpr const char* parameterName = "tiling";

    const char* name;
    const char* title;
    const char* description;
    TilingPtr (*create)(const TilingKind&, int64_t columnCount, int64_t rowCount);
    Point pitch{1, 1}; ///< The distance from one column and one row to the next.
    /// The corners of a periodic tiling's cell, clockwise from the top and relative to its lattice
    /// point.
    std::vector<Point> (*corners)(int column, int row) = nullptr;
    int maxSideCount = 4;
    /// The number of rotations in a full turn that map the tiling onto itself.
    int rotationOrder = 4;
    int64_t maxCellCount = maxLinkTableCellCount;
    bool hasColumnCount = true; ///< If false, the row count alone gives the size.
    /// The rows are rings about the origin, and cells move by rotation.
    bool hasConcentricRows = false;
    bool hasConvexCells = true;
    bool hasUnitSquareCells = false; ///< Every side is axis-aligned, at integer coordinates.
    bool cellsTouchPreviousRow = true;

    /// Whether it repeats every two columns and rows.
    bool isPeriodic() const { return corners != nullptr; }
};

inline int Tiling::maxSideCount() const {
    return kind_->maxSideCount;
}

std::span<const TilingKind> getTilingKinds();

/// For a polar tiling, `rowCount` is the ring count. Throws if the size is below 1 or over the
/// limit.
TilingPtr makeTiling(std::string_view name, int64_t columnCount, int64_t rowCount);

} // namespace mazewright
