#pragma once

#include "mazecore/generate/generate.h"
#include "mazecore/grid/grid_spec.h"

namespace mazewright {

/// A `MazeGenerationRequest` whose grid is not built yet, since that is slow and needs a worker
/// thread.
struct GenerationSpec {
    MazeGenerationRequest buildGridAndCreateRequest(const Progress& progress = {}) const {
        return {grid.createGrid(progress), parameters, endpointOverrides, previousMaze};
    }

    /// Like `buildGridAndCreateRequest`, but drops the endpoint overrides that are outside the new
    /// grid.
    MazeGenerationRequest createRequestWithValidEndpoints(const Progress& progress = {}) const {
        MazeGenerationRequest request = buildGridAndCreateRequest(progress);
        const auto isOutside = [&](CellCoordinates coordinates) {
            return request.grid->findCellAtCoordinates(coordinates) == noCell;
        };
        if (endpointOverrides.start && isOutside(*endpointOverrides.start)) {
            request.endpointOverrides.start.reset();
        }
        std::erase_if(request.endpointOverrides.exits, isOutside);
        return request;
    }

    GridSpec grid{};
    GeneratorParameters parameters{};
    EndpointOverrides endpointOverrides{};
    std::optional<Maze> previousMaze{}; ///< Its locks are kept.
};

} // namespace mazewright
