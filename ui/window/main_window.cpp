#include "ui/window/main_window.h"

#include "ui/analysis/check_panel.h"
#include "ui/analysis/solve_panel.h"
#include "ui/editor/keyboard_layout.h"
#include "ui/generate/generate_panel.h"
#include "ui/play/play_bar.h"
#include "ui/replay/compare_dialog.h"
#include "ui/replay/step_caption_widget.h"
#include "ui/replay/timeline_bar.h"
#include "ui/style/view_3d_panel.h"
#include "ui/view2d/view_2d.h"
#include "ui/view3d/view_3d.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notice_bar.h"
#include "ui/window/menus.h"
#include "ui/window/status_bar.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>

namespace mazewright {

MainWindow::MainWindow() : MainWindow(generateRandomDefaultMaze()) {}

MainWindow::MainWindow(AlgorithmResult initialResult)
    : editor_(initialResult.maze), tools_(editor_),
      player_(editor_,
              [] {
                  return QApplication::activeModalWidget() == nullptr &&
                         QApplication::activePopupWidget() == nullptr;
              }),
      fileCommands_(editor_, this), exportCommands_(editor_, this), noticeBar_(new NoticeBar),
      openCommands_(editor_, fileCommands_, exportCommands_, noticeBar_, this),
      recoveryCommands_(editor_, fileCommands_, noticeBar_, this),
      view2D_(new View2D(editor_.viewModel(), &tools_)),
      view3D_(new View3D(editor_.viewModel(), tools_, player_)),
      generatePanel_(new GeneratePanel(editor_)), solvePanel_(new SolvePanel(editor_)),
      checkPanel_(new CheckPanel(editor_)), view3DPanel_(new View3DPanel(editor_.viewModel())),
      timelineBar_(new TimelineBar(editor_.timeline())),
      caption_(new StepCaptionWidget(editor_.viewModel(), Qt::Horizontal)), tabs_(new QTabWidget) {
    setWindowIcon(loadPaletteTintedSvgIcon("mazewright"));
    setCentralWidget(createCentralWidget());
    setAcceptDrops(true);
    QDockWidget* dock = createSettingsDock();
    addDockWidget(Qt::LeftDockWidgetArea, dock);
    resizeDocks({dock}, {fontMetrics().height() * 19}, Qt::Horizontal);

    auto* status = new StatusBar(editor_, tools_);
    status->addCancelableProgressBar(fileCommands_.saveTaskRunner(), [] { return tr("Saving"); });
    status->addCancelableProgressBar(exportCommands_.taskRunner(), [this] {
        const size_t queuedCount =
            std::max<size_t>(exportCommands_.taskRunner().pendingTaskCount(), 1) - 1;
        return queuedCount == 0 ? tr("Exporting") : tr("Exporting (%1 queued)").arg(queuedCount);
    });
    setStatusBar(status);
    new MainMenus(*this, dock->toggleViewAction());

    connect(&editor_.generationController(), &GenerationController::errorOccurred, this,
            [this](const QString& message) { showErrorDialog(this, message); });
    connect(&tools_, &ToolBox::playerStepToPointerRequested, &player_,
            &Player::stepPlayerTowardPointer);
    connect(&exportCommands_, &ExportCommands::statusMessage, status,
            &StatusBar::showTemporaryMessage);
    connect(&exportCommands_, &ExportCommands::warningOccurred, noticeBar_,
            [this](const QString& message) { noticeBar_->showNotice(message); });
    connect(&fileCommands_, &FileCommands::statusMessage, status, &StatusBar::showTemporaryMessage);
    connect(&editor_.document(), &Document::stateChanged, this, &MainWindow::updateWindowTitle);
    connect(&editor_, &Editor::replayChanged, this, &MainWindow::updateReplayCaption);
    connect(&editor_.analysis(), &Analysis::resultsChanged, this, &MainWindow::updateReplayCaption);
    editor_.loadReplayIntoTimeline(std::move(initialResult), false);
    updateWindowTitle();
    restoreLayoutFromSettings();
}

void MainWindow::restoreLayoutFromSettings() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(20, 40)));
    }
    restoreState(settings.value("layout/docks").toByteArray());
    findChild<QSplitter*>()->restoreState(settings.value("layout/split").toByteArray());
    tabs_->setCurrentIndex(settings.value("layout/tab").toInt());
    for (QAction* viewAction : findChild<QActionGroup*>("views")->actions()) {
        if (viewAction->objectName() == settings.value("layout/views", "view-both")) {
            viewAction->trigger();
        }
    }
}

