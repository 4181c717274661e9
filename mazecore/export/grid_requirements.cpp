#include "mazecore/export/grid_requirements.h"

#include "mazecore/base/error.h"
#include "mazecore/export/floor_tessellation.h"

namespace mazewright {

void requireFlatSquareGrid(const GridPtr& grid, const ExportOptionValues& /*values*/) {
    if (!grid->isPlanarSquareGrid()) {
        throw Error(translateNoop(
            "core", "This format supports only the square tiling, with 1 floor and no crossings."));
    }
}

void requireTessellatableCellCount(const GridPtr& grid, const ExportOptionValues& /*values*/) {
    if (grid->cellCount() > maxTessellatedCellCount) {
        throw Error(
            translateNoop("core",
                          "CAD drawings and 3D models support at most 1 million cells, got %1."),
            grid->cellCount());
    }
}

void requireTessellatableWithoutCrossings(const GridPtr& grid,
                                          const ExportOptionValues& /*values*/) {
    if (!grid->crossings().empty()) {
        throw Error(translateNoop("core", "This format has one level of walls and does not support "
                                          "crossings. Use a maze with no weave."));
    }
    requireTessellatableCellCount(grid);
}

} // namespace mazewright
