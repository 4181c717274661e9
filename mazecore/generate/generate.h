#pragma once

#include "mazecore/edit/endpoints.h"
#include "mazecore/trace/recorder.h"

namespace mazewright {

struct MazeGenerationRequest {
    GridPtr grid;
    GeneratorParameters parameters{};
    EndpointOverrides endpointOverrides{}; ///< Override the endpoints that the strategy selects.
    /// Its locks are kept if it has the same tiling kind; with a drawn route, its endpoints too.
    std::optional<Maze> previousMaze{};
};

/// Progress, trace and preview callbacks. They do not affect the generated maze.
struct GenerationObservers {
    Progress progress{};
    Recorder* recorder = nullptr;
    /// Called with the partial maze a few times per second.
    std::function<void(Maze)> preview{};
};

/// Throws `Error` if `parameters` are invalid or incompatible with `tiling`.
void validateGeneratorParameters(const GeneratorParameters& parameters, const Tiling& tiling);

/// If the parameters have a target, returns the closest maze found;
/// `findUnmetGenerationTargetError` in target_search.h reports whether it meets the target.
Maze generate(const MazeGenerationRequest& request, const GenerationObservers& observers = {});

/// Regenerates the edges between `cells` and, if `includeBoundary`, the edges on their boundary.
/// Other edges are unchanged and connectivity is preserved. Ignores the endpoint strategy, weave
/// and target in `parameters`.
Maze regenerateCells(const Maze& maze, const BitSet& cells, bool includeBoundary,
                     const GeneratorParameters& parameters,
                     const GenerationObservers& observers = {});

/// Generates a maze with seed + 1 on the same grid, keeping the locks of `maze` and any manually
/// moved endpoints.
Maze generateWithNextSeed(const Maze& maze, const Progress& progress = {});

/// A maze for manual drawing: all walls if `withInnerWalls`, otherwise only the border.
Maze createEmptyOrFullyWalledMaze(const MazeGenerationRequest& request, bool withInnerWalls,
                                  const Progress& progress = {});

} // namespace mazewright
