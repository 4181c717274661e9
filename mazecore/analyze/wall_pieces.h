#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

/// A set of walls connected at their corners, identified by one representative: the wall between
/// `cell` and `neighbor`, which is `noCell` on the border.
struct ConnectedWallsRepresentative {
    CellId cell;
    CellId neighbor;
};

std::vector<ConnectedWallsRepresentative>
findWallGroupRepresentatives(const Maze& maze, int floor, const Progress& progress = {});

} // namespace mazewright
