#pragma once

#include "mazecore/grid/grid.h"

namespace mazewright {

/// The grid position, cell and side at a pointer position.
struct HitTestResult {
    int floor = 0;
    Point point{};
    CellId rawCellId = noCell; ///< The grid position at `point`, even if it is masked.
    CellId cell = noCell;      ///< The cell at `point`, or a nearby border cell.
    int side = 0;              ///< The side of `cell` nearest to `point`.

    bool operator==(const HitTestResult&) const = default;
};

HitTestResult hitTest(const Grid& grid, int floor, Point point);

/// The edges whose midpoints are near the drag segment: a drag along a grid line selects that line,
/// and a drag through cells selects the walls between them.
std::vector<EdgeId> findEdgesWithMidpointNearSegment(const Grid& grid, int floor, Point from,
                                                     Point to);

/// The endpoint of `hit.side` nearest to `hit.point`.
Point findNearestCorner(const Grid& grid, const HitTestResult& hit);

/// The edges that approximate the segment `from`-`to`: those whose cells are on opposite sides of
/// it.
std::vector<EdgeId> findEdgesApproximatingLine(const Grid& grid, int floor, Point from, Point to);

/// The next cell center or side midpoint in `direction`, for keyboard navigation.
Point findNextKeyboardCursorPosition(const Grid& grid, Point from, Point direction);

/// The grid positions that the segment `from`-`to` crosses.
std::vector<CellId> findCellIdsAlongSegment(const Grid& grid, int floor, Point from, Point to);

} // namespace mazewright
