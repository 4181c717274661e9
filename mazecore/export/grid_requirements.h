#pragma once

#include "mazecore/export/export_option.h"
#include "mazecore/grid/grid.h"

namespace mazewright {

// Each throws if `grid` does not meet the requirement, and can serve as `ExportFormat::validate`.
void requireFlatSquareGrid(const GridPtr& grid, const ExportOptionValues& values = {});
/// Requires at most 1 million cells.
void requireTessellatableCellCount(const GridPtr& grid, const ExportOptionValues& values = {});
/// Requires at most 1 million cells and no crossings.
void requireTessellatableWithoutCrossings(const GridPtr& grid,
                                          const ExportOptionValues& values = {});

} // namespace mazewright
