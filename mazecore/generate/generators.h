#pragma once

#include "mazecore/model/maze.h"
#include "mazecore/trace/cell_state.h"

namespace mazewright {

struct EndpointStrategy;
struct GenerationContext;

struct MazeGenerator {
    static constexpr const char* parameterName = "algorithm";

    enum Trait {
        RowBased = 1,     ///< Produces a perfect maze unaided only on a full square grid.
        Disconnected = 2, ///< May leave cells unreachable.
        RandomWalk = 4,   ///< Run time is quadratic in the longest side.
        RequiresPreviousRowNeighbor = 8, ///< Every cell needs a neighbor in the previous row.
        UsesCellSelectionPolicy = 16,
    };

    const char* name;
    const char* title;
    const char* explanation;
    void (*carve)(GenerationContext&);
    std::vector<CellStateLegendEntry> legend;
    int traits = 0;

    bool hasTrait(Trait trait) const { return (traits & trait) != 0; }
    /// The reason why the generator does not support the argument, or null if it does.
    const char* findIncompatibilityReason(const TilingKind& kind, int columnCount,
                                          int rowCount) const;
    const char* findIncompatibilityReason(const EndpointStrategy& strategy) const;
};

std::span<const MazeGenerator> getMazeGenerators();

/// The reason why `kind` does not support weaving, or null if it does.
const char* findWeaveIncompatibilityReason(const TilingKind& kind);

/// Probabilities with which the growing tree algorithm selects the newest or the oldest active
/// cell. With the remaining probability it selects a random one.
struct GrowingTreeSelectionPolicy {
    static constexpr const char* parameterName = "pick";

    const char* name;
    const char* title;
    uint32_t newestPercent;
    uint32_t oldestPercent;
};

std::span<const GrowingTreeSelectionPolicy> getGrowingTreeSelectionPolicies();

} // namespace mazewright