void MainWindow::saveLayoutToSettings() {
    player_.stopGame();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout/docks", saveState());
    if (view2D_->isVisible() && view3D_->isVisible()) {
        settings.setValue("layout/split", findChild<QSplitter*>()->saveState());
    }
    settings.setValue("layout/tab", tabs_->currentIndex());
    settings.setValue("layout/views",
                      findChild<QActionGroup*>("views")->checkedAction()->objectName());
}

MainWindow::~MainWindow() {
    // Child widgets reference `editor_`, so delete them first. Hide the window so that they do not
    // handle events during destruction.
    player_.stopGame();
    hide();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

QWidget* MainWindow::createCentralWidget() {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(view2D_);
    splitter->addWidget(view3D_);
    splitter->setSizes({10'000, 10'000});
    auto* editControls = new QWidget;
    auto* playBar = new PlayBar(player_);
    playBar->hide();
    connect(&player_, &Player::stateChanged, this,
            [=, this] { updatePlayModeLayout(editControls, playBar); });
    auto* controlsLayout = new QVBoxLayout(editControls);
    controlsLayout->setContentsMargins(8, 4, 8, 2);
    controlsLayout->setSpacing(2);
    controlsLayout->addWidget(timelineBar_);
    captionRow_ = new QHBoxLayout;
    captionRow_->addWidget(caption_, 1);
    controlsLayout->addLayout(captionRow_);
    caption_->setContentsMargins(6, 0, 0, 0);
    auto* center = new QWidget;
    auto* layout = new QVBoxLayout(center);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(noticeBar_);
    layout->addWidget(splitter, 1);
    layout->addWidget(editControls);
    layout->addWidget(playBar);
    return center;
}

QDockWidget* MainWindow::createSettingsDock() {
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setExpanding(true);
    tabs_->addTab(generatePanel_, tr("Generate"));
    tabs_->addTab(solvePanel_, tr("Solve"));
    const int checkTab = tabs_->addTab(checkPanel_, tr("Check"));
    connect(checkPanel_, &CheckPanel::problemCountChanged, tabs_,
            [this, checkTab](size_t problemCount) {
                tabs_->setTabText(
                    checkTab,
                    problemCount == 0
                        ? tr("Check")
                        : tr("Check (%1)")
                              .arg(problemCount > 99 ? "99+" : QString::number(problemCount)));
            });
    tabs_->addTab(view3DPanel_, tr("3D"));
    tabs_->setUsesScrollButtons(false);
    // Reserve the width of the longest count, so that updating it does not resize the views.
    tabs_->setTabText(checkTab, tr("Check (%1)").arg("99+"));
    tabs_->setMinimumWidth(tabs_->minimumSizeHint().width());
    tabs_->setTabText(checkTab, tr("Check"));
    auto* dock = new QDockWidget(tr("Settings"));
    dock->setObjectName("settings");
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(tabs_);
    return dock;
}

/// Hides the editing controls while a game runs, and restores the previous layout afterwards.
void MainWindow::updatePlayModeLayout(QWidget* editControls, QWidget* playBar) {
    auto* splitter = findChild<QSplitter*>();
    auto* dock = findChild<QDockWidget*>();
    const bool isPlaying = player_.isPlaying();
    if (isPlaying && !restoreLayout_) {
        restoreLayout_ = [=, this, splitterState = splitter->saveState(),
                          is2DVisible = view2D_->isVisible(), is3DVisible = view3D_->isVisible(),
                          isDockVisible = dock->isVisible()] {
            dock->setVisible(isDockVisible);
            setViewsVisible(is2DVisible, is3DVisible);
            splitter->restoreState(splitterState);
            view2D_->fitToView();
        };
        dock->hide();
        splitter->setSizes({3'000, 7'000});
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{editControls, statusBar(),
                                                           findChild<QToolBar*>("toolbar")}) {
        widget->setVisible(!isPlaying);
    }
    playBar->setVisible(isPlaying);
    if (isPlaying) {
        setViewsVisible(true, player_.gameSession()->mode() != PlayMode::Trace);
    } else if (restoreLayout_) {
        std::exchange(restoreLayout_, nullptr)();
    }
}

void MainWindow::addWidgetBelowViews(QWidget* bar) {
    captionRow_->insertWidget(0, bar);
    // Reserve the height of `bar`, so that toggling its visibility does not resize the views.
    captionRow_->addStrut(bar->sizeHint().height());
}

void MainWindow::setViewsVisible(bool is2DVisible, bool is3DVisible) {
    view2D_->setVisible(is2DVisible);
    view3D_->setVisible(is3DVisible);
    is2DVisible ? view2D_->setFocus() : view3D_->setFocus();
}

void MainWindow::zoomBy(double factor) {
    view2D_->isVisible() && !view3D_->hasFocus() ? view2D_->zoomBy(factor)
                                                 : view3D_->zoomBy(factor);
}

void MainWindow::showCompareDialog() {
    editor_.taskRunner().cancelAllTasks();
    editor_.timeline().pause();
    auto* dialog = new CompareDialog(editor_, tabs_->currentWidget() == solvePanel_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &CompareDialog::saveImageRequested, this, [this, dialog](const QImage& image) {
        exportCommands_.promptToSaveImage(dialog, suggestSavePathWithoutExtension({}),
                                          [image] { return image; });
    });
    dialog->open();
}

void MainWindow::showRepairPreviewInCheckPanel(bool perfect) {
    findChild<QDockWidget*>()->show();
    tabs_->setCurrentWidget(checkPanel_);
    checkPanel_->startComputingRepairPreview(repairGoals[perfect ? 0 : 1]);
}

void MainWindow::cancelCurrentOperation() {
    if (editor_.isBusy()) {
        editor_.taskRunner().cancelAllTasks();
    } else if (player_.isPlaying()) {
        player_.stopGame();
    } else if (!tools_.cancelActiveDrag() && !checkPanel_->dismissRepairPreview()) {
        editor_.setSelection(nullptr);
        editor_.stopReplay();
    }
}

void MainWindow::updateReplayCaption() {
    const AlgorithmReplay* replay = editor_.replay();
    if (editor_.analysis().heatMapCellStates() &&
        (replay == nullptr || !replay->shouldShowAlgorithmTrace())) {
        caption_->showTextAndLegend(
            tr("Each cell is coloured by its distance from the start; those out of "
               "reach stay plain."),
            {{CellState::FirstHeatmapLevel, translateNoop("core", "Near to far")}});
    } else if (replay == nullptr) {
        caption_->showTextAndLegend(
            tr("Generate or solve a maze, and its steps can be played here."));
    } else if (!replay->shouldShowAlgorithmTrace() && replay->lastStepIndex() > 0) {
        caption_->showTextAndLegend(tr("%1: press Play to watch how this maze was made.")
                                        .arg(translateMessage(replay->result().title)));
    } else {
        caption_->showStepCaption(*replay,
                                  tr("%1: ").arg(translateMessage(replay->result().title)));
    }
}

void MainWindow::updateWindowTitle() {
    const Document& document = editor_.document();
    const QString name =
        document.sourcePath().empty() ? tr("Untitled") : document.sourcePath().displayName();
    setWindowTitle(name + "[*] – Mazewright");
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!isSafeToClose_) {
        waitForExportThenConfirmClose();
    }
    event->setAccepted(std::exchange(isSafeToClose_, false));
    if (event->isAccepted()) {
        saveLayoutToSettings();
        recoveryCommands_.recoveryManager().removeOwnRecoveryFile();
    }
}

