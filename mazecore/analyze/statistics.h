#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

struct MazeStatistics {
    uint32_t cellCount = 0;
    uint32_t passageCount = 0;
    uint32_t regionCount = 0;
    uint32_t deadEndCount = 0;  ///< Cells with exactly one passage.
    uint32_t junctionCount = 0; ///< Cells with three or more.

    uint32_t loopCount() const { return passageCount + regionCount - cellCount; }
    bool isPerfect() const { return regionCount == 1 && loopCount() == 0; }
};

MazeStatistics computeStatistics(const Maze& maze, const Progress& progress = {});

} // namespace mazewright
