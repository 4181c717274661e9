#include "mazecore/edit/endpoints.h"

namespace mazewright {

namespace {

/// Prefers a side with no cells beyond it, then the top for a start and the bottom for an exit.
void openPreferredBorderWallOfCell(Maze& maze, CellId cell, bool isStart) {
    const Grid& grid = maze.grid();
    const AdjacencyList sides = grid.sides(cell);
    std::optional<EdgeId> bestEdge;
    long bestScore = 0;
    for (int side = 0; side < sides.size(); ++side) {
        if (grid.isCell(sides[side].to) || !maze.hasWall(sides[side].edge) ||
            maze.isLocked(sides[side].edge)) {
            continue;
        }
        const Point sideMidpoint = grid.side(cell, side).midpoint();
        const Point outward = (sideMidpoint - grid.center(cell)).normalized();
        const Point preferredDirection = isStart ? Point{-0.3, -1} : Point{0.3, 1};
        // Rounded, so that ties resolve identically on every platform.
        long score = std::lround(100 * outward.dot(preferredDirection));
        for (int distance = 1; distance <= 3; ++distance) {
            score += grid.isCell(
                         grid.tiling().findCellAtPoint(sideMidpoint + outward * (distance - 0.4)))
                         ? 0
                         : 1000;
        }
        if (!bestEdge || score > bestScore) {
            bestEdge = sides[side].edge;
            bestScore = score;
        }
    }
    if (bestEdge) {
        maze.setWall(*bestEdge, false);
    }
}

void closeBorderOpeningsAtCell(Maze& maze, CellId cell) {
    for (const Link link : maze.grid().sides(cell)) {
        if (!maze.grid().isCell(link.to)) {
            maze.setWall(link.edge, true);
        }
    }
}

/// A cell that is both the start and an exit gets two openings.
void openBorderWallsAtEndpointCell(Maze& maze, CellId cell) {
    const AdjacencyList sides = maze.grid().sides(cell);
    auto openingCount = std::ranges::count_if(
        sides, [&](Link link) { return !maze.grid().isCell(link.to) && !maze.hasWall(link.edge); });
    if (cell == maze.start() && openingCount-- <= 0) {
        openPreferredBorderWallOfCell(maze, cell, true);
    }
    if (maze.endpoints().isExit(cell) && openingCount <= 0) {
        openPreferredBorderWallOfCell(maze, cell, false);
    }
}

} // namespace

EndpointOverrides EndpointOverrides::fromEndpoints(const Endpoints& endpoints, const Grid& grid) {
    EndpointOverrides overrides{grid.placeOf(endpoints.start), {}};
    for (const CellId exit : endpoints.exits) {
        overrides.exits.push_back(grid.placeOf(exit));
    }
    return overrides;
}

Endpoints EndpointOverrides::applyTo(Endpoints endpoints, const Grid& grid) const {
    if (start) {
        endpoints.start = grid.findCellAtCoordinatesOrThrow(*start);
    }
    if (!exits.empty()) {
        endpoints.exits.clear();
        for (const CellCoordinates exit : exits) {
            endpoints.exits.push_back(grid.findCellAtCoordinatesOrThrow(exit));
        }
    }
    return endpoints;
}

void openBorderWallsAtEndpoints(Maze& maze) {
    openBorderWallsAtEndpointCell(maze, maze.start());
    for (const CellId exit : maze.exits()) {
        openBorderWallsAtEndpointCell(maze, exit);
    }
}

void moveEndpointsAndBorderOpenings(Maze& maze, Endpoints endpoints) {
    const Endpoints oldEndpoints = maze.endpoints();
    maze.setEndpoints(std::move(endpoints));
    const Endpoints& newEndpoints = maze.endpoints();
    for (const Endpoints* endpointSet : {&oldEndpoints, &newEndpoints}) {
        std::vector<CellId> cells = endpointSet->exits;
        cells.push_back(endpointSet->start);
        for (const CellId cell : cells) {
            if ((cell == newEndpoints.start) != (cell == oldEndpoints.start) ||
                newEndpoints.isExit(cell) != oldEndpoints.isExit(cell)) {
                closeBorderOpeningsAtCell(maze, cell);
                openBorderWallsAtEndpointCell(maze, cell);
            }
        }
    }
}

} // namespace mazewright
