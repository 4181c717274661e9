#include "ui/editor/tools/wall_tool.h"

#include "mazecore/base/error.h"

namespace mazewright {

namespace {

constexpr double endpointHitRadius = 0.3;
constexpr double dragThreshold = 0.55;

EdgeId getEdgeIdFromHitTest(const Grid& grid, const HitTestResult& hit) {
    return grid.sides(hit.cell)[hit.side].edge;
}

bool isNearEdgeMidpoint(const Grid& grid, const HitTestResult& hit, double maxDistance) {
    return hit.cell != noCell &&
           (grid.side(hit.cell, hit.side).midpoint() - hit.point).length() < maxDistance;
}

} // namespace

bool WallTool::isPointerOverDraggableEndpoint(const Maze& maze, const HitTestResult& hit) const {
    return action_ == Toggle && hit.cell != noCell && maze.endpoints().contains(hit.cell) &&
           (maze.grid().center(hit.cell) - hit.point).length() < endpointHitRadius;
}

bool WallTool::computeNewWallOrLockState(const Maze& maze, EdgeId edge) const {
    if (action_ == Lock) {
        return !maze.isLocked(edge);
    }
    return action_ == Toggle ? !maze.hasWall(edge) : action_ == Build;
}

FloorOverlay WallTool::computeHoverHighlight(const Maze& maze, const HitTestResult& hit) const {
    return isPointerOverDraggableEndpoint(maze, hit)
               ? createCellOutlineOverlay(maze.grid(), hit.cell)
               : createHoveredWallOverlay(maze.grid(), hit);
}

void WallTool::onPress(ToolDragState& dragState) {
    const HitTestResult& hit = dragState.pressHit;
    const Grid& grid = dragState.maze.grid();
    strokeValue_.reset();
    endpointTool_.reset();
    chainEnd_ = findNearestCorner(grid, hit);
    if (isPointerOverDraggableEndpoint(dragState.maze, hit)) {
        endpointTool_.emplace(hit.cell == dragState.maze.start()).onPress(dragState);
    } else if (hit.cell != noCell) {
        if (action_ != Lock && dragState.maze.isLocked(getEdgeIdFromHitTest(grid, hit))) {
            throw Error(
                translateNoop("core", "This edge is locked. Unlock it with the Lock tool (L)."));
        }
        setWallsOrLocksOnEdges(
            dragState, {getEdgeIdFromHitTest(grid, hit)},
            computeNewWallOrLockState(dragState.maze, getEdgeIdFromHitTest(grid, hit)));
    }
}

void WallTool::onDrag(ToolDragState& dragState, const HitTestResult& hit) {
    if (endpointTool_) {
        endpointTool_->onDrag(dragState, hit);
        return;
    }
    const Grid& grid = dragState.initialMaze.grid();
    const Point from = strokeValue_ ? dragState.lastHit.point : dragState.pressHit.point;
    const std::vector<EdgeId> crossedEdges =
        findEdgesWithMidpointNearSegment(grid, hit.floor, from, hit.point);
    if (!strokeValue_ && (hit.point - from).length() > dragThreshold &&
        (!crossedEdges.empty() || action_ == Build)) {
        strokeValue_ = action_ == Build ||
                       computeNewWallOrLockState(dragState.initialMaze, crossedEdges.front());
        // If the drag started at a corner or cell center, revert the edge that `onPress` changed.
        if (!isNearEdgeMidpoint(grid, dragState.pressHit, 0.25)) {
            dragState.maze = dragState.initialMaze;
        }
    }
    if (strokeValue_) {
        setWallsOrLocksOnEdges(dragState,
                               *strokeValue_ && action_ != Lock
                                   ? extendWallChainToPointer(grid, from, hit)
                                   : crossedEdges,
                               *strokeValue_);
    }
}

/// Extends the wall from corner to corner, so that it has no gaps for any drag direction.
std::vector<EdgeId> WallTool::extendWallChainToPointer(const Grid& grid, Point from,
                                                       const HitTestResult& hit) {
    std::vector<EdgeId> edges;
    const int sampleCount = int(std::min((hit.point - from).length() / 0.25, 1e5)) + 1;
    for (int sample = 1; sample <= sampleCount; ++sample) {
        const HitTestResult sampleHit = hitTest(
            grid, hit.floor, Curve{from, hit.point}.pointAtFraction(double(sample) / sampleCount));
        const Point corner = findNearestCorner(grid, sampleHit);
        // Hysteresis of 0.2 keeps the chain from alternating between two grid lines.
        if (sampleHit.cell != noCell &&
            (corner - sampleHit.point).length() + 0.2 < (chainEnd_ - sampleHit.point).length()) {
            std::ranges::copy(findEdgesApproximatingLine(grid, hit.floor,
                                                         std::exchange(chainEnd_, corner), corner),
                              std::back_inserter(edges));
        }
    }
    if (isNearEdgeMidpoint(grid, hit,
                           1e-6)) { // The keyboard cursor stops exactly on edge midpoints.
        edges.push_back(getEdgeIdFromHitTest(grid, hit));
    }
    return edges;
}

void WallTool::setWallsOrLocksOnEdges(ToolDragState& dragState, const std::vector<EdgeId>& edges,
                                      bool value) const {
    if (action_ == Lock) {
        dragState.description = value ? tr("Lock") : tr("Unlock");
    } else {
        dragState.description = value ? tr("Build Walls") : tr("Erase Walls");
    }
    for (const EdgeId edge : dragState.getEdgesWithMirrorImages(edges)) {
        action_ == Lock ? dragState.maze.setEdgeLocked(edge, value)
                        : dragState.maze.setWall(edge, value);
    }
}

} // namespace mazewright
