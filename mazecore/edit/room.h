#pragma once

#include "mazecore/edit/selection.h"

namespace mazewright {

/// Clears the walls inside `room` and encloses it, keeping only the doors that are needed to
/// preserve connectivity.
Maze carveRoomFromSelection(const Maze& maze, const Selection& room, const Progress& progress = {});

} // namespace mazewright
