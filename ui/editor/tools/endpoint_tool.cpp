#include "ui/editor/tools/endpoint_tool.h"

#include "mazecore/edit/endpoints.h"

namespace mazewright {

void EndpointTool::onPress(ToolDragState& dragState) {
    const Grid& grid = dragState.maze.grid();
    const CellId cell = dragState.pressHit.cell;
    Endpoints endpoints = dragState.maze.endpoints();
    draggedExitIndex_.reset();
    dragState.description = movesStart_ ? tr("Move Start") : tr("Move Exit");
    if (!movesStart_ && cell != noCell) {
        const auto distance = [&](CellId exit) {
            return (grid.center(exit) - grid.center(cell)).length() +
                   (grid.getFloorOfCell(exit) == grid.getFloorOfCell(cell) ? 0 : 1e9);
        };
        if (!dragState.modifiers.testFlag(Qt::ShiftModifier)) {
            draggedExitIndex_ =
                std::ranges::min_element(endpoints.exits, {}, distance) - endpoints.exits.begin();
        } else if (!endpoints.isExit(cell)) {
            dragState.description = tr("Add Exit");
            draggedExitIndex_ = endpoints.exits.size();
        } else if (endpoints.exits.size() > 1) {
            dragState.description = tr("Remove Exit");
            std::erase(endpoints.exits, cell);
            moveEndpointsAndBorderOpenings(dragState.maze, endpoints);
        }
    }
    onDrag(dragState, dragState.pressHit);
}

void EndpointTool::onDrag(ToolDragState& dragState, const HitTestResult& hit) {
    if (hit.cell == noCell || dragState.maze.endpoints().contains(hit.cell) ||
        (!movesStart_ && !draggedExitIndex_)) {
        return;
    }
    // Start from `initialMaze`, so that cells crossed during the drag keep their border walls.
    Endpoints endpoints = dragState.initialMaze.endpoints();
    if (draggedExitIndex_) {
        endpoints.exits.resize(std::max(endpoints.exits.size(), *draggedExitIndex_ + 1));
        endpoints.exits[*draggedExitIndex_] = hit.cell;
    } else {
        endpoints.start = hit.cell;
    }
    Maze editedMaze = dragState.initialMaze;
    moveEndpointsAndBorderOpenings(editedMaze, endpoints);
    dragState.maze = std::move(editedMaze);
}

} // namespace mazewright
