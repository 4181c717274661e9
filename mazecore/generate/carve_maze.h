#pragma once

#include "mazecore/base/random.h"
#include "mazecore/generate/generate.h"

namespace mazewright {

/// Runs the requested algorithm once, ignoring any difficulty or route length target.
Maze generateMazeIgnoringTarget(const MazeGenerationRequest& request,
                                const GenerationObservers& observers);

/// The endpoints selected by the request's strategy, with its overrides applied.
Endpoints selectEndpointsWithOverrides(const MazeGenerationRequest& request, const Grid& grid,
                                       Random random);

/// The farthest pair of cells. An endpoint set in `endpointOverrides` is not moved.
Endpoints findFarthestEndpoints(const Maze& maze, const EndpointOverrides& endpointOverrides,
                                const Progress& progress);

} // namespace mazewright
