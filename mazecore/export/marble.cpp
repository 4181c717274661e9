#include "mazecore/export/marble.h"

#include "mazecore/solve/solvers.h"

#include <format>

namespace mazewright {
namespace {

/// Ratio of passage width to marble diameter at which the marble rolls freely.
constexpr double clearanceFactor = 1.1;

double computeMinCellPitchForMarble(const Maze& maze, double diameter, double wallWidth,
                                    const Progress& progress) {
    constexpr double trialWallWidth = 0.05;
    const FloorTessellation trialTessellation(maze, 0, trialWallWidth, 0, progress.subrange(0, 0));
    double pitch = 0;
    for (const FloorTessellation::PassageOrCellClearance& clearance :
         trialTessellation.clearances()) {
        const double wallFactor =
            std::max(clearance.obstructedWidth, trialWallWidth) / trialWallWidth;
        pitch =
            std::max(pitch, (diameter * clearanceFactor + wallFactor * wallWidth) / clearance.span);
    }
    return std::ceil(pitch * 10) / 10;
}

} // namespace

void fitPitchToMarble(const Maze& maze, const PhysicalDimensions& dimensions, double& pitch,
                      double& wallWidth, const Progress& progress) {
    if (dimensions.marbleDiameter && maze.grid().floorCount() > 1) {
        throw Error(translateNoop("core",
                                  "A marble maze must have 1 floor, got %1: floors lie side by "
                                  "side, and a marble cannot climb stairs."),
                    maze.grid().floorCount());
    }
    if (dimensions.marbleDiameter && !dimensions.cellSize) {
        wallWidth =
            dimensions.usesBlocks ? *dimensions.marbleDiameter * clearanceFactor : wallWidth;
        pitch = dimensions.usesBlocks ? 2 * wallWidth
                                      : computeMinCellPitchForMarble(
                                            maze, *dimensions.marbleDiameter, wallWidth, progress);
    }
}

void checkMarbleClearance(const Maze& maze, const FloorTessellation& tessellation, double pitch,
                          double diameter) {
    BitSet onRoute(maze.grid().cellIdCount());
    for (const CellId cell : shortestRoute(maze)) {
        onRoute.set(cell);
    }
    if (!onRoute.test(maze.start())) {
        throw Error(translateNoop("core", "The marble has no route to an exit."));
    }
    for (const FloorTessellation::PassageOrCellClearance& clearance : tessellation.clearances()) {
        const double width = (clearance.span - clearance.obstructedWidth) * pitch;
        if (onRoute.test(clearance.cell) &&
            (onRoute.test(clearance.neighbor) || !maze.grid().isCell(clearance.neighbor)) &&
            width <= diameter) {
            throw Error(
                translateNoop("core", "A marble of %1 mm does not fit at cell %2, where the "
                                      "passage is %3 mm wide. Leave the cell size automatic."),
                std::format("{:.1f}", diameter), cellName(maze.grid().placeOf(clearance.cell)),
                std::format("{:.1f}", width));
        }
    }
}

} // namespace mazewright
