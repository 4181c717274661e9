#pragma once

#include "mazecore/grid/grid.h"

namespace mazewright {

/// Returns `grid` without crossings, and with cells added to its mask so that it is one connected
/// component. The added paths form a minimum spanning tree over the gaps between components.
GridPtr connectMaskComponents(const GridPtr& grid, const Progress& progress = {});

} // namespace mazewright
