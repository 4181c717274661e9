#include "mazecore/edit/mask_cells.h"

#include "mazecore/edit/endpoints.h"
#include "mazecore/grid/nearest_cell.h"

namespace mazewright {

Maze addOrRemoveMaskCells(const Maze& maze, std::span<const CellId> cells, bool present) {
    const Grid& oldGrid = maze.grid();
    BitSet mask = oldGrid.mask().empty() ? createAllCellsMask(oldGrid.tiling()) : oldGrid.mask();
    std::vector<CellId> changedCells;
    for (const CellId cell : cells) {
        if (const CellId baseCell = oldGrid.toFirstFloorCellId(cell);
            mask.test(baseCell) != present) {
            mask.assign(baseCell, present);
            for (int floor = 0; floor < oldGrid.floorCount(); ++floor) {
                changedCells.push_back(oldGrid.getCellIdOffsetOfFloor(floor) + baseCell);
            }
        }
    }
    if (changedCells.empty()) {
        return maze;
    }

    BitSet walls = maze.walls().toBitSet();
    std::vector<WeaveCrossing> crossings = oldGrid.crossings();
    std::erase_if(crossings, [&](const WeaveCrossing& crossing) {
        const AdjacencyList sides = oldGrid.sides(crossing.cell);
        const auto isNeighborRemoved = [&](int side) {
            return !mask.test(oldGrid.toFirstFloorCellId(sides[side].to));
        };
        const bool isInvalid = !mask.test(oldGrid.toFirstFloorCellId(crossing.cell)) ||
                               std::ranges::any_of(crossing.over, isNeighborRemoved) ||
                               std::ranges::any_of(crossing.under, isNeighborRemoved);
        if (isInvalid) {
            walls.set(sides[crossing.under[0]].edge);
            walls.set(sides[crossing.under[1]].edge);
        }
        return isInvalid;
    });
    const GridPtr grid =
        makeGrid(oldGrid.sharedTiling(), oldGrid.floorCount(), std::move(mask), crossings);
    for (const CellId cell : changedCells) {
        for (const Link link : grid->sides(cell)) {
            walls.assign(link.edge, present || grid->isCell(link.to));
        }
        if (grid->getFloorOfCell(cell) + 1 < grid->floorCount()) {
            walls.assign(grid->getStairsUpEdgeId(cell), present);
        }
    }

    Endpoints endpoints = maze.endpoints();
    const auto relocateEndpoint = [&](CellId& endpoint) {
        if (!grid->isCell(endpoint)) {
            endpoint = findNearestMatchingCell(
                *grid, grid->getCellIdOffsetOfFloor(grid->getFloorOfCell(endpoint)),
                grid->center(endpoint), [&](CellId cell) { return !endpoints.contains(cell); });
        }
    };
    relocateEndpoint(endpoints.start);
    std::ranges::for_each(endpoints.exits, relocateEndpoint);
    Maze result(grid, walls, endpoints);
    result.setGeneratorParameters(maze.generatorParameters());
    result.setLockedEdgeMask(maze.lockedEdgeMask());
    for (const CellId cell : changedCells) {
        for (const AdjacencyList& links : {grid->sides(cell), oldGrid.graphLinksOfCell(cell)}) {
            std::ranges::for_each(links,
                                  [&](Link link) { result.setEdgeLocked(link.edge, false); });
        }
    }
    openBorderWallsAtEndpoints(result);
    return result;
}

} // namespace mazewright
