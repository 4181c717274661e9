#include "ui/replay/compare_pane.h"

#include "mazecore/generate/generators.h"
#include "ui/view2d/view_2d.h"

namespace mazewright {

namespace {

struct AlgorithmResultWithMetrics {
    AlgorithmResult result;
    QStringList metrics;
};

QString formatLocalizedCount(size_t count) {
    return QLocale().toString(qulonglong(count));
}

QString formatCountWithPercentage(size_t count, size_t total) {
    return QString("%1 (%L2%)")
        .arg(formatLocalizedCount(count))
        .arg(100.0 * double(count) / double(total), 0, 'f', 1);
}

AlgorithmResultWithMetrics runGeneratorAndFormatMetrics(const GenerationSpec& spec,
                                                        const Progress& progress) {
    AlgorithmResult result =
        runGeneratorAndRecordTrace(spec.createRequestWithValidEndpoints(progress), progress);
    const MazeStatistics statistics = computeStatistics(result.maze, progress);
    QStringList metrics{result.trace ? formatLocalizedCount(result.trace->executedStepCount) : "–",
                        formatCountWithPercentage(statistics.deadEndCount, statistics.cellCount),
                        formatCountWithPercentage(statistics.junctionCount, statistics.cellCount),
                        formatLocalizedCount(shortestRoute(result.maze, progress).size())};
    return {std::move(result), metrics};
}

AlgorithmResultWithMetrics runSolverAndFormatMetrics(const Maze& maze,
                                                     const SolverRegistryEntry& solver,
                                                     const Progress& progress) {
    AlgorithmResult result = runSolverAndRecordTrace(maze, solver, progress);
    QStringList metrics{"–", "–",
                        result.route ? formatLocalizedCount(result.route->cells().size()) : "–"};
    if (result.trace) {
        BitSet visited(maze.grid().cellIdCount());
        visited.set(maze.start());
        for (const Trace::Step step : result.trace->steps) {
            visited.assign(step.cell, step.cell != noCell);
        }
        metrics[0] = formatLocalizedCount(result.trace->executedStepCount);
        metrics[1] = result.trace->executedStepCount == result.trace->lastStepIndex()
                         ? formatCountWithPercentage(visited.count(), maze.grid().cellCount())
                         : "–";
    }
    const size_t shortestLength = shortestRoute(maze, progress).size();
    if (!result.route) {
        metrics += shortestLength == 0 ? ComparePane::tr("No route") : ComparePane::tr("Gave up");
    } else {
        const auto extraCellCount = int(result.route->cells().size() - shortestLength);
        metrics += extraCellCount == 0
                       ? ComparePane::tr("Shortest")
                       : ComparePane::tr("%Ln cell(s) longer", nullptr, extraCellCount);
    }
    return {std::move(result), metrics};
}

} // namespace

ComparePane::ComparePane(const Maze& maze)
    : maze_(maze), viewModel_({maze}), algorithmComboBox_(createComboBox("choice")),
      applyButton_(new QPushButton(tr("Take"))),
      caption_(new StepCaptionWidget(viewModel_, Qt::Vertical)) {
    applyButton_->setObjectName("takeButton");
    applyButton_->setAutoDefault(false);
    applyButton_->setToolTip(tr("Take this result into the editor"));
    algorithmComboBox_->setAccessibleName(tr("Algorithm"));
    auto* header = new QHBoxLayout;
    header->addWidget(algorithmComboBox_, 1);
    header->addWidget(applyButton_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(header);
    layout->addWidget(new View2D(viewModel_, nullptr), 1);
    layout->addWidget(caption_);

    connect(algorithmComboBox_, &QComboBox::activated, this, &ComparePane::startSelectedAlgorithm);
    connect(applyButton_, &QPushButton::clicked, this, &ComparePane::applyResultToEditorRequested);
    connect(&taskRunner_, &TaskRunner::taskFailed, this,
            [this](const QString& message) { caption_->showTextAndLegend(message); });
}

QStringList ComparePane::listTranslatedMetricNames(bool forSolvers) {
    if (forSolvers) {
        return {tr("Steps"), tr("Cells handled"), tr("Route length"), tr("Result")};
    }
    return {tr("Steps"), tr("Dead ends"), tr("Junctions"), tr("Route length")};
}

template <typename Row>
void ComparePane::populateAlgorithmComboBox(std::span<const Row> table, int defaultIndex,
                                            bool keepSelection) {
    const int selectedIndex = keepSelection && algorithmComboBox_->count() > 0
                                  ? algorithmComboBox_->currentIndex()
                                  : defaultIndex;
    algorithmComboBox_->clear();
    for (const Row& row : table) {
        algorithmComboBox_->addItem(translateMessage(row.title), row.name);
    }
    algorithmComboBox_->setCurrentIndex(selectedIndex);
}

void ComparePane::populateGeneratorsAndRunSelected(const GenerationSpec& spec, int defaultIndex) {
    populateAlgorithmComboBox(getMazeGenerators(), defaultIndex, spec_.has_value());
    spec_ = spec;
    const TilingPtr tilingPtr = spec.grid.createTiling();
    for (int index = 0; index < algorithmComboBox_->count(); ++index) {
        const Tiling& tiling = *tilingPtr;
        setComboBoxItemDisabledReason(
            algorithmComboBox_, index,
            translateMessage(getMazeGenerators()[index].findIncompatibilityReason(
                tiling.kind(), tiling.columnCount(), tiling.rowCount())));
    }
    startSelectedAlgorithm();
}

void ComparePane::populateSolversAndRunSelected(const Maze& maze, int defaultIndex) {
    populateAlgorithmComboBox(getSolvers(), defaultIndex, !spec_);
    spec_.reset();
    maze_ = maze;
    startSelectedAlgorithm();
}

void ComparePane::startSelectedAlgorithm() {
    replay_.reset();
    formattedMetricValues_.clear();
    applyButton_->setEnabled(false);
    caption_->showTextAndLegend(tr("Working…"));
    const int index = algorithmComboBox_->currentIndex();
    algorithmComboBox_->setToolTip(translateMessage(spec_ ? getMazeGenerators()[index].explanation
                                                          : getSolvers()[index].explanation));
    if (spec_) {
        spec_->parameters.algorithm = getMazeGenerators()[index].name;
    }
    taskRunner_.cancelAllAndEnqueue(
        [spec = spec_, maze = maze_, index](const TaskContext& task) {
            return spec ? runGeneratorAndFormatMetrics(*spec, task.progress)
                        : runSolverAndFormatMetrics(maze, getSolvers()[index], task.progress);
        },
        [this](AlgorithmResultWithMetrics comparison) {
            replay_.emplace(std::move(comparison.result));
            formattedMetricValues_ = comparison.metrics;
            applyButton_->setEnabled(true);
            emit algorithmResultChanged();
        });
    emit algorithmResultChanged();
}

void ComparePane::seekToStep(size_t step) {
    if (replay_) {
        replay_->seek(step);
        viewModel_.setScene(replay_->createScene());
        caption_->showStepCaption(*replay_);
    }
}

} // namespace mazewright
