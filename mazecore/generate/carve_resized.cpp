#include "mazecore/generate/carve_resized.h"

#include "mazecore/analyze/statistics.h"
#include "mazecore/edit/repair.h"
#include "mazecore/generate/generate.h"

namespace mazewright {

Maze carveNewCellsAfterResize(const ResizeResult& resizeResult, const Maze& originalMaze,
                              const GeneratorParameters& parameters, const Progress& progress) {
    Maze maze =
        regenerateCells(resizeResult.maze, resizeResult.newCells, true, parameters, {progress});
    const Progress finalProgress = progress.subrange(1, 1);
    if (computeStatistics(maze, finalProgress).regionCount > 1 &&
        computeStatistics(originalMaze, finalProgress).regionCount == 1) {
        for (const EdgeId edge : repairToPerfectMaze(maze, finalProgress).removedWalls) {
            maze.setWall(edge, false);
        }
    }
    return maze;
}

} // namespace mazewright
