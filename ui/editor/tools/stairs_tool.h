#pragma once

#include "mazecore/base/error.h"
#include "ui/editor/tools/tool.h"

namespace mazewright {

/// Toggles stairs at a cell. New stairs lead up, or down from the top floor.
class StairsTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(StairsTool)
public:
    void onPress(ToolDragState& dragState) override {
        Maze& maze = dragState.maze;
        const Grid& grid = maze.grid();
        const CellId cell = dragState.pressHit.cell;
        if (grid.floorCount() == 1) {
            throw Error(
                translateNoop("core", "Stairs require at least 2 floors; this maze has 1."));
        }
        if (cell != noCell) {
            const bool leadsDown =
                !maze.hasStairsUp(cell) &&
                (maze.hasStairsDown(cell) || grid.getFloorOfCell(cell) + 1 == grid.floorCount());
            const EdgeId stairs =
                grid.getStairsUpEdgeId(leadsDown ? cell - grid.getCellIdOffsetOfFloor(1) : cell);
            dragState.description = maze.hasWall(stairs) ? tr("Add Stairs") : tr("Remove Stairs");
            maze.setWall(stairs, !maze.hasWall(stairs));
        }
    }
};

} // namespace mazewright
