#include "ui/editor/editor.h"

#include "mazecore/generate/endpoint_strategies.h"

namespace mazewright {

Editor::Editor(const Maze& initialMaze)
    : document_(initialMaze), analysis_(initialMaze), viewModel_({initialMaze, analysis_.route()}),
      generationController_(*this) {
    connect(&document_, &Document::mazeChanged, this, &Editor::onMazeChanged);
    connect(&analysis_, &Analysis::resultsChanged, this, [this] {
        updateScene();
        if (analysis_.statistics() && std::exchange(mustReportLocks_, false) &&
            analysis_.problemReport() && analysis_.problemReport()->hasLockConflict()) {
            emit statusMessage(
                tr("Locks keep a loop or a sealed area in place. The Check tab shows where."));
        }
    });
    connect(&timeline_, &Timeline::stateChanged, this, [this] {
        if (replay_) {
            replay_->seek(timeline_.currentStepIndex());
        }
        if (!isPlaying() && !std::holds_alternative<GenerationPreviewMode>(mode_)) {
            setMode(getReplayOrEditingMode());
        }
        emit replayChanged();
    });
    connect(&taskRunner_, &TaskRunner::busyChanged, this, [this] {
        if (std::holds_alternative<GenerationPreviewMode>(mode_)) {
            setMode(getReplayOrEditingMode());
        }
    });
}

void Editor::commitUndoableEdit(EditResult result, const QString& description) {
    DocumentContent content = document_.content();
    content.maze = std::move(result.maze);
    if (std::holds_alternative<GenerationPreviewMode>(mode_)) {
        mode_ = getReplayOrEditingMode();
    }
    document_.pushUndoableChange(std::move(content), description);
    if (result.selection) {
        setSelection(*result.selection);
    }
    updateScene();
}

void Editor::startBackgroundEdit(const QString& description, BackgroundEditOperation work,
                                 std::function<void()> onCommitted) {
    if (isBusy() || isPlaying()) {
        return;
    }
    stopReplay();
    startBackgroundTask(
        description,
        [work = std::move(work)](const TaskContext& task) { return work(task.progress); },
        [this, description, onCommitted = std::move(onCommitted)](EditResult result) {
            commitUndoableEdit(std::move(result), description);
            if (onCommitted) {
                onCommitted();
            }
        });
}

void Editor::setSelection(SelectionPtr selection) {
    selection_ = std::move(selection);
    selectionGrid_ = selection_ ? document_.maze().sharedGrid() : nullptr;
    viewModel_.setOverlay(OverlayLayerId::Selection,
                          selection_
                              ? FloorOverlayList{{selection_->floor(), selection_->outlineCurves()}}
                              : FloorOverlayList());
    emit selectionChanged();
}

void Editor::showPartiallyGeneratedMaze(Maze partialMaze) {
    if (!isPlaying()) {
        setMode(GenerationPreviewMode{std::move(partialMaze)});
    }
}

void Editor::startSolver(const SolverRegistryEntry& solver, bool animate) {
    startBackgroundTask(
        tr("Solving"),
        [maze = document_.committedMaze(), &solver](const TaskContext& task) {
            return runSolverAndRecordTrace(maze, solver, task.progress);
        },
        [this, animate](AlgorithmResult result) {
            loadReplayIntoTimeline(std::move(result), animate);
        });
}

void Editor::commitGeneratedMaze(AlgorithmResult result, bool animate, const QString& description) {
    commitUndoableEdit({result.maze}, description);
    // Report only once per set of locks, since a locked room is an intentional loop.
    mustReportLocks_ =
        result.maze.hasLockedEdges() &&
        std::exchange(reportedLocks_, result.maze.lockedEdgeMask()) != result.maze.lockedEdgeMask();
    loadReplayIntoTimeline(std::move(result), animate);
}

void Editor::loadReplayIntoTimeline(AlgorithmResult result, bool animate) {
    if (!result.isSolver) {
        lastGeneration_ = result;
    }
    replay_.emplace(std::move(result));
    timeline_.setLastStepIndexAndSkipToEnd(replay_->lastStepIndex());
    if (animate) {
        timeline_.play();
    }
}

void Editor::stopReplay() {
    replay_ && replay_->result().isSolver ? resetReplayToLastGeneration() : timeline_.skipToEnd();
}

void Editor::resetReplayToLastGeneration() {
    replay_.reset();
    if (lastGeneration_ && lastGeneration_->maze == document_.maze()) {
        replay_.emplace(*lastGeneration_);
    }
    timeline_.setLastStepIndexAndSkipToEnd(replay_ ? replay_->lastStepIndex() : 0);
}

void Editor::startRebuildingGenerationTrace() {
    const Maze& maze = document_.committedMaze();
    if (!maze.generatorParameters() || !isGridSmallEnoughToTrace(maze.grid())) {
        return;
    }
    const bool hasManualEndpoints =
        maze.generatorParameters()->endpointStrategy == manualStrategyName;
    traceTaskRunner_.cancelAllAndEnqueue(
        [request = MazeGenerationRequest{maze.sharedGrid(), *maze.generatorParameters(),
                                         hasManualEndpoints ? EndpointOverrides::fromMaze(maze)
                                                            : EndpointOverrides(),
                                         maze}](const TaskContext& task) {
            return runGeneratorAndRecordTrace(request, task.progress);
        },
        [this](AlgorithmResult result) {
            if (!replay_ && result.maze == document_.maze()) {
                loadReplayIntoTimeline(std::move(result), false);
            }
        });
}

void Editor::setRouteTemporarilyHidden(bool suppressed) {
    if (std::exchange(isRouteTemporarilyHidden_, suppressed) != suppressed) {
        updateScene();
    }
}

void Editor::setGameplayScene(std::optional<Scene> scene) {
    setMode(scene ? GameplayMode{std::move(*scene)} : getReplayOrEditingMode());
}

void Editor::setProblemsVisible(bool visible) {
    if (std::exchange(areProblemsVisible_, visible) != visible) {
        updateScene();
    }
}

void Editor::setRouteVisible(bool visible) {
    isRouteVisible_ = visible;
    updateScene();
}

void Editor::onMazeChanged() {
    analysis_.setMaze(document_.maze());
    traceTaskRunner_.cancelAllTasks();
    if (const Grid& grid = document_.maze().grid();
        selection_ && !(grid.tiling().hasSameKindAndSize(selectionGrid_->tiling()) &&
                        grid.cells() == selectionGrid_->cells())) {
        setSelection(nullptr);
    }
    resetReplayToLastGeneration();
    updateScene();
}

Editor::Mode Editor::getReplayOrEditingMode() const {
    return replay_ && replay_->shouldShowAlgorithmTrace() ? Mode(AlgorithmReplayMode())
                                                          : Mode(EditingMode());
}

void Editor::setMode(Mode mode) {
    mode_ = std::move(mode);
    updateScene();
}

Scene Editor::createSceneForCurrentMode() const {
    if (const auto* playing = std::get_if<GameplayMode>(&mode_)) {
        return playing->scene;
    }
    if (const auto* previewing = std::get_if<GenerationPreviewMode>(&mode_)) {
        return {previewing->partialMaze};
    }
    if (std::holds_alternative<AlgorithmReplayMode>(mode_)) {
        return replay_->createScene();
    }
    std::shared_ptr<const CellStates> cellStates = analysis_.heatMapCellStates();
    if (const auto& problems = analysis_.problemReport();
        areProblemsVisible_ && problems && problems->totalCount > 0) {
        cellStates = {problems, &problems->cellStates};
    }
    return {document_.maze(),
            isRouteVisible_ && !isRouteTemporarilyHidden_ ? analysis_.route() : nullptr,
            cellStates};
}

} // namespace mazewright
