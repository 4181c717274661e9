#include "ui/analysis/check_panel.h"

#include "mazecore/analyze/path_check.h"
#include "mazecore/document/path_reader.h"
#include "mazecore/geometry/wall_runs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"

#include <QFileDialog>

namespace mazewright {

namespace {

FloorOverlayList createLineOverlayFromEdges(const Grid& grid, const std::vector<EdgeId>& edges) {
    FloorOverlayList overlay(grid.floorCount());
    for (const EdgeId edge :
         std::span(edges).first(std::min(edges.size(), 4 * ViewModel::maxOverlayLineCount))) {
        const int floor = grid.getFloorOfCell(grid.findCellAdjacentToEdge(edge));
        overlay[floor].floor = floor;
        std::ranges::copy(computeEdgeCurves(grid, edge), std::back_inserter(overlay[floor].lines));
    }
    return overlay;
}

QPushButton* addPushButtonToLayout(QLayout* row, const char* name, const QString& text,
                                   const QString& toolTip = {}) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(toolTip);
    button->setAutoDefault(true); // So that Enter presses it.
    row->addWidget(button);
    return button;
}

} // namespace

CheckPanel::CheckPanel(Editor& editor)
    : editor_(editor), summaryLabel_(createWrappedHintLabel("problemSummary")),
      problemList_(new QListWidget), goalButtons_(new QWidget), repairPreview_(new QWidget),
      repairLabel_(createWrappedHintLabel("repairText")) {
    problemList_->setObjectName("problems");
    problemList_->setAccessibleName(tr("Problems"));
    problemList_->setWordWrap(true);
    problemList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    repairLabel_->setForegroundRole(QPalette::WindowText);

    auto* goalColumn = new QVBoxLayout(goalButtons_);
    goalColumn->setContentsMargins({});
    QPushButton* solvableButton =
        addPushButtonToLayout(goalColumn, "solvableButton", tr("Make It Solvable…"),
                              tr("Open the fewest walls that give a route"));
    QPushButton* perfectButton =
        addPushButtonToLayout(goalColumn, "perfectButton", tr("Make It Perfect…"),
                              tr("Change the fewest walls that leave no sealed area and no loop"));
    auto* previewColumn = new QVBoxLayout(repairPreview_);
    previewColumn->setContentsMargins({});
    previewColumn->addWidget(repairLabel_);
    applyButton_ =
        applyPrimaryButtonStyle(addPushButtonToLayout(previewColumn, "applyRepair", tr("Apply")));
    QPushButton* cancelButton = addPushButtonToLayout(previewColumn, "cancelRepair", tr("Cancel"));
    repairPreview_->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 8, 4);
    layout->addWidget(createHeadingLabel(tr("Problems")));
    layout->addWidget(summaryLabel_);
    layout->addWidget(problemList_, 1);
    connect(
        addPushButtonToLayout(layout, "checkPathButton", tr("Check a Path…"),
                              tr("Check a JSON list of cells, such as your own solver’s answer")),
        &QPushButton::clicked, this, &CheckPanel::promptToValidateSolutionFile);
    layout->addWidget(createHeadingLabel(tr("Repair")));
    layout->addWidget(goalButtons_);
    layout->addWidget(repairPreview_);

    const auto revealProblem = [this](const QListWidgetItem* item) {
        if (item != nullptr && displayedProblems_ == editor_.analysis().problemReport()) {
            editor_.viewModel().highlightAndScrollToCell(item->data(Qt::UserRole).toUInt());
        }
    };
    connect(problemList_, &QListWidget::currentItemChanged, this, revealProblem);
    connect(problemList_, &QListWidget::itemClicked, this, revealProblem);
    connect(perfectButton, &QPushButton::clicked, this,
            [this] { startComputingRepairPreview(repairGoals[0]); });
    connect(solvableButton, &QPushButton::clicked, this,
            [this] { startComputingRepairPreview(repairGoals[1]); });
    connect(cancelButton, &QPushButton::clicked, this, &CheckPanel::dismissRepairPreview);
    connect(applyButton_, &QPushButton::clicked, this, [this] {
        if (repair_ && !editor_.isBusy()) {
            editor_.commitUndoableEdit({repair_->maze}, tr("Repair"));
        }
    });
    connect(&editor.document(), &Document::mazeChanged, this, &CheckPanel::dismissRepairPreview);
    connect(&editor.document(), &Document::mazeChanged, this, &CheckPanel::updateProblemList);
    connect(&editor.analysis(), &Analysis::resultsChanged, this, &CheckPanel::updateProblemList);
}

void CheckPanel::hideEvent(QHideEvent* /*event*/) {
    dismissRepairPreview();
    editor_.setProblemsVisible(false);
    editor_.viewModel().setOverlay(OverlayLayerId::Problem, {});
}

