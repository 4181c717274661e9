#pragma once

#include <cstdint>
#include <string>

namespace mazewright {

/// The inputs of maze generation. Equal parameters on the same grid give the same maze.
struct GeneratorParameters {
    std::string algorithm = "backtracker";
    uint64_t seed = 0;
    std::string endpointStrategy = "corners";
    std::string cellSelectionPolicy = "mixed"; ///< Used only by the growing tree algorithm.
    int bias = 0;  ///< From -100 for vertical runs to 100 for horizontal ones.
    int weave = 0; ///< Probability, in percent, that an eligible cell becomes a crossing.
    int braid = 0; ///< Percentage of dead ends to open.
    std::string difficulty{}; ///< Target difficulty level; empty for none.
    int minRouteLength = 0;   ///< Target range of the route length; none if `maxRouteLength` is 0.
    int maxRouteLength = 0;

    bool hasDifficultyOrLengthTarget() const { return !difficulty.empty() || maxRouteLength > 0; }
    bool operator==(const GeneratorParameters&) const = default;
};

} // namespace mazewright
