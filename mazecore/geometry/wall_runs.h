#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

/// The walls of the cells whose centers are in `area`, with collinear ones merged into runs. Areas
/// that partition a floor yield every wall exactly once.
std::vector<Curve> computeMergedWallCurves(const Maze& maze, int floor, const Rect& area);

/// The edges between cells near `area`, walled or not; if `includeMasked`, also of masked cells.
std::vector<Curve> computeGridLines(const Grid& grid, const Rect& area, bool includeMasked);

/// The corners of a square grid that no wall touches, as zero-length curves.
std::vector<Curve> findCornersWithoutWalls(const Maze& maze, int floor, const Rect& area);

/// The curve of `edge`, or the cell outline if it is a stair edge.
std::vector<Curve> computeEdgeCurves(const Grid& grid, EdgeId edge);

/// A cell's sides, in order.
std::vector<Curve> computeCellOutline(const Grid& grid, CellId cell);

/// Like `computeMergedWallCurves`, but with one curve per edge.
std::vector<Curve> computeUnmergedWallCurves(const Maze& maze, int floor, const Rect& area);
/// Merges segments that are adjacent on the same line or circle.
std::vector<Curve> mergeContiguousCurves(const std::vector<Curve>& segments);

} // namespace mazewright
