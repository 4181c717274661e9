#pragma once

#include "mazecore/model/maze.h"
#include "mazecore/trace/cell_state.h"
#include "mazecore/trace/step_type.h"

namespace mazewright {

/// The recorded steps of an algorithm. Each change is an XOR, so applying the same range of changes
/// seeks either forward or backward.
struct Trace {
    struct WallOrCellStateDelta {
        uint32_t id : 24; ///< A `CellId`, or an `EdgeId` if `stateXor` is 0.
        uint32_t stateXor : 8;
    };
    struct Step {
        uint32_t changesEnd;
        uint32_t cell : 24;
        uint32_t type : 8;
    };

    PagedBits initialWalls;
    CellStates initialCellStates;
    std::vector<WallOrCellStateDelta> changes;
    std::vector<Step> steps; ///< Step 0 is the initial state.
    /// Exceeds the number of stored steps if the trace reached its memory limit.
    size_t executedStepCount = 0;

    size_t lastStepIndex() const { return steps.size() - 1; }
};

using TracePtr = std::shared_ptr<const Trace>;

/// Whether a grid is small enough for its steps to be recorded.
inline bool isGridSmallEnoughToTrace(const Grid& grid) {
    return grid.cellCount() <= 1'100'000 && grid.edgeCount() < (1 << 24);
}

} // namespace mazewright
