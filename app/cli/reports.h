#pragma once

#include "mazecore/analyze/problems.h"
#include "mazecore/file/buffered_writer.h"

namespace mazewright {

std::string formatMazeProblemMessage(const MazeProblem& problem, const Grid& grid);
/// Prints the problem count and one line for each of the first 20 problems.
void printMazeProblemList(BufferedWriter& out, const Maze& maze);

/// Prints to standard error the problems that locks prevent from being repaired.
void warnAboutLockedEdgeProblems(const Maze& maze);

} // namespace mazewright
