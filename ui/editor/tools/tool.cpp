#include "ui/editor/tools/tool.h"

#include "mazecore/edit/placement.h"
#include "mazecore/geometry/wall_runs.h"

namespace mazewright {

std::vector<EdgeId> ToolDragState::getEdgesWithMirrorImages(std::vector<EdgeId> edges) const {
    for (const EdgeId edge : std::vector(edges)) {
        for (const Isometry& mirror : mirrors) {
            if (const auto mirroredEdge =
                    findEdgeAfterTransform(initialMaze.grid(), edge, mirror)) {
                edges.push_back(*mirroredEdge);
            }
        }
    }
    return edges;
}

FloorOverlay Tool::computeHoverHighlight(const Maze& maze, const HitTestResult& hit) const {
    return createCellOutlineOverlay(maze.grid(), hit.cell);
}

std::vector<Curve> createClosedPolyline(const std::vector<Point>& corners) {
    std::vector<Curve> segments;
    segments.reserve(corners.size());
    for (Point from = corners.back(); const Point to : corners) {
        segments.push_back({std::exchange(from, to), to});
    }
    return segments;
}

FloorOverlay createHoveredWallOverlay(const Grid& grid, const HitTestResult& hit) {
    if (hit.cell == noCell) {
        return {};
    }
    return {hit.floor, {grid.side(hit.cell, hit.side)}};
}

FloorOverlay createCellOutlineOverlay(const Grid& grid, CellId cellId) {
    if (cellId == noCell) {
        return {};
    }
    return {grid.getFloorOfCell(cellId), computeCellOutline(grid, cellId)};
}

} // namespace mazewright
