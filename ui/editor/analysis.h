#pragma once

#include "mazecore/analyze/difficulty.h"
#include "mazecore/analyze/problems.h"
#include "mazecore/analyze/statistics.h"
#include "mazecore/geometry/scene.h"
#include "ui/jobs/task_runner.h"

namespace mazewright {

/// Computes a maze's route, problems, statistics and heat map on a worker thread.
class Analysis : public QObject {
    Q_OBJECT
public:
    explicit Analysis(const Maze& maze);

    void setMaze(const Maze& maze);
    void setHeatMapEnabled(bool enabled);

    /// Whether `route()` was computed for the current maze. After a small edit the previous route
    /// is kept until the new one is ready, to avoid flicker.
    bool isRouteUpToDate() const { return isRouteUpToDate_; }
    /// Null if the maze has no route.
    const RouteGeometryPtr& route() const { return route_; }
    const std::shared_ptr<const CellStates>& heatMapCellStates() const { return heatMapStates_; }
    /// Empty until computed.
    const std::optional<MazeStatistics>& statistics() const { return statistics_; }
    const std::optional<DifficultyRating>& difficulty() const { return difficulty_; }
    /// Null until computed, and if the maze is too large to check. Like `route()`, briefly stale
    /// after a small edit.
    const std::shared_ptr<const ProblemReport>& problemReport() const { return problemReport_; }

signals:
    void resultsChanged();

private:
    void restartAnalysis();

    Maze maze_;
    bool isHeatMapEnabled_ = false;
    bool isRouteUpToDate_ = false;
    RouteGeometryPtr route_;
    std::shared_ptr<const CellStates> heatMapStates_;
    std::optional<MazeStatistics> statistics_;
    std::optional<DifficultyRating> difficulty_;
    std::shared_ptr<const ProblemReport> problemReport_;
    TaskRunner taskRunner_;
};

} // namespace mazewright
