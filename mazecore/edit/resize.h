#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

/// The number of columns or rows to add on each side, or to remove if negative. On a polar grid,
/// `bottom` is the number of outer rings.
struct ResizeMargins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// Whether the tiling maps onto itself when translated by `columnOffset` and `rowOffset`.
bool isTilingInvariantUnderOffset(const TilingKind& kind, int columnOffset, int rowOffset);

/// Throws if the new size is below 1 or over the limit, or if `margins.left` and `margins.top` do
/// not align with the tiling's period.
TilingPtr resizeTiling(const Tiling& tiling, const ResizeMargins& margins);

struct ResizeResult {
    Maze maze;
    BitSet newCells;
};

/// Keeps everything within the new bounds. New cells are fully walled, or masked if `maze` has a
/// mask.
ResizeResult resizeMaze(const Maze& maze, const ResizeMargins& margins,
                        const Progress& progress = {});

/// Copies the walls, locks, crossings and endpoints of `maze` to `targetGrid`, which has the same
/// tiling kind, translated by `offset`. Anything outside `targetGrid` is dropped, and an endpoint
/// without a corresponding cell moves to the nearest cell.
ResizeResult copyMazeToTargetGrid(const Maze& maze, const Grid& targetGrid, CellCoordinates offset,
                                  const Progress& progress = {});

} // namespace mazewright
