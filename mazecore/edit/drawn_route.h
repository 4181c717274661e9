#pragma once

#include "mazecore/graph/search_context.h"

namespace mazewright {

/// The shortest path from the start to an exit that uses only locked passages, which is how a
/// user-drawn route is stored. Empty if there is none.
CellPath findRouteThroughLockedPassages(const Maze& maze, const Progress& progress = {});

/// Unlocks the passages of `route`.
void unlockRoutePassages(Maze& maze, const CellPath& route);

/// Opens and locks the passages of `route`, and makes its first cell the start and its last cell
/// the only exit. Throws if two consecutive cells are not adjacent or are separated by a locked
/// wall, or if a cell repeats.
void carveAndLockSolutionRoute(Maze& maze, const CellPath& route);

/// The cells after `from` on a greedy walk toward `to`, ignoring walls. Stops early if no neighbor
/// is closer to `to`.
CellPath findGreedyPathIgnoringWalls(const Grid& grid, CellId from, CellId to);

/// The link from `from` to `to`; nullopt if they are not adjacent or a locked wall separates them.
std::optional<Link> findCarvableLinkBetweenCells(const Maze& maze, CellId from, CellId to);

} // namespace mazewright
