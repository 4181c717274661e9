#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

/// Returns `maze` with `cells` added to its shape if `present`, or else removed, on every floor.
/// Other walls are kept, new cells are fully walled, changed cells are unlocked, and an endpoint on
/// a removed cell moves to the nearest remaining cell. Throws if no cell would remain.
Maze addOrRemoveMaskCells(const Maze& maze, std::span<const CellId> cells, bool present);

} // namespace mazewright
