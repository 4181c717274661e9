#include "mazecore/geometry/block_map.h"

namespace mazewright {

BlockMap::BlockMap(const Scene& scene)
    : maze_(scene.maze), routeCells_(maze_.grid().cellIdCount()),
      routeEdges_(maze_.grid().edgeCount()) {
    CellId previous = noCell;
    for (const CellId cell :
         scene.route ? std::span(scene.route->cells()) : std::span<const CellId>()) {
        routeCells_.set(cell);
        if (previous != noCell) {
            routeEdges_.set(SquareGridGraph::getEdgeIdBetweenCells(previous, cell));
        }
        previous = cell;
    }
}

CellCoordinates BlockMap::getBlockCoordinatesOfCell(CellId cell) const {
    const CellCoordinates coordinates = maze_.grid().placeOf(cell);
    return {2 * coordinates.column + 1, 2 * coordinates.row + 1};
}

std::vector<BlockMap::Kind> BlockMap::computeBlockKindsInRow(int y) const {
    const Grid& grid = maze_.grid();
    const CellId stride = grid.tiling().columnCount() + 2;
    const auto classifyEdge = [&](EdgeId id, CellId cell, CellId other) {
        if (!grid.isCell(cell) && !grid.isCell(other)) {
            return Outside;
        }
        return maze_.hasWall(id) ? Wall : routeEdges_.test(id) ? Solution : Passage;
    };
    std::vector<Kind> kinds(width());
    CellId cell = grid.tiling().rowCellIdRange(y / 2).first;
    for (int x = 0; x < width(); cell += x++ % 2) {
        const CellId above = cell - stride;
        if (y % 2 == 0 && x % 2 == 0) {
            kinds[x] = grid.isCell(cell) || grid.isCell(cell - 1) || grid.isCell(above) ||
                               grid.isCell(above - 1)
                           ? Wall
                           : Outside;
        } else if (y % 2 == 0) {
            kinds[x] = classifyEdge(SquareGridGraph::getNorthEdgeId(cell), cell, above);
        } else if (x % 2 == 0) {
            kinds[x] = classifyEdge(SquareGridGraph::getWestEdgeId(cell), cell, cell - 1);
        } else {
            kinds[x] = !grid.isCell(cell) ? Outside : routeCells_.test(cell) ? Solution : Passage;
        }
    }
    const auto markEndpoint = [&](CellId endpoint, Kind kind) {
        if (const CellCoordinates block = getBlockCoordinatesOfCell(endpoint); block.row == y) {
            kinds[block.column] = kind;
        }
    };
    std::ranges::for_each(maze_.exits(), [&](CellId exit) { markEndpoint(exit, Exit); });
    markEndpoint(maze_.start(), Start);
    return kinds;
}

} // namespace mazewright
