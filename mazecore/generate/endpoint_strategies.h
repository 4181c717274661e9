#pragma once

#include "mazecore/base/random.h"
#include "mazecore/model/maze.h"

namespace mazewright {

/// A strategy that selects the start and exit cells.
struct EndpointStrategy {
    static constexpr const char* parameterName = "ends";

    const char* name;
    const char* title;
    Endpoints (*selectEndpoints)(const Grid&, Random&);
    bool usesFarthestPair = false; ///< The endpoints move to the farthest pair after carving.
};

std::span<const EndpointStrategy> getEndpointStrategies();

/// The strategy name stored in `GeneratorParameters` when both endpoints were set manually.
inline constexpr const char* manualStrategyName = "placed";

} // namespace mazewright
