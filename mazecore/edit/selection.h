#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

/// A non-empty set of cells on one floor.
class Selection {
public:
    /// Returns null if no bit of `cells` is set.
    static std::shared_ptr<const Selection> fromCells(const Grid& grid, BitSet cells);

    const BitSet& cells() const { return cells_; }
    bool contains(CellId cellId) const { return cells_.test(cellId); }
    uint32_t size() const { return size_; }
    int floor() const { return floor_; }
    /// The sides between selected and unselected grid positions.
    const std::vector<Curve>& outlineCurves() const { return outline_; }
    const Rect& bounds() const { return bounds_; }

private:
    BitSet cells_;
    uint32_t size_ = 0;
    int floor_ = 0;
    std::vector<Curve> outline_;
    Rect bounds_;
};

using SelectionPtr = std::shared_ptr<const Selection>;

/// The cells on `floor` whose centers lie inside `polygon`.
BitSet findCellsInPolygon(const Grid& grid, int floor, const std::vector<Point>& polygon,
                          const Progress& progress = {});

/// Calls `visit(cell, side, link)` for every side of the selected cells.
template <typename Visitor>
void forEachSideOfSelectedCells(const Grid& grid, const Selection& selection, Visitor visit) {
    selection.cells().forEachSetBit([&](CellId cell) {
        const AdjacencyList sides = grid.sides(cell);
        for (int side = 0; side < sides.size(); ++side) {
            visit(cell, side, sides[side]);
        }
    });
}

/// Locks or unlocks the walls, passages and stairs of the selected cells.
Maze setSelectionLocked(Maze maze, const Selection& selection, bool locked);

/// Removes the walls between selected cells. With `includeOutline`, also removes those around the
/// selection, except on the maze's border.
Maze clearWallsInSelection(Maze maze, const Selection& selection, bool includeOutline = false);

/// Throws if an edge between two selected cells is locked, since it could not move with the rest.
void throwIfSelectionHasLockedEdge(const Maze& maze, const Selection& selection);

} // namespace mazewright
