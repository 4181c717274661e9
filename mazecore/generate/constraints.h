#pragma once

#include "mazecore/generate/generation_context.h"

namespace mazewright {

/// Returns `grid` with random crossings added that neither create a cycle nor disconnect the maze.
/// Endpoints and cells with an excluded edge never become crossings.
GridPtr addWeaveCrossings(const Grid& grid, int percent, const Endpoints& endpoints,
                          const CarvingEdgeConstraints& constraints, Random random,
                          const Progress& progress);

/// Adds both passages of each crossing with no excluded side to `constraints.fixedPassages`.
void addCrossingsToFixedPassages(const Grid& grid, CarvingEdgeConstraints& constraints);

/// Excludes all but a few random stair edges, so that most passages stay within a floor.
void excludeAllButFewStairEdges(const Grid& grid, CarvingEdgeConstraints& constraints,
                                Random random);

/// Computes `context.carvableCells` and `context.regions` from the excluded edges.
void computeCarvableCellsAndRegions(GenerationContext& context);

} // namespace mazewright
