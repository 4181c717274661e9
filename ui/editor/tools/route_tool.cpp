#include "ui/editor/tools/route_tool.h"

#include "mazecore/base/error.h"
#include "mazecore/edit/drawn_route.h"
#include "mazecore/generate/fixed_edges.h"

namespace mazewright {

void RouteTool::onPress(ToolDragState& dragState) {
    // Unlocked weave crossings are regenerated, so only locked ones constrain the route.
    const Maze& maze = baseMaze_.emplace(removeUnlockedCrossings(dragState.initialMaze));
    const CellId cell = dragState.pressHit.cell;
    dragState.description = tr("Draw the Solution");
    previousRoute_ = findRouteThroughLockedPassages(maze);
    route_.assign(previousRoute_.begin(), std::ranges::find(previousRoute_, cell));
    if (route_.size() == previousRoute_.size()) {
        // A press directly above or below the route's last cell continues it via stairs.
        const bool usesStairs =
            !previousRoute_.empty() &&
            maze.grid().getFloorOfCell(cell) != maze.grid().getFloorOfCell(previousRoute_.back()) &&
            findCarvableLinkBetweenCells(maze, previousRoute_.back(), cell);
        if (!previousRoute_.empty() && !usesStairs &&
            !dragState.modifiers.testFlag(Qt::ShiftModifier)) {
            baseMaze_.reset();
            throw Error(translateNoop("core",
                                      "A solution is drawn already. Drag from one of its cells to "
                                      "change it, or Shift+drag to replace it."));
        }
        route_.resize(usesStairs ? previousRoute_.size() : 0);
    }
    if (cell != noCell) {
        route_.push_back(cell);
    }
}

void RouteTool::onDrag(ToolDragState& dragState, const HitTestResult& hit) {
    if (!baseMaze_) {
        return;
    }
    const Maze& baseMaze = *baseMaze_;
    const Grid& grid = baseMaze.grid();
    // Add a cell only if the pointer passes near its center, so cutting a corner adds no detour.
    const bool isNearCenter =
        grid.isCell(hit.rawCellId) && (grid.center(hit.rawCellId) - hit.point).length() < 0.48;
    for (const CellId rawCellId :
         findCellIdsAlongSegment(grid, hit.floor, dragState.lastHit.point, hit.point)) {
        if (grid.isCell(rawCellId) &&
            (rawCellId == hit.rawCellId
                 ? isNearCenter
                 : dragState.lastHit.point != hit.point &&
                       Curve{dragState.lastHit.point, hit.point}.computeDistanceToPoint(
                           grid.center(rawCellId)) < 0.48)) {
            extendRouteTo(baseMaze, rawCellId);
        }
    }
    dragState.maze = dragState.initialMaze;
    dragState.previewLines.clear();
    dragState.generatesAroundRoute = route_.size() > 1 && route_ != previousRoute_;
    if (dragState.generatesAroundRoute) {
        dragState.maze = baseMaze;
        unlockRoutePassages(dragState.maze, previousRoute_);
        carveAndLockSolutionRoute(dragState.maze, route_);
    }
    for (size_t index = 1; index < route_.size(); ++index) {
        if (grid.getFloorOfCell(route_[index - 1]) == hit.floor &&
            grid.getFloorOfCell(route_[index]) == hit.floor) {
            dragState.previewLines.push_back(
                {grid.center(route_[index - 1]), grid.center(route_[index])});
        }
    }
    if (isNearCenter && route_.back() != hit.rawCellId) {
        dragState.statusMessage = tr("The route cannot cross itself or a locked wall.");
    }
}

void RouteTool::extendRouteTo(const Maze& maze, CellId target) {
    if (route_.empty()) {
        route_.push_back(target);
    }
    for (const CellId cell : findGreedyPathIgnoringWalls(maze.grid(), route_.back(), target)) {
        if (route_.size() > 1 && cell == route_[route_.size() - 2]) {
            route_.pop_back();
        } else if (std::ranges::find(route_, cell) == route_.end() &&
                   findCarvableLinkBetweenCells(maze, route_.back(), cell)) {
            route_.push_back(cell);
        } else {
            return;
        }
    }
}

} // namespace mazewright
