#include "ui/window/status_bar.h"

#include "mazecore/i18n/translate.h"
#include "ui/widgets/icons.h"

#include <QHBoxLayout>

namespace mazewright {

StatusBar::StatusBar(Editor& editor, ToolBox& tools)
    : editor_(editor), hintLabel_(new QLabel), hoveredCellLabel_(new QLabel),
      statisticsLabel_(new QLabel), warningIcon_(new QLabel), routeLabel_(new QLabel) {
    setSizeGripEnabled(false);
    hintLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hintLabel_->setForegroundRole(QPalette::PlaceholderText);
    statisticsLabel_->setObjectName("statistics");
    routeLabel_->setObjectName("routeStatus");
    warningIcon_->setPixmap(loadPaletteTintedSvgIcon("warning").pixmap(16, 16));
    addWidget(hintLabel_, 1);
    for (QLabel* label : {hoveredCellLabel_, statisticsLabel_, warningIcon_, routeLabel_}) {
        label->setContentsMargins(label == routeLabel_ ? 0 : 8, 0, label == routeLabel_ ? 8 : 0, 0);
        addPermanentWidget(label);
    }
    hintLabel_->setContentsMargins(6, 0, 0, 0);
    // Reserve the height of the Cancel button, so that showing it does not resize the views.
    setMinimumHeight(QPushButton().sizeHint().height() + 6);

    const auto updateHint = [this, &tools] { hintLabel_->setText(tools.currentToolEntry().hint); };
    connect(&tools, &ToolBox::currentToolChanged, this, updateHint);
    connect(&tools, &ToolBox::errorOccurred, this, &StatusBar::showTemporaryMessage);
    connect(&tools, &ToolBox::hoveredCellChanged, this, [this](CellId cell) {
        const Grid& grid = editor_.document().maze().grid();
        hoveredCellLabel_->setText(
            cell == noCell
                ? QString()
                : tr("Cell %1").arg(QString::fromStdString(cellName(grid.placeOf(cell)))) + "   |");
    });
    connect(&editor.analysis(), &Analysis::resultsChanged, this,
            &StatusBar::updateMazeStatisticsLabels);
    connect(&editor.document(), &Document::mazeChanged, this,
            &StatusBar::updateMazeStatisticsLabels);
    connect(&editor, &Editor::statusMessage, this, &StatusBar::showTemporaryMessage);
    addCancelableProgressBar(editor.taskRunner(), [this] { return editor_.currentTaskLabel(); });
    updateHint();
    updateMazeStatisticsLabels();
}

void StatusBar::addCancelableProgressBar(TaskRunner& taskRunner,
                                         std::function<QString()> getTaskName) {
    auto* container = new QWidget;
    auto* progressBar = new QProgressBar;
    auto* cancelButton = new QPushButton(tr("Cancel"));
    cancelButton->setObjectName("cancelButton");
    progressBar->setRange(0, 1000);
    progressBar->setFixedWidth(220);
    auto* row = new QHBoxLayout(container);
    row->setContentsMargins({});
    row->addWidget(progressBar);
    row->addWidget(cancelButton);
    insertPermanentWidget(1, container);
    container->hide();

    // Delay showing the progress bar, so that short tasks do not cause flicker.
    auto* showTimer = new QTimer(container);
    showTimer->setSingleShot(true);
    showTimer->setInterval(80);
    connect(showTimer, &QTimer::timeout, container, &QWidget::show);
    connect(&taskRunner, &TaskRunner::busyChanged, container,
            [=, getTaskName = std::move(getTaskName)](bool busy) {
                progressBar->setFormat(getTaskName() + " %p%");
                progressBar->setValue(container->isVisible() && busy ? progressBar->value() : 0);
                busy ? showTimer->start() : showTimer->stop();
                container->setVisible(busy && container->isVisible());
            });
    // Hide the progress bar before the result handler runs, because that may open a modal dialog.
    connect(&taskRunner, &TaskRunner::aboutToDeliverResult, container, [=] {
        showTimer->stop();
        container->hide();
    });
    connect(cancelButton, &QPushButton::clicked, this, [this, progressBar] {
        progressBar->setValue(0);
        showTemporaryMessage(tr("Cancelled"));
    });
    connect(&taskRunner, &TaskRunner::progressChanged, progressBar, &QProgressBar::setValue);
    connect(cancelButton, &QPushButton::clicked, &taskRunner, &TaskRunner::cancelCurrentTask);
}

void StatusBar::updateMazeStatisticsLabels() {
    const Analysis& analysis = editor_.analysis();
    QStringList parts{
        tr("%Ln cell(s)", nullptr, int(editor_.document().maze().grid().cellCount()))};
    if (const auto& statistics = analysis.statistics()) {
        parts += tr("%Ln dead end(s)", nullptr, int(statistics->deadEndCount));
        if (statistics->loopCount() > 0) {
            parts += tr("%Ln loop(s)", nullptr, int(statistics->loopCount()));
        }
        if (statistics->regionCount > 1) {
            parts += tr("%Ln sealed area(s)", nullptr, int(statistics->regionCount - 1));
        }
    }
    statisticsLabel_->setText(parts.join("  ·  ") + "   |");
    const bool isUnsolvable = analysis.isRouteUpToDate() && !analysis.route();
    warningIcon_->setVisible(isUnsolvable);
    if (!analysis.isRouteUpToDate()) {
        routeLabel_->setText(tr("Finding the route…"));
    } else if (isUnsolvable) {
        routeLabel_->setText("<b>" + tr("No route to an exit") + "</b>");
    } else {
        routeLabel_->setText(
            tr("Route: %Ln cell(s)", nullptr, int(analysis.route()->cells().size())));
        if (const auto& rating = analysis.difficulty()) {
            routeLabel_->setText(routeLabel_->text() +
                                 QString("  ·  %1 (%2)")
                                     .arg(translateMessage(rating->level().title))
                                     .arg(rating->score()));
        }
    }
}

} // namespace mazewright
