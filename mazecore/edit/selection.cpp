#include "mazecore/edit/selection.h"

#include "mazecore/base/error.h"

namespace mazewright {

SelectionPtr Selection::fromCells(const Grid& grid, BitSet cells) {
    auto selection = std::make_shared<Selection>();
    selection->size_ = uint32_t(cells.count());
    if (selection->size_ == 0) {
        return nullptr;
    }
    selection->floor_ = grid.getFloorOfCell(CellId(cells.findNextSetBit(0)));
    selection->cells_ = std::move(cells);
    forEachSideOfSelectedCells(grid, *selection, [&](CellId cell, int side, Link link) {
        if (!selection->contains(link.to)) {
            selection->outline_.push_back(grid.side(cell, side));
            selection->bounds_ =
                selection->bounds_.united(Rect::fromCenter(selection->outline_.back().from));
        }
    });
    return selection;
}

BitSet findCellsInPolygon(const Grid& grid, int floor, const std::vector<Point>& polygon,
                          const Progress& progress) {
    BitSet cells(grid.cellIdCount());
    ProgressThrottle throttle(progress, grid.cellCount());
    forEachCellInRect(grid, floor, computeBoundingRect(polygon), [&](CellId cell) {
        cells.assign(cell, isPointInPolygon(polygon, grid.center(cell)));
        throttle.countIteration();
    });
    return cells;
}

Maze setSelectionLocked(Maze maze, const Selection& selection, bool locked) {
    selection.cells().forEachSetBit([&](CellId cell) {
        for (const Link link : maze.grid().sides(cell)) {
            maze.setEdgeLocked(link.edge, locked);
        }
        for (const Link link : maze.grid().graphLinksOfCell(cell)) {
            if (link.to != noCell) {
                maze.setEdgeLocked(link.edge, locked);
            }
        }
    });
    return maze;
}

void throwIfSelectionHasLockedEdge(const Maze& maze, const Selection& selection) {
    if (maze.hasLockedEdges()) {
        forEachSideOfSelectedCells(maze.grid(), selection, [&](CellId, int, Link link) {
            if (maze.isLocked(link.edge) && selection.contains(link.to)) {
                throw Error(
                    translateNoop("core", "Part of the selection is locked. Unlock it first."));
            }
        });
    }
}

Maze clearWallsInSelection(Maze maze, const Selection& selection, bool includeOutline) {
    const Grid& grid = maze.grid();
    forEachSideOfSelectedCells(grid, selection, [&](CellId cell, int, Link link) {
        if ((includeOutline ? grid.cells() : selection.cells()).test(link.to) &&
            !grid.isCellOrNeighborCrossing(cell, link)) {
            maze.setWall(link.edge, false);
        }
    });
    return maze;
}

} // namespace mazewright
