#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

struct RepairResult {
    Maze maze;
    std::vector<EdgeId> removedWalls{};
    std::vector<EdgeId> addedWalls{};
    bool blockedByLocks =
        false; ///< Locks prevented a full repair; `maze` is the closest result that they allow.
};

/// Removes the minimum number of walls that connects the start to an exit.
RepairResult removeFewestWallsToMakeSolvable(const Maze& maze, const Progress& progress = {});

/// Removes one wall per disconnected region and adds one per loop, which is the minimum number of
/// changes. The shortest route stays open.
RepairResult repairToPerfectMaze(const Maze& maze, const Progress& progress = {});

struct RepairFunctionEntry {
    static constexpr const char* parameterName = "goal";

    const char* name;
    RepairResult (*repair)(const Maze&, const Progress&);
};

inline constexpr std::array repairGoals{
    RepairFunctionEntry{"perfect", repairToPerfectMaze},
    RepairFunctionEntry{"solvable", removeFewestWallsToMakeSolvable}};

} // namespace mazewright