void MainWindow::waitForExportThenConfirmClose() {
    player_.stopGame();
    closeRequest_.reset();
    if (exportCommands_.taskRunner().isBusy()) {
        closeRequest_ = std::make_unique<QObject>();
        noticeBar_->showNotice(tr("Mazewright will close when the export has finished."),
                               tr("Keep Open"), [this] {
                                   closeRequest_.reset();
                                   noticeBar_->hide();
                               });
        exportCommands_.taskRunner().invokeCallbackWhenIdle(
            closeRequest_.get(), [this](bool hasFailed) {
                noticeBar_->hide();
                if (!hasFailed) {
                    QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
                }
            });
        return;
    }
    fileCommands_.promptToSaveChangesThenRun([this] {
        isSafeToClose_ = true;
        // Does nothing inside `closeEvent`, which then accepts its event.
        close();
    });
}

/// Qt matches a letter's shortcut only if one of the user's keyboard layouts is Latin.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const int key = getLayoutIndependentKey(*event);
    const QKeySequence sequence(event->modifiers() | Qt::Key(key));
    for (QAction* action : findChildren<QAction*>()) {
        if (key != event->key() && action->isEnabled() && action->shortcuts().contains(sequence)) {
            action->trigger();
            return;
        }
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        editor_.viewModel().updateStyleFromPalette();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(OpenCommands::canOpenMimeData(event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Qt::MoveAction would allow the source application to delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openCommands_.openMimeData(event->mimeData());
}

} // namespace mazewright
