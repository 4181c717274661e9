#pragma once

#include "mazecore/graph/search_context.h"

namespace mazewright {

/// Each cell's distance to the nearest exit, modulo 3, which suffices to follow a shortest path.
class ExitDistanceField {
public:
    explicit ExitDistanceField(const Maze& maze, const Progress& progress = {});

    /// The first `maxCellCount` cells of a shortest path, starting at `from`; empty if none exists.
    CellPath findPathToExit(CellId from, size_t maxCellCount = SIZE_MAX) const;
    /// The distance from the start to the nearest exit; nullopt if there is no route.
    std::optional<uint32_t> shortestRouteStepCount() const { return shortestRouteStepCount_; }

private:
    Maze maze_;
    std::vector<uint8_t> distanceCodes_; ///< Distance % 3 + 1 for each cell; 0 if unreachable.
    std::optional<uint32_t> shortestRouteStepCount_;
};

} // namespace mazewright
