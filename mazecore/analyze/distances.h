#pragma once

#include "mazecore/model/maze.h"
#include "mazecore/trace/cell_state.h"

namespace mazewright {

/// The cell with the greatest distance to the nearest of `sources`.
CellId findCellFarthestFromSources(const Maze& maze, const std::vector<CellId>& sources,
                                   const Progress& progress = {});

/// Each cell's distance from the start as a heat map state. Unreachable cells have no state.
CellStates computeDistanceFromStartHeatMap(const Maze& maze, const Progress& progress = {});

} // namespace mazewright
