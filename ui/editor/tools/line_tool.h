#pragma once

#include "ui/editor/tools/tool.h"

namespace mazewright {

/// Builds a wall from one corner to another, as straight as the tiling allows.
class LineTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LineTool)
public:
    FloorOverlay computeHoverHighlight(const Maze& maze, const HitTestResult& hit) const override {
        const Point corner = findNearestCorner(maze.grid(), hit);
        return hit.cell == noCell ? FloorOverlay() : FloorOverlay{hit.floor, {{corner, corner}}};
    }

    void onPress(ToolDragState& dragState) override { dragState.description = tr("Draw Line"); }

    void onDrag(ToolDragState& dragState, const HitTestResult& hit) override {
        const Grid& grid = dragState.initialMaze.grid();
        dragState.maze = dragState.initialMaze;
        for (const EdgeId edge : dragState.getEdgesWithMirrorImages(findEdgesApproximatingLine(
                 grid, hit.floor, findNearestCorner(grid, dragState.pressHit),
                 findNearestCorner(grid, hit)))) {
            dragState.maze.setWall(edge, true);
        }
    }
};

} // namespace mazewright
