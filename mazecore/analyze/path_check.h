#pragma once

#include "mazecore/base/error.h"
#include "mazecore/model/maze.h"

namespace mazewright {

/// Lists why `path` is not a legal walk from the start to an exit; empty if it is one. A cell may
/// be visited more than once.
std::vector<Error> findPathErrors(const Maze& maze, std::span<const CellCoordinates> path);

} // namespace mazewright
