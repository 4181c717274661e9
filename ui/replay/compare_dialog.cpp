#include "ui/replay/compare_dialog.h"

#include "mazecore/base/name_lookup.h"
#include "mazecore/generate/generators.h"
#include "ui/replay/timeline_bar.h"

#include <QHeaderView>
#include <QPainter>

namespace mazewright {

namespace {

/// Default algorithm of each pane, chosen to behave visibly differently.
constexpr std::array defaultGeneratorNames{"backtracker", "prim", "kruskal", "division"};
constexpr std::array defaultSolverNames{"bfs", "a-star", "dfs", "left-hand"};

template <typename Row>
int findTableIndexByNameOrThrow(std::span<const Row> table, const char* name) {
    return int(&findEntryByNameOrThrow(table, name) - table.data());
}

} // namespace

CompareDialog::CompareDialog(Editor& editor, bool startWithSolvers, QWidget* parent)
    : QDialog(parent), editor_(editor), modeComboBox_(new QComboBox),
      paneCountSpinBox_(new QSpinBox), newSeedButton_(new QPushButton(tr("New Seed"))),
      seedLabel_(createWrappedHintLabel()), paneGrid_(new QGridLayout), table_(new QTableWidget) {
    setWindowTitle(tr("Compare"));
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    modeComboBox_->setObjectName("mode");
    modeComboBox_->setAccessibleName(tr("What to compare"));
    modeComboBox_->addItems({tr("Generators on one grid"), tr("Solvers on this maze")});
    modeComboBox_->setCurrentIndex(startWithSolvers ? 1 : 0);
    paneCountSpinBox_->setObjectName("count");
    paneCountSpinBox_->setAccessibleName(tr("Side by side"));
    paneCountSpinBox_->setRange(2, 4);
    paneCountSpinBox_->setValue(3);
    newSeedButton_->setAutoDefault(false);
    seedLabel_->setWordWrap(false);
    seedLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setAccessibleName(tr("Statistics"));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    paneGrid_->setSpacing(10);

    auto* header = new QHBoxLayout;
    header->addWidget(modeComboBox_);
    header->addSpacing(8);
    header->addWidget(new QLabel(tr("Side by side")));
    header->addWidget(paneCountSpinBox_);
    header->addSpacing(8);
    header->addWidget(newSeedButton_);
    header->addWidget(seedLabel_, 1);
    auto* saveButton = new QPushButton(tr("Save the Picture…"));
    saveButton->setObjectName("saveComparison");
    saveButton->setAutoDefault(false);
    header->addWidget(saveButton);
    connect(saveButton, &QPushButton::clicked, this, [this] {
        timeline_.pause();
        emit saveImageRequested(renderComparisonImage());
    });
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(header);
    layout->addLayout(paneGrid_, 1);
    layout->addWidget(new TimelineBar(timeline_));
    layout->addWidget(table_);
    resize(parent->size() * 0.94);

    connect(modeComboBox_, &QComboBox::activated, this, &CompareDialog::startComparison);
    connect(paneCountSpinBox_, &QSpinBox::valueChanged, this,
            &CompareDialog::syncPaneCountAndRunAlgorithms);
    connect(newSeedButton_, &QPushButton::clicked, this, [this] {
        if (spec_) {
            ++spec_->parameters.seed;
            syncPaneCountAndRunAlgorithms();
        }
    });
    connect(&timeline_, &Timeline::stateChanged, this, [this] {
        for (ComparePane* pane : panes_) {
            pane->seekToStep(timeline_.currentStepIndex());
        }
    });
    startComparison();
}

void CompareDialog::startComparison() {
    spec_ = isComparingSolvers() ? std::nullopt
                                 : editor_.generationController().tryCreateSpecForNextGeneration();
    modeComboBox_->setCurrentIndex(spec_ ? 0 : 1);
    newSeedButton_->setVisible(spec_.has_value());
    syncPaneCountAndRunAlgorithms();
}

void CompareDialog::syncPaneCountAndRunAlgorithms() {
    const Maze& maze = editor_.document().committedMaze();
    for (; panes_.size() > size_t(paneCountSpinBox_->value()); panes_.pop_back()) {
        delete panes_.back();
    }
    while (panes_.size() < size_t(paneCountSpinBox_->value())) {
        ComparePane* pane = panes_.emplace_back(new ComparePane(maze));
        paneGrid_->addWidget(pane, 0, int(panes_.size()) - 1);
        connect(pane, &ComparePane::algorithmResultChanged, this,
                &CompareDialog::updateMetricsTableAndTimeline);
        connect(pane, &ComparePane::applyResultToEditorRequested, this,
                [this, pane] { applyPaneResultToEditorAndClose(*pane); });
    }
    for (size_t index = 0; index < defaultGeneratorNames.size(); ++index) {
        paneGrid_->setColumnStretch(int(index), index < panes_.size() ? 1 : 0);
    }
    for (size_t index = 0; index < panes_.size(); ++index) {
        spec_ ? panes_[index]->populateGeneratorsAndRunSelected(
                    *spec_,
                    findTableIndexByNameOrThrow(getMazeGenerators(), defaultGeneratorNames[index]))
              : panes_[index]->populateSolversAndRunSelected(
                    maze, findTableIndexByNameOrThrow(getSolvers(), defaultSolverNames[index]));
    }
    seedLabel_->setText(spec_ ? tr("Seed %1, with the shape and settings of the Generate panel.")
                                    .arg(spec_->parameters.seed)
                              : QString());
}

void CompareDialog::updateMetricsTableAndTimeline() {
    const QStringList names = ComparePane::listTranslatedMetricNames(isComparingSolvers());
    table_->clear();
    table_->setColumnCount(int(names.size()));
    table_->setHorizontalHeaderLabels(names);
    table_->setRowCount(int(panes_.size()));
    size_t lastStepIndex = 0;
    bool allDone = true;
    for (int row = 0; row < table_->rowCount(); ++row) {
        const ComparePane& pane = *panes_[row];
        table_->setVerticalHeaderItem(row, new QTableWidgetItem(pane.algorithmTitle()));
        for (int column = 0; column < pane.formattedMetricValues().size(); ++column) {
            auto* item = new QTableWidgetItem(pane.formattedMetricValues()[column]);
            item->setTextAlignment(Qt::AlignCenter);
            table_->setItem(row, column, item);
        }
        lastStepIndex =
            std::max(lastStepIndex, pane.replay() != nullptr ? pane.replay()->lastStepIndex() : 0);
        allDone = allDone && pane.replay() != nullptr;
    }
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           table_->verticalHeader()->length() + 2 * table_->frameWidth());
    timeline_.setLastStepIndexAndSkipToEnd(lastStepIndex);
    allDone ? timeline_.play() : timeline_.rewind();
}

