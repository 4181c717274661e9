#pragma once

#include "mazecore/export/floor_tessellation.h"
#include "mazecore/export/physical_dimensions.h"

namespace mazewright {

/// Unless `dimensions.cellSize` is set, adjusts `pitch`, and in block mode `wallWidth`, so that a
/// marble of `dimensions.marbleDiameter` fits every passage. Throws if `maze` has several floors.
/// Does nothing if `marbleDiameter` is unset.
void fitPitchToMarble(const Maze& maze, const PhysicalDimensions& dimensions, double& pitch,
                      double& wallWidth, const Progress& progress);

/// Throws unless every clearance of `tessellation` on the shortest route exceeds `diameter`.
void checkMarbleClearance(const Maze& maze, const FloorTessellation& tessellation, double pitch,
                          double diameter);

} // namespace mazewright
