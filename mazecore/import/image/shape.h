#pragma once

#include "mazecore/import/import_result.h"

namespace mazewright {

/// Returns the cells inside the outer wall, or an empty mask if the maze fills its rectangle.
BitSet computeShapeMaskFromWalls(const SquareMazeBuilder& walls);
/// Adds walls to each border side that has none, as after a tight crop. Returns the number of sides
/// restored.
int addWallsToMissingBorderSides(SquareMazeBuilder& walls);
/// The fraction of border edges that are walls.
double computeClosedBorderFraction(const Maze& maze);

/// For each side, clockwise from the top: whether its outermost row or column is only the gap
/// between the maze and an enclosing frame.
std::array<bool, 4> detectSidesWithOuterFrameGap(const SquareMazeBuilder& walls);

/// Whether `walls` represents a maze with half as many columns and rows and with strokes through
/// its cell centers.
bool isGridOversampled(const SquareMazeBuilder& walls);

} // namespace mazewright
