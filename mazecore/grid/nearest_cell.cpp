#include "mazecore/grid/nearest_cell.h"

namespace mazewright {

CellId findNearestMatchingCell(const Grid& grid, CellId floorOffset, Point point,
                               const std::function<bool(CellId)>& predicate) {
    const Rect bounds = grid.tiling().bounds();
    CellId best = noCell;
    int64_t bestDistance = 0;
    for (int64_t radius = 2;
         best == noCell && double(radius) < 4 * (bounds.width() + bounds.height()); radius *= 2) {
        for (const CellIdRange span :
             grid.tiling().findCellIdRangesCoveringRect(Rect::fromCenter(point, double(radius)))) {
            for (CellId cell = floorOffset + span.first; cell < floorOffset + span.last; ++cell) {
                if (!grid.isCell(cell) || !predicate(cell)) {
                    continue;
                }
                // Rounded, so that a tie resolves to the later cell on every platform.
                const int64_t distance = std::llround((grid.center(cell) - point).length() * 1000);
                if (distance <= radius * 1000 && (best == noCell || distance <= bestDistance)) {
                    best = cell;
                    bestDistance = distance;
                }
            }
        }
    }
    return best != noCell ? best : CellId(grid.cells().findNextSetBit(floorOffset));
}

} // namespace mazewright
