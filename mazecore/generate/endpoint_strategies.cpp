#include "mazecore/generate/endpoint_strategies.h"

#include "mazecore/base/error.h"
#include "mazecore/grid/nearest_cell.h"

namespace mazewright {

namespace {

CellId findLowestUnmaskedCellId(const Grid& grid) {
    return CellId(grid.cells().findNextSetBit(0));
}

CellId findHighestUnmaskedCellId(const Grid& grid) {
    return CellId(grid.cells().findPreviousSetBit(grid.cellIdCount()));
}

CellIdRange findRowSpanContainingCell(const Grid& grid, CellId cell) {
    const CellCoordinates coordinates = grid.placeOf(cell);
    return grid.rowCellIdRange(coordinates.row, coordinates.floor);
}

/// The cell nearest to the center of the top floor, excluding `start` if possible.
CellId findTopFloorCenterCell(const Grid& grid, CellId start) {
    const Rect bounds = grid.tiling().bounds();
    const CellId floorCellIdOffset = grid.getCellIdOffsetOfFloor(grid.floorCount() - 1);
    return findNearestMatchingCell(grid, floorCellIdOffset, bounds.center(),
                                   [&](CellId cell) { return cell != start; });
}

Endpoints selectBorderToCenterEndpoints(const Grid& grid, Random& /*random*/) {
    CellId start = findLowestUnmaskedCellId(grid);
    if (grid.tiling().kind().hasConcentricRows) {
        start = CellId(grid.cells().findNextSetBit(
            findRowSpanContainingCell(grid,
                                      grid.toFirstFloorCellId(findHighestUnmaskedCellId(grid)))
                .first));
    }
    return {start, {findTopFloorCenterCell(grid, start)}};
}

Endpoints selectCornerEndpoints(const Grid& grid, Random& random) {
    return grid.tiling().kind().hasConcentricRows
               ? selectBorderToCenterEndpoints(grid, random)
               : Endpoints{findLowestUnmaskedCellId(grid), {findHighestUnmaskedCellId(grid)}};
}

Endpoints selectRandomFirstLastRowEndpoints(const Grid& grid, Random& random) {
    const auto selectRandomCellInRow = [&](CellId rowCell, CellId excludedCell) {
        const CellIdRange row = findRowSpanContainingCell(grid, rowCell);
        std::vector<CellId> cells;
        for (CellId cell = row.first; cell < row.last; ++cell) {
            if (grid.isCell(cell) && cell != excludedCell) {
                cells.push_back(cell);
            }
        }
        return cells.empty() ? rowCell : random.popRandomItem(cells);
    };
    const CellId start = selectRandomCellInRow(findLowestUnmaskedCellId(grid), noCell);
    return {start, {selectRandomCellInRow(findHighestUnmaskedCellId(grid), start)}};
}

/// For text and other wide masks, whose first and last cells can have any x coordinate.
Endpoints selectLeftToRightEndpoints(const Grid& grid, Random& random) {
    Endpoints endpoints{findLowestUnmaskedCellId(grid), {findHighestUnmaskedCellId(grid)}};
    const auto quantizedX = [&](CellId cell) { return std::llround(grid.center(cell).x * 1000); };
    grid.cells().forEachSetBit([&](CellId cell) {
        if (grid.getFloorOfCell(cell) == 0 && quantizedX(cell) < quantizedX(endpoints.start)) {
            endpoints.start = cell;
        }
        if (grid.getFloorOfCell(cell) == grid.floorCount() - 1 &&
            quantizedX(cell) >= quantizedX(endpoints.exits[0])) {
            endpoints.exits[0] = cell;
        }
    });
    return endpoints.isExit(endpoints.start) ? selectCornerEndpoints(grid, random) : endpoints;
}

constexpr std::array strategies{
    EndpointStrategy{"corners", translateNoop("core", "Corners"), selectCornerEndpoints},
    EndpointStrategy{"random-rows", translateNoop("core", "Random, first and last row"),
                     selectRandomFirstLastRowEndpoints},
    EndpointStrategy{"farthest", translateNoop("core", "Farthest pair"), selectCornerEndpoints,
                     true},
    EndpointStrategy{"center", translateNoop("core", "Rim to centre"),
                     selectBorderToCenterEndpoints},
    EndpointStrategy{"left-right", translateNoop("core", "Left to right"),
                     selectLeftToRightEndpoints},
    EndpointStrategy{manualStrategyName, translateNoop("core", "Placed by hand"),
                     selectCornerEndpoints},
};

} // namespace

std::span<const EndpointStrategy> getEndpointStrategies() {
    return strategies;
}

} // namespace mazewright
