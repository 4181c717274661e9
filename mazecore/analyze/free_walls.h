#pragma once

#include "mazecore/analyze/problems.h"

namespace mazewright {

/// Adds to `report` each group of walls not connected to the border. A bridge connects its posts.
void addFreeStandingWallsToReport(const Maze& maze, ProblemReport& report,
                                  const Progress& progress);

} // namespace mazewright
