#include "mazecore/edit/drawn_route.h"

#include "mazecore/base/error.h"
#include "mazecore/edit/endpoints.h"
#include "mazecore/solve/solvers.h"

#include <set>

namespace mazewright {

CellPath findRouteThroughLockedPassages(const Maze& maze, const Progress& progress) {
    if (std::ranges::none_of(maze.grid().graphLinksOfCell(maze.start()),
                             [&](Link link) { return maze.isLocked(link.edge); })) {
        return {};
    }
    Maze lockedPassagesOnly = maze;
    lockedPassagesOnly.setWalls(maze.lockedEdgeMask().computeBitwiseNotThisOrOther(maze.walls()));
    CellPath route = shortestRoute(lockedPassagesOnly, progress);
    return route.size() > 1 ? route : CellPath();
}

std::optional<Link> findCarvableLinkBetweenCells(const Maze& maze, CellId from, CellId to) {
    for (const Link link : maze.grid().graphLinksOfCell(from)) {
        if (link.to == to && maze.grid().isCell(to) &&
            !(maze.isLocked(link.edge) && maze.hasWall(link.edge))) {
            return link;
        }
    }
    return std::nullopt;
}

CellPath findGreedyPathIgnoringWalls(const Grid& grid, CellId from, CellId to) {
    const auto distance = [&](CellId cell) {
        return std::llround(1000 *
                            ((grid.center(cell) - grid.center(to)).length() +
                             std::abs(grid.getFloorOfCell(cell) - grid.getFloorOfCell(to)) * 1e-2));
    };
    CellPath steps;
    for (CellId cell = from; cell != to; steps.push_back(cell)) {
        const CellId previous = cell;
        for (const Link link : grid.graphLinksOfCell(previous)) {
            cell = grid.isCell(link.to) && distance(link.to) < distance(cell) ? link.to : cell;
        }
        if (cell == previous) {
            break;
        }
    }
    return steps;
}

void unlockRoutePassages(Maze& maze, const CellPath& route) {
    for (size_t index = 1; index < route.size(); ++index) {
        maze.setEdgeLocked(
            findCarvableLinkBetweenCells(maze, route[index - 1], route[index]).value().edge, false);
    }
}

void carveAndLockSolutionRoute(Maze& maze, const CellPath& route) {
    const auto formatCell = [&](size_t index) {
        return cellName(maze.grid().placeOf(route[index]));
    };
    if (route.size() < 2) {
        throw Error(translateNoop("core", "A route must have at least 2 cells, got %1."),
                    route.size());
    }
    std::set<CellId> visited{route.front()};
    for (size_t index = 1; index < route.size(); ++index) {
        const auto link = findCarvableLinkBetweenCells(maze, route[index - 1], route[index]);
        if (!link) {
            throw Error(translateNoop("core",
                                      "The route cannot go from %1 to %2: the cells are not "
                                      "adjacent, or a locked wall separates them."),
                        formatCell(index - 1), formatCell(index));
        }
        if (!visited.insert(route[index]).second) {
            throw Error(translateNoop("core", "The route visits cell %1 more than once."),
                        formatCell(index));
        }
        maze.setWall(link->edge, false);
        maze.setEdgeLocked(link->edge, true);
    }
    moveEndpointsAndBorderOpenings(maze, {route.front(), {route.back()}});
}

} // namespace mazewright
