#pragma once

#include "mazecore/generate/generation_context.h"

namespace mazewright {

/// Edges that keep their state (wall or passage) from `maze` during generation.
struct FixedEdges {
    Maze maze;
    BitSet edges;

    /// Fixes the locked edges of `maze`. Crossings with no locked edge are removed.
    static FixedEdges fromLocks(const Maze& maze);
    /// Fixes all edges except the unlocked, non-crossing ones between two of `cells` and, if
    /// `includeBoundary`, those on the boundary of `cells`.
    static FixedEdges fromEdgesOutsideCells(const Maze& maze, const BitSet& cells,
                                            bool includeBoundary);

    /// Excludes `edges` from carving and lists the open ones as fixed passages.
    CarvingEdgeConstraints toConstraints(const Progress& progress) const;
    /// All walls of `grid`, except fixed passages and openings. `grid` must have the cells of
    /// `maze`.
    BitSet createInitialWalls(const Grid& grid) const;
};

Maze removeUnlockedCrossings(const Maze& maze);

} // namespace mazewright
