#include "ui/editor/generation_controller.h"

#include "mazecore/generate/carve_resized.h"
#include "mazecore/generate/endpoint_strategies.h"
#include "mazecore/i18n/translate.h"
#include "ui/editor/editor.h"

#include <QRandomGenerator>

namespace mazewright {

GenerationController::GenerationController(Editor& editor)
    : editor_(editor), lastMaze_(editor.document().committedMaze()) {
    panelState_.spec = {GridSpec::fromGrid(lastMaze_.sharedGrid()),
                        lastMaze_.generatorParameters().value_or(GeneratorParameters())};
    connect(&editor.document(), &Document::stateChanged, this,
            &GenerationController::syncPanelStateFromDocument);
}

GenerationSpec GenerationController::createGenerationSpecFromPanelState() const {
    GenerationSpec spec = panelState_.spec;
    spec.grid.createTiling();
    spec.grid.mask.loadAndCacheMaskShape();
    if (panelState_.inputError) {
        throw Error(*panelState_.inputError);
    }
    spec.previousMaze = editor_.document().committedMaze();
    if (spec.parameters.endpointStrategy == manualStrategyName) {
        spec.endpointOverrides = EndpointOverrides::fromMaze(*spec.previousMaze);
    }
    return spec;
}

std::optional<GenerationSpec>
GenerationController::tryCreateSpecForNextGeneration(bool randomizesSeed) {
    if (randomizesSeed && !panelState_.keepsSeed) {
        setSeed(QRandomGenerator::global()->bounded(1'000'000'000));
    }
    try {
        return createGenerationSpecFromPanelState();
    } catch (const Error& error) {
        emit errorOccurred(translateMessage(error));
        return std::nullopt;
    }
}

void GenerationController::generateMaze() {
    if (const auto spec = tryCreateSpecForNextGeneration()) {
        startMazeGenerationTask(*spec, panelState_.isAnimated, tr("Generate"));
    }
}

void GenerationController::generateSelectedVariation(const GenerationSpec& spec) {
    setSeed(spec.parameters.seed);
    startMazeGenerationTask(spec, false, tr("Generate"));
}

void GenerationController::generateMazeAroundDrawnRoute(const Maze& maze,
                                                        const QString& description) {
    if (const auto nextSpec = tryCreateSpecForNextGeneration()) {
        GenerationSpec spec{GridSpec::fromGrid(maze.sharedGrid()), nextSpec->parameters,
                            EndpointOverrides::fromMaze(maze), maze};
        // The route is fixed, so difficulty and length targets do not apply.
        spec.parameters.difficulty.clear();
        spec.parameters.minRouteLength = spec.parameters.maxRouteLength = 0;
        setEndpointStrategy(manualStrategyName);
        startMazeGenerationTask(spec, panelState_.isAnimated, description);
    }
}

void GenerationController::regenerateSelectedCells() {
    if (const auto spec = tryCreateSpecForNextGeneration(); spec && editor_.selection()) {
        editor_.startBackgroundTask(
            tr("Generating"),
            [maze = editor_.document().committedMaze(), selection = editor_.selection(),
             parameters = spec->parameters](const TaskContext& task) {
                return regenerateCells(maze, selection->cells(), parameters, task.progress);
            },
            [this, isAnimated = panelState_.isAnimated](AlgorithmResult result) {
                editor_.commitGeneratedMaze(std::move(result), isAnimated, tr("Regenerate"));
            });
    }
}

void GenerationController::createBlankOrFullyWalledMaze(bool isWalled) {
    if (const auto spec = tryCreateSpecForNextGeneration()) {
        editor_.startBackgroundTask(
            tr("Making the grid"),
            [spec = *spec, isWalled](const TaskContext& task) {
                return createEmptyOrFullyWalledMaze(
                    spec.createRequestWithValidEndpoints(task.progress), isWalled, task.progress);
            },
            [this, isWalled](const Maze& maze) {
                lastMaze_ = maze;
                editor_.commitUndoableEdit({maze}, isWalled ? tr("Walled Grid") : tr("Blank Grid"));
            });
    }
}

void GenerationController::startMazeResizeTask(const ResizeMargins& margins, bool carvesNewCells) {
    if (const auto spec = tryCreateSpecForNextGeneration(false)) {
        editor_.startBackgroundEdit(
            tr("Resize"), [maze = editor_.document().committedMaze(), margins, carvesNewCells,
                           parameters = spec->parameters](const Progress& progress) {
                const ResizeResult result = resizeMaze(maze, margins, progress.subrange(0, 0.5));
                return EditResult{carvesNewCells
                                      ? carveNewCellsAfterResize(result, maze, parameters,
                                                                 progress.subrange(0.5, 1))
                                      : result.maze};
            });
    }
}

void GenerationController::startMazeGenerationTask(const GenerationSpec& spec, bool isAnimated,
                                                   const QString& description) {
    editor_.timeline().skipToEnd();
    editor_.startBackgroundTask(
        tr("Generating"),
        [this, spec](const TaskContext& task) {
            return runGeneratorAndRecordTrace(
                spec.createRequestWithValidEndpoints(task.progress), task.progress,
                [&](const Maze& partialMaze) {
                    task.post(
                        [this, partialMaze] { editor_.showPartiallyGeneratedMaze(partialMaze); });
                });
        },
        [this, isAnimated, description](AlgorithmResult result) {
            lastMaze_ = result.maze;
            if (result.targetError) {
                emit errorOccurred(translateMessage(*result.targetError));
            }
            editor_.setSelection(nullptr);
            editor_.commitGeneratedMaze(std::move(result), isAnimated, description);
        });
}

void GenerationController::setSeed(uint64_t seed) {
    panelState_.spec.parameters.seed = seed;
    emit seedChanged();
}

void GenerationController::setEndpointStrategy(const std::string& name) {
    panelState_.spec.parameters.endpointStrategy = name;
    emit endpointStrategyChanged();
}

void GenerationController::syncPanelStateFromDocument() {
    const Maze previousMaze = std::exchange(lastMaze_, editor_.document().committedMaze());
    const bool isSameGrid = lastMaze_.grid() == previousMaze.grid();
    if (!isSameGrid) {
        panelState_.spec.grid = GridSpec::fromGrid(lastMaze_.sharedGrid());
        emit gridChanged();
    }
    if (const auto& parameters = lastMaze_.generatorParameters();
        parameters && parameters != previousMaze.generatorParameters()) {
        panelState_.spec.parameters = *parameters;
        emit parametersChanged();
    } else if (isSameGrid && lastMaze_.endpoints() != previousMaze.endpoints()) {
        // Undoing back to the endpoints that a strategy gave restores the strategy too.
        if (endpointsBeforeMove_ && endpointsBeforeMove_->first == lastMaze_.endpoints()) {
            setEndpointStrategy(endpointsBeforeMove_->second);
        } else if (panelState_.spec.parameters.endpointStrategy != manualStrategyName) {
            endpointsBeforeMove_ = {previousMaze.endpoints(),
                                    panelState_.spec.parameters.endpointStrategy};
            setEndpointStrategy(manualStrategyName);
        }
    }
}

} // namespace mazewright
