#include "ui/editor/algorithm_result.h"

#include "mazecore/base/name_lookup.h"
#include "mazecore/generate/generators.h"
#include "mazecore/generate/target_search.h"
#include "mazecore/i18n/translate.h"

#include <QCoreApplication>

namespace mazewright {

AlgorithmResult runGeneratorAndRecordTrace(const MazeGenerationRequest& request,
                                           const Progress& progress,
                                           std::function<void(Maze)> onPreview) {
    const MazeGenerator& generator =
        findEntryByNameOrThrow(getMazeGenerators(), request.parameters.algorithm);
    Recorder recorder;
    Maze maze = generate(request, {progress, &recorder, std::move(onPreview)});
    AlgorithmResult result{std::move(maze), recorder.trace(), generator.title, generator.legend};
    result.targetError = findUnmetGenerationTargetError(result.maze, progress.subrange(1, 1));
    return result;
}

AlgorithmResult regenerateCells(const Maze& maze, const BitSet& cells,
                                const GeneratorParameters& parameters, const Progress& progress) {
    const MazeGenerator& generator =
        findEntryByNameOrThrow(getMazeGenerators(), parameters.algorithm);
    Recorder recorder;
    Maze regenerated = regenerateCells(maze, cells, false, parameters, {progress, &recorder});
    return {std::move(regenerated), recorder.trace(), generator.title, generator.legend};
}

AlgorithmResult runSolverAndRecordTrace(const Maze& maze, const SolverRegistryEntry& solver,
                                        const Progress& progress) {
    Recorder recorder;
    SolverResult solution = solveMaze({maze, progress, &recorder}, solver);
    return {maze,           recorder.trace(),
            solver.title,   solver.legend,
            true,           makeRouteGeometry(maze, std::move(solution.path), progress),
            solution.reason};
}

void AlgorithmReplay::seek(size_t step) {
    if (!playhead_ && result_.trace && (result_.isSolver || step < lastStepIndex())) {
        playhead_.emplace(result_.trace);
    }
    if (playhead_) {
        playhead_->seek(step);
    }
}

Scene AlgorithmReplay::createScene() const {
    const Scene finalScene{result_.maze, result_.route};
    return playhead_ && shouldShowAlgorithmTrace()
               ? createSceneAtPlaybackStep(*playhead_, finalScene)
               : finalScene;
}

QString AlgorithmReplay::formatCurrentStepCaption() const {
    if (!isAtEnd()) {
        const QString cellLabel = playhead_->currentCell() == noCell
                                      ? QString()
                                      : QString::fromStdString(cellName(
                                            result_.maze.grid().placeOf(playhead_->currentCell())));
        return translateMessage(getStepCaptionTemplate(playhead_->stepType()))
            .replace("%1", cellLabel);
    }
    if (result_.failureReason != nullptr) {
        return translateMessage(result_.failureReason);
    }
    if (result_.route) {
        return QCoreApplication::translate("Replay", "Found a route of %Ln cell(s).", nullptr,
                                           int(result_.route->cells().size()));
    }
    return result_.trace
               ? translateMessage(getStepCaptionTemplate(StepType::Finish))
               : QCoreApplication::translate(
                     "Replay",
                     "Finished. Steps are recorded for mazes of up to about a million cells.");
}

} // namespace mazewright
