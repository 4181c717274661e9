#pragma once

#include "mazecore/base/error.h"
#include "mazecore/generate/generate.h"

namespace mazewright {

/// Local search for the maze closest to the difficulty and route length target in
/// `request.parameters`. Candidate seeds derive from its seed, so the result is deterministic.
Maze searchForMazeClosestToTarget(const MazeGenerationRequest& request,
                                  const GenerationObservers& observers);

/// Returns an error if `maze` does not meet the target in its own generator parameters.
std::optional<Error> findUnmetGenerationTargetError(const Maze& maze,
                                                    const Progress& progress = {});

} // namespace mazewright