/// Renders the panes above the metrics table, omitting the playback controls.
QImage CompareDialog::renderComparisonImage() {
    constexpr int margin = 10;
    const QRect panesRect = paneGrid_->geometry().adjusted(-margin, 0, margin, 0);
    const QRect tableRect = table_->geometry().adjusted(-margin, 0, margin, margin);
    QImage image(QSize(panesRect.width(), panesRect.height() + tableRect.height() + 2 * margin) *
                     devicePixelRatioF(),
                 QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatioF());
    image.fill(palette().window().color());
    QPainter painter(&image);
    const auto setButtonsVisible = [this](bool visible) {
        for (ComparePane* pane : panes_) {
            pane->findChild<QPushButton*>()->setVisible(visible);
            pane->layout()->activate();
        }
    };
    setButtonsVisible(false);
    painter.drawPixmap(0, margin, grab(panesRect));
    setButtonsVisible(true);
    painter.drawPixmap(0, panesRect.height() + 2 * margin, grab(tableRect));
    return image;
}

void CompareDialog::applyPaneResultToEditorAndClose(const ComparePane& pane) {
    const AlgorithmResult& result = pane.replay()->result();
    result.isSolver ? editor_.loadReplayIntoTimeline(result, false)
                    : editor_.commitGeneratedMaze(result, false, tr("Generate"));
    accept();
}

} // namespace mazewright
