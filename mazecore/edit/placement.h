#pragma once

#include "mazecore/base/isometry.h"
#include "mazecore/edit/edit_result.h"

namespace mazewright {

/// Walls to paste or move: a selection, and a snapshot of its maze at the time of copying.
struct SelectionWithSourceMaze {
    Maze source;
    SelectionPtr selection;
};

/// The side with this `midpoint`, among the sides of the cell that contains `interiorPoint`.
std::optional<Link> findSideByMidpoint(const Grid& grid, int floor, Point interiorPoint,
                                       Point midpoint);

/// The isometry nearest to `requested` that maps the cells of `copied` exactly onto cells of
/// `grid`; nullopt if the tiling allows none. On a polar grid, cells never leave their ring.
std::optional<Isometry> snapSelectionTransformToGrid(const SelectionWithSourceMaze& copied,
                                                     const Grid& grid, const Isometry& requested);

/// The smallest rotation, in radians, that maps the tiling onto itself.
double computeSymmetryRotationRadians(const TilingKind& kind);

/// Writes the walls of `copied` to `floor`, using a `transform` from
/// `snapSelectionTransformToGrid`. The border, crossings and locked walls are unchanged, and walls
/// mapped outside the maze are skipped.
EditResult pasteCopiedWalls(Maze maze, int floor, const SelectionWithSourceMaze& copied,
                            const Isometry& transform, const Progress& progress = {});

/// Moves `copied` within its source maze, and clears the walls at its original position.
EditResult moveSelectedWalls(const SelectionWithSourceMaze& copied, const Isometry& transform,
                             const Progress& progress = {});

/// Snaps the reflection or rotation `linear`, applied about the center of the selection, or on a
/// polar grid about the origin.
std::optional<Isometry> snapTransformAboutSelectionCenter(const SelectionWithSourceMaze& copied,
                                                          const Isometry& linear);

/// The reflection about the grid's center that maps it onto itself; nullopt if the tiling has no
/// such symmetry in this direction.
std::optional<Isometry> findGridMirrorTransform(const Grid& grid, bool horizontal);

/// The edge that `transform` maps `edge` to; nullopt if there is none.
std::optional<EdgeId> findEdgeAfterTransform(const Grid& grid, EdgeId edge,
                                             const Isometry& transform);

} // namespace mazewright
