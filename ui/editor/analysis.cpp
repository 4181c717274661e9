#include "ui/editor/analysis.h"

#include "mazecore/analyze/distances.h"
#include "mazecore/solve/solvers.h"

namespace mazewright {

namespace {

/// Up to this cell count a search takes well under 1 ms, so it runs on the GUI thread.
constexpr uint32_t maxSynchronousCellCount = 10'000;
constexpr size_t maxSmallEditWallCount = 64;

} // namespace

Analysis::Analysis(const Maze& maze) : maze_(maze) {
    restartAnalysis();
}

void Analysis::setMaze(const Maze& maze) {
    const bool isSameGrid = maze.sharedGrid() == maze_.sharedGrid();
    const auto changedWalls =
        isSameGrid ? maze.walls().findDifferingBitIndices(maze_.walls(), maxSmallEditWallCount)
                   : std::nullopt;
    if (changedWalls && changedWalls->empty() && maze.endpoints() == maze_.endpoints() &&
        maze.lockedEdgeMask() == maze_.lockedEdgeMask()) {
        return;
    }
    if (!changedWalls) {
        route_ = nullptr;
        heatMapStates_ = nullptr;
        problemReport_ = nullptr;
        difficulty_.reset();
    }
    maze_ = maze;
    restartAnalysis();
}

void Analysis::setHeatMapEnabled(bool enabled) {
    isHeatMapEnabled_ = enabled;
    heatMapStates_ = nullptr;
    restartAnalysis();
    emit resultsChanged();
}

void Analysis::restartAnalysis() {
    statistics_.reset();
    isRouteUpToDate_ = maze_.grid().cellCount() <= maxSynchronousCellCount;
    if (isRouteUpToDate_) {
        route_ = makeRouteGeometry(maze_, shortestRoute(maze_));
    }
    taskRunner_.cancelAllAndEnqueue(
        [this, maze = maze_, cachedRoute = isRouteUpToDate_ ? std::optional(route_) : std::nullopt,
         needsHeatMap = isHeatMapEnabled_](const TaskContext& task) {
            const auto publishResult = [&](auto member, const auto& value) {
                task.post([this, member, value] {
                    this->*member = value;
                    isRouteUpToDate_ = true;
                    emit resultsChanged();
                });
            };
            const RouteGeometryPtr route =
                cachedRoute
                    ? *cachedRoute
                    : makeRouteGeometry(maze, shortestRoute(maze, task.progress), task.progress);
            publishResult(&Analysis::route_, route);
            if (maze.grid().cellCount() <= maxCheckedCellCount) {
                publishResult(&Analysis::problemReport_, std::make_shared<const ProblemReport>(
                                                             findProblems(maze, task.progress)));
            }
            if (needsHeatMap) {
                publishResult(&Analysis::heatMapStates_,
                              std::make_shared<const CellStates>(
                                  computeDistanceFromStartHeatMap(maze, task.progress)));
            }
            return std::pair{
                computeStatistics(maze, task.progress),
                route ? std::optional(rateDifficulty(maze, route->cells(), task.progress))
                      : std::nullopt};
        },
        [this](const auto& results) {
            std::tie(statistics_, difficulty_) = results;
            emit resultsChanged();
        });
}

} // namespace mazewright
