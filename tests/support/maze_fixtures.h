#pragma once

#include "mazecore/base/random.h"
#include "mazecore/edit/selection.h"
#include "mazecore/generate/generate.h"
#include "mazecore/solve/solvers.h"

#include <QByteArray>
#include <QString>

#include <functional>

namespace mazewright {

Maze generateTestMaze(const char* tiling, int columns, int rows,
                      const char* algorithm = "backtracker", uint64_t seed = 1);

/// Five mazes per tiling: plain, masked, woven, with two floors, and with all of these plus
/// braiding.
std::vector<Maze> createTestMazesForEachTiling(uint64_t seed);

CellId pickRandomCell(const Grid& grid, Random& random);
/// Selects the cells of a random rectangle or triangle. The selection is never empty.
SelectionPtr createRandomPolygonSelection(const Grid& grid, Random& random);

/// Toggles `wallCount` distinct random edges.
Maze toggleRandomWalls(Maze maze, int wallCount, uint64_t seed);

/// Whether `path` leads from the start to an exit through passages, with no repeated cell.
bool isSimplePathFromStartToExit(const Maze& maze, const CellPath& path);

/// The message of the Error that `action` throws, or an empty string if it does not throw.
QString captureThrownErrorMessage(const std::function<void()>& action);

/// Formats the grid and generator parameters of `maze` for an assertion message.
QByteArray formatGridAndGeneratorParameters(const Maze& maze);

} // namespace mazewright