void CheckPanel::updateProblemList() {
    const Grid& grid = editor_.document().maze().grid();
    const auto& problems = editor_.analysis().problemReport();
    if (problems != displayedProblems_) {
        displayedProblems_ = problems;
        const QSignalBlocker signalBlocker(problemList_);
        problemList_->clear();
        for (const MazeProblem& problem :
             problems ? problems->listed : std::vector<MazeProblem>()) {
            const QString text =
                translateMessage(getProblemMessageTemplate(problem))
                    .replace("%1", QString::fromStdString(cellName(grid.placeOf(problem.cell))))
                    .replace("%2", QLocale().toString(problem.size));
            auto* item = new QListWidgetItem(
                loadPaletteTintedSvgIcon(problem.causedByLocks ? "lock" : "warning"), text,
                problemList_);
            item->setData(Qt::UserRole, problem.cell);
        }
        emit problemCountChanged(problems ? problems->totalCount : 0);
    }
    if (!problems) {
        summaryLabel_->setText(
            grid.cellCount() > maxCheckedCellCount
                ? tr("Above 10 million cells, problems are only counted, in the status bar.")
                : tr("Checking…"));
    } else if (problems->totalCount == 0) {
        summaryLabel_->setText(tr("None. The maze is perfect: one route joins any two cells."));
    } else {
        summaryLabel_->setText(
            tr("Sealed areas are red, loops yellow and free walls orange. Click one to go there.") +
            (problems->totalCount > problems->listed.size()
                 ? " " + tr("Only the first of each kind are listed.")
                 : ""));
    }
    if (isVisible()) {
        editor_.setProblemsVisible(!repair_);
        editor_.viewModel().setOverlay(OverlayLayerId::Problem,
                                       problems && !repair_
                                           ? createLineOverlayFromEdges(grid, problems->freeWalls)
                                           : FloorOverlayList());
    }
}

void CheckPanel::promptToValidateSolutionFile() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Check a Path"), getLastFileDialogDirectory(), "JSON (*.json)");
    if (path.isEmpty()) {
        return;
    }
    editor_.startBackgroundTask(
        tr("Checking"),
        [path, maze = editor_.document().committedMaze()](const TaskContext&) {
            return findPathErrors(maze, readCellPathFromJsonFile(path));
        },
        [this](const std::vector<Error>& errors) {
            if (errors.empty()) {
                emit editor_.statusMessage(
                    tr("The path is legal, and leads from the start to an exit."));
            } else {
                emit editor_.statusMessage(translateMessage(errors.front()));
                showErrorDialog(this, formatTruncatedWarningList(errors));
            }
        });
}

void CheckPanel::startComputingRepairPreview(const RepairFunctionEntry& goal) {
    editor_.stopReplay();
    editor_.startBackgroundTask(
        tr("Repairing"),
        [maze = editor_.document().committedMaze(), &goal](const TaskContext& task) {
            return goal.repair(maze, task.progress);
        },
        [this](RepairResult repair) { showRepairPreview(std::move(repair)); });
}

void CheckPanel::showRepairPreview(RepairResult repair) {
    QStringList lines;
    if (!repair.removedWalls.empty()) {
        lines += tr("Opens %Ln wall(s), marked with a red cross.", nullptr,
                    int(repair.removedWalls.size()));
    }
    if (!repair.addedWalls.empty()) {
        lines += tr("Builds %Ln wall(s), drawn in blue.", nullptr, int(repair.addedWalls.size()));
    }
    applyButton_->setVisible(!lines.isEmpty());
    if (repair.blockedByLocks) {
        lines += tr("Locks keep some problems in place.");
    }
    repairLabel_->setText(lines.isEmpty() ? tr("There is nothing to change.") : lines.join('\n'));
    editor_.viewModel().setOverlay(
        OverlayLayerId::RemovedWalls,
        createLineOverlayFromEdges(repair.maze.grid(), repair.removedWalls));
    editor_.viewModel().setOverlay(
        OverlayLayerId::AddedWalls,
        createLineOverlayFromEdges(repair.maze.grid(), repair.addedWalls));
    repair_ = std::move(repair);
    goalButtons_->hide();
    repairPreview_->show();
    applyButton_->setFocus();
    updateProblemList();
}

bool CheckPanel::dismissRepairPreview() {
    if (!repair_) {
        return false;
    }
    repair_.reset();
    editor_.viewModel().setOverlay(OverlayLayerId::RemovedWalls, {});
    editor_.viewModel().setOverlay(OverlayLayerId::AddedWalls, {});
    repairPreview_->hide();
    goalButtons_->show();
    updateProblemList();
    return true;
}

} // namespace mazewright
