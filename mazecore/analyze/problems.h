#pragma once

#include "mazecore/model/maze.h"
#include "mazecore/trace/cell_state.h"

namespace mazewright {

struct MazeProblem {
    enum Kind { NoRoute, SealedArea, Loops, FreeWall };

    Kind kind;
    CellId cell;       ///< The location of the problem.
    uint32_t size = 0; ///< The number of cells, loops or wall segments, depending on `kind`.
    bool causedByLocks = false; ///< Locks prevent any generator or repair from fixing it.
};

struct ProblemReport {
    static constexpr size_t defaultMaxListedCount = 200;

    size_t maxListedPerKind = defaultMaxListedCount;
    std::vector<MazeProblem> listed; ///< Sorted by kind.
    size_t totalCount = 0;
    CellStates cellStates; ///< Sealed areas, and the cells that lie on loops.
    std::vector<EdgeId> freeWalls;

    void addProblem(const MazeProblem& problem);
    bool hasLockConflict() const {
        return std::ranges::any_of(listed, &MazeProblem::causedByLocks);
    }

private:
    std::array<size_t, 4> counts_{};
};

/// `findProblems` uses about 20 bytes per cell, too much to run after each edit of a larger maze.
inline constexpr uint32_t maxCheckedCellCount = 10'000'000;

ProblemReport findProblems(const Maze& maze, const Progress& progress = {},
                           size_t maxListedPerKind = ProblemReport::defaultMaxListedCount);

/// The untranslated message for `problem`: %1 is its cell and %2 its size.
const char* getProblemMessageTemplate(const MazeProblem& problem);

} // namespace mazewright
