#pragma once

#include "mazecore/edit/edit_result.h"
#include "ui/document/document.h"
#include "ui/editor/algorithm_result.h"
#include "ui/editor/analysis.h"
#include "ui/editor/generation_controller.h"
#include "ui/editor/timeline.h"
#include "ui/editor/view_model.h"

#include <variant>

namespace mazewright {

/// Editor state and logic, without widgets. Runs the tasks that replace the maze, and selects the
/// view model's scene: the document, a replay, or a generation preview.
class Editor : public QObject {
    Q_OBJECT
public:
    // Display modes. A generation task is previewed unless a game is running.
    struct EditingMode {};
    struct GenerationPreviewMode {
        Maze partialMaze;
    };
    struct AlgorithmReplayMode {};
    struct GameplayMode {
        Scene scene;
    };
    using Mode =
        std::variant<EditingMode, GenerationPreviewMode, AlgorithmReplayMode, GameplayMode>;

    explicit Editor(const Maze& initialMaze);

    Document& document() { return document_; }
    Analysis& analysis() { return analysis_; }
    ViewModel& viewModel() { return viewModel_; }
    Timeline& timeline() { return timeline_; }
    GenerationController& generationController() { return generationController_; }
    TaskRunner& taskRunner() { return taskRunner_; }
    const QString& currentTaskLabel() const { return currentTaskLabel_; }
    /// Null if no replay is loaded.
    const AlgorithmReplay* replay() const { return replay_ ? &*replay_ : nullptr; }

    /// True while a task is running; editing is then disabled.
    bool isBusy() const { return taskRunner_.isBusy(); }
    template <typename Work, typename Callback>
    void startBackgroundTask(const QString& name, Work work, Callback onFinished) {
        currentTaskLabel_ = name;
        document_.discardDraftMaze();
        taskRunner_.cancelAllAndEnqueue(std::move(work), std::move(onFinished));
    }

    /// Applies `result` as one undo step and updates the view model. All edits go through this.
    void commitUndoableEdit(EditResult result, const QString& description);
    /// Runs `work` as a task, commits its result, and then calls `onCommitted`.
    void startBackgroundEdit(const QString& description, BackgroundEditOperation work,
                             std::function<void()> onCommitted = {});
    /// Null if nothing is selected.
    const SelectionPtr& selection() const { return selection_; }
    void setSelection(SelectionPtr selection);

    /// Shows `partialMaze` while the running task is still generating it.
    void showPartiallyGeneratedMaze(Maze partialMaze);
    void startSolver(const SolverRegistryEntry& solver, bool animate);
    /// Commits `result.maze` as one undo step, and loads its trace into the timeline.
    void commitGeneratedMaze(AlgorithmResult result, bool animate, const QString& description);
    /// Loads the trace of `result` into the timeline. `result.maze` must be the document's maze.
    void loadReplayIntoTimeline(AlgorithmResult result, bool animate);
    /// Ends the replay and shows the document.
    void stopReplay();
    /// Regenerates the document's maze from its stored parameters, and loads the trace if the
    /// result is identical.
    void startRebuildingGenerationTrace();
    void setRouteVisible(bool visible);
    /// Hides the route temporarily, overriding `setRouteVisible`.
    void setRouteTemporarilyHidden(bool suppressed);
    /// While `scene` is set, it is shown instead of the document and editing is disabled.
    void setGameplayScene(std::optional<Scene> scene);
    bool isPlaying() const { return std::holds_alternative<GameplayMode>(mode_); }
    void setProblemsVisible(bool visible);

signals:

    void replayChanged();
    void selectionChanged();
    /// Text for the status bar.
    void statusMessage(const QString& message);

private:
    void onMazeChanged();
    void resetReplayToLastGeneration();
    /// `AlgorithmReplayMode` while the replay has a trace to show, otherwise `EditingMode`.
    Mode getReplayOrEditingMode() const;
    void setMode(Mode mode);
    Scene createSceneForCurrentMode() const;
    void updateScene() { viewModel_.setScene(createSceneForCurrentMode()); }

    Document document_;
    Analysis analysis_;
    ViewModel viewModel_;
    Timeline timeline_;
    std::optional<AlgorithmReplay> replay_;
    Mode mode_;
    std::optional<AlgorithmResult>
        lastGeneration_; ///< Replayed again when undo or redo restores its maze.
    SelectionPtr selection_;
    GridPtr selectionGrid_;
    bool isRouteVisible_ = true;
    bool isRouteTemporarilyHidden_ = false;
    bool areProblemsVisible_ = false;
    bool mustReportLocks_ = false;
    PagedBits reportedLocks_;
    QString currentTaskLabel_;
    GenerationController generationController_;
    TaskRunner taskRunner_;
    TaskRunner traceTaskRunner_;
};

} // namespace mazewright
