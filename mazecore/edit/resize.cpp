#include "mazecore/edit/resize.h"

#include "mazecore/base/error.h"
#include "mazecore/edit/endpoints.h"
#include "mazecore/grid/nearest_cell.h"

namespace mazewright {

namespace {

CellId mapCellToTargetGrid(const Grid& from, CellId cell, const Grid& to, CellCoordinates offset) {
    if (!from.isCell(cell)) {
        return noCell;
    }
    const CellCoordinates coordinates = from.placeOf(cell);
    return to.findCellAtCoordinates(
        {coordinates.column + offset.column, coordinates.row + offset.row, coordinates.floor});
}

std::vector<WeaveCrossing> mapCrossingsToTargetGrid(const Grid& oldGrid, const Grid& targetGrid,
                                                    CellCoordinates offset) {
    std::vector<WeaveCrossing> kept;
    for (WeaveCrossing crossing : oldGrid.crossings()) {
        const AdjacencyList sides = oldGrid.sides(crossing.cell);
        const auto hasNeighborInTarget = [&](int side) {
            return mapCellToTargetGrid(oldGrid, sides[side].to, targetGrid, offset) != noCell;
        };
        crossing.cell = mapCellToTargetGrid(oldGrid, crossing.cell, targetGrid, offset);
        if (crossing.cell != noCell && std::ranges::all_of(crossing.over, hasNeighborInTarget) &&
            std::ranges::all_of(crossing.under, hasNeighborInTarget)) {
            kept.push_back(crossing);
        }
    }
    return kept;
}

Endpoints mapEndpointsToTargetGrid(const Maze& maze, const Grid& grid, CellCoordinates offset) {
    const Grid& oldGrid = maze.grid();
    Endpoints endpoints{mapCellToTargetGrid(oldGrid, maze.start(), grid, offset), {}};
    for (const CellId exit : maze.exits()) {
        endpoints.exits.push_back(mapCellToTargetGrid(oldGrid, exit, grid, offset));
    }
    const auto relocateEndpoint = [&](CellId& endpoint, CellId oldCell) {
        const Point pitch = grid.tiling().kind().pitch;
        const Point point = grid.tiling().bounds().clampPoint(
            oldGrid.center(oldCell) + Point{offset.column * pitch.x, offset.row * pitch.y});
        const CellId floorOffset = grid.getCellIdOffsetOfFloor(
            std::min(oldGrid.getFloorOfCell(oldCell), grid.floorCount() - 1));
        endpoint = endpoint != noCell
                       ? endpoint
                       : findNearestMatchingCell(grid, floorOffset, point, [&](CellId cell) {
                             return !endpoints.contains(cell);
                         });
    };
    relocateEndpoint(endpoints.start, maze.start());
    for (size_t index = 0; index < endpoints.exits.size(); ++index) {
        relocateEndpoint(endpoints.exits[index], maze.exits()[index]);
    }
    return endpoints;
}

} // namespace

bool isTilingInvariantUnderOffset(const TilingKind& kind, int columnOffset, int rowOffset) {
    if (!kind.isPeriodic()) {
        return columnOffset == 0 && rowOffset == 0;
    }
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int index) {
        return kind.corners(index % 2, index / 2) ==
               kind.corners((index % 2 + columnOffset) & 1, (index / 2 + rowOffset) & 1);
    });
}

ResizeResult copyMazeToTargetGrid(const Maze& maze, const Grid& targetGrid, CellCoordinates offset,
                                  const Progress& progress) {
    const Grid& oldGrid = maze.grid();
    const GridPtr grid =
        makeGrid(targetGrid.sharedTiling(), targetGrid.floorCount(), targetGrid.mask(),
                 mapCrossingsToTargetGrid(oldGrid, targetGrid, offset));
    const CellCoordinates inverseOffset{-offset.column, -offset.row};
    Maze result(grid, grid->computeWallableEdgeMask(),
                mapEndpointsToTargetGrid(maze, *grid, offset));
    BitSet newCells = grid->cells();
    const auto copyEdgeState = [&](EdgeId from, EdgeId to) {
        result.setWall(to, maze.hasWall(from));
        result.setEdgeLocked(to, maze.isLocked(from));
    };
    ProgressThrottle throttle(progress, grid->cellCount());
    grid->cells().forEachSetBit([&](CellId cell) {
        throttle.countIteration();
        const CellId oldCell = mapCellToTargetGrid(*grid, cell, oldGrid, inverseOffset);
        if (oldCell == noCell) {
            return;
        }
        newCells.reset(cell);
        const AdjacencyList oldLinks = oldGrid.graphLinksOfCell(oldCell);
        for (const Link link : grid->graphLinksOfCell(cell)) {
            const CellId neighbor =
                link.to < cell ? mapCellToTargetGrid(*grid, link.to, oldGrid, inverseOffset)
                               : noCell;
            if (const Link* oldLink = std::ranges::find(oldLinks, neighbor, &Link::to);
                neighbor != noCell && oldLink != oldLinks.end()) {
                copyEdgeState(oldLink->edge, link.edge);
            }
        }
        const AdjacencyList oldSides = oldGrid.sides(oldCell);
        const AdjacencyList sides = grid->sides(cell);
        for (int side = 0; sides.size() == oldSides.size() && side < sides.size(); ++side) {
            if (!grid->isCell(sides[side].to) && !oldGrid.isCell(oldSides[side].to)) {
                copyEdgeState(oldSides[side].edge, sides[side].edge);
            }
        }
    });
    result.setGeneratorParameters(maze.generatorParameters());
    openBorderWallsAtEndpoints(result);
    return {std::move(result), std::move(newCells)};
}

TilingPtr resizeTiling(const Tiling& tiling, const ResizeMargins& margins) {
    if (!isTilingInvariantUnderOffset(tiling.kind(), margins.left, margins.top)) {
        throw Error(translateNoop("core",
                                  "The left and top margins (%1 and %2) do not align with this "
                                  "tiling, which repeats every two cells. Use even numbers."),
                    margins.left, margins.top);
    }
    return makeTiling(tiling.kind().name,
                      int64_t{tiling.columnCount()} + margins.left + margins.right,
                      int64_t{tiling.rowCount()} + margins.top + margins.bottom);
}

ResizeResult resizeMaze(const Maze& maze, const ResizeMargins& margins, const Progress& progress) {
    const Grid& oldGrid = maze.grid();
    const TilingPtr tiling = resizeTiling(oldGrid.tiling(), margins);
    const CellCoordinates offset{margins.left, margins.top};
    BitSet mask;
    if (!oldGrid.mask().empty()) {
        const Grid unmaskedGrid(tiling);
        mask = BitSet(tiling->cellIdCount());
        oldGrid.mask().forEachSetBit([&](CellId cell) {
            mask.set(mapCellToTargetGrid(oldGrid, cell, unmaskedGrid, offset));
        });
        mask.reset(noCell);
    }
    return copyMazeToTargetGrid(maze, Grid(tiling, oldGrid.floorCount(), std::move(mask)), offset,
                                progress);
}

} // namespace mazewright
