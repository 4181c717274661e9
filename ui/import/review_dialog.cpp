#include "ui/import/review_dialog.h"

#include "mazecore/geometry/hit_test.h"
#include "mazecore/i18n/translate.h"
#include "ui/import/image_view.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/forms.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace mazewright {

QStringList formatImportWarnings(const ImportResult& importResult) {
    QStringList messages;
    for (const Error& warning : importResult.warnings) {
        messages += translateMessage(warning);
    }
    if (importResult.assumedEndpointsWarning) {
        messages += translateMessage(*importResult.assumedEndpointsWarning);
    }
    return messages;
}

ReviewDialog::ReviewDialog(LoadResult loadResult, QWidget* parent)
    : QDialog(parent), loadResult_(std::move(loadResult)),
      imageView_(new ImageView(loadResult_.image)), tabs_(new QTabWidget),
      columnsSpinBox_(createSpinBox("reviewColumns", 1, 4000, 10)),
      rowsSpinBox_(createSpinBox("reviewRows", 1, 4000, 10)),
      tilesCheckBox_(new QCheckBox(tr("Each square is a solid or an open tile"))),
      statusLabel_(createWrappedHintLabel("findings")) {
    setWindowTitle(tr("Review the Picture"));
    if (const auto& recognition = loadResult_.recognition) {
        gridCorners_ = recognition->frame.corners;
        columnsSpinBox_->setValue(recognition->frame.columnCount);
        rowsSpinBox_->setValue(recognition->frame.rowCount);
        tilesCheckBox_->setChecked(recognition->frame.isTileGrid);
    } else {
        const QSizeF inset = QSizeF(loadResult_.image.size()) / 10;
        gridCorners_ = QPolygonF(QRectF(QPointF(inset.width(), inset.height()), inset * 8));
        gridCorners_.removeLast();
    }
    tabs_->addTab(createGridCorrectionTab(), tr("Square Grid"));
    tabs_->addTab(createSolveOnImageTab(), tr("Solve on the Picture"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setCurrentIndex(loadResult_.recognition ? 0 : 1);
    statusLabel_->setForegroundRole(QPalette::WindowText);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    confirmButton_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    confirmButton_->setObjectName("confirmReview");
    auto* sidebar = new QWidget;
    auto* sidebarLayout = new QVBoxLayout(sidebar);
    sidebarLayout->setContentsMargins({});
    sidebarLayout->addWidget(tabs_);
    sidebarLayout->addWidget(statusLabel_);
    sidebarLayout->addStretch();
    sidebarLayout->addWidget(buttons);
    sidebar->setFixedWidth(
        std::max(tabs_->tabBar()->sizeHint().width() + 8, fontMetrics().height() * 21));
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(14);
    layout->addWidget(imageView_, 1);
    layout->addWidget(sidebar);
    resize(1080, 660);
    confirmButton_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (isGridCorrectionTabActive()) {
            accept();
        } else {
            emit saveImageRequested(loadResult_.image, routePolyline_);
        }
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &ReviewDialog::reject);
    connect(tabs_, &QTabWidget::currentChanged, this, &ReviewDialog::updateOverlayStatusAndButton);
    connect(&taskRunner_, &TaskRunner::busyChanged, this,
            &ReviewDialog::updateOverlayStatusAndButton);
    connect(&taskRunner_, &TaskRunner::taskFailed, this,
            [this](const QString& message) { errorMessage_ = message; });
    connect(imageView_, &ImageView::pixelClicked, this, [this](QPointF pixel) {
        isGridCorrectionTabActive() ? toggleWallAt(pixel) : addEndpointAndFindRoute(pixel);
    });
    connect(imageView_, &ImageView::gridCornersMoved, this, [this] {
        gridCorners_ = imageView_->gridCorners();
        restartRecognition();
    });
    updateOverlayStatusAndButton();
}

QWidget* ReviewDialog::createGridCorrectionTab() {
    auto* page = new QWidget;
    QFormLayout* form = createFormLayout(page);
    form->setContentsMargins(10, 10, 10, 10);
    form->addRow(tr("Columns"), columnsSpinBox_);
    form->addRow(tr("Rows"), rowsSpinBox_);
    form->addRow(tilesCheckBox_);
    QLabel* helpLabel = createWrappedHintLabel();
    helpLabel->setText(
        tr("Blue lines are the walls as read, and orange rings mark doubtful ones. If "
           "the grid is off, drag its four corners and set its size. Then click any wall "
           "to add or remove it. The wheel zooms."));
    form->addRow(helpLabel);
    connect(columnsSpinBox_, &QSpinBox::valueChanged, this, &ReviewDialog::restartRecognition);
    connect(rowsSpinBox_, &QSpinBox::valueChanged, this, &ReviewDialog::restartRecognition);
    connect(tilesCheckBox_, &QCheckBox::toggled, this, &ReviewDialog::restartRecognition);
    return page;
}

QWidget* ReviewDialog::createSolveOnImageTab() {
    QLabel* helpLabel = createWrappedHintLabel();
    helpLabel->setText(tr(
        "A round, hexagonal, curved or hand-drawn maze cannot become cells, but it can be solved "
        "as it is. Click where the route begins, and then where it ends. The wheel zooms."));
    helpLabel->setMargin(10);
    helpLabel->setAlignment(Qt::AlignTop);
    return helpLabel;
}

void ReviewDialog::reject() {
    if (!isCorrected_ || !loadResult_.recognition ||
        askForConfirmation(this, windowTitle(),
                           tr("Close the review, and lose your corrections?"))) {
        QDialog::reject();
    }
}

bool ReviewDialog::isGridCorrectionTabActive() const {
    return tabs_->currentIndex() == 0;
}

void ReviewDialog::restartRecognition() {
    const ImageGridFrame frame{
        gridCorners_, columnsSpinBox_->value(), rowsSpinBox_->value(), tilesCheckBox_->isChecked(),
        loadResult_.recognition ? loadResult_.recognition->frame.segmentationMode : 0};
    loadResult_.recognition.reset();
    errorMessage_.clear();
    isCorrected_ = true;
    taskRunner_.cancelAllAndEnqueue(
        [image = loadResult_.image, frame](const TaskContext&) {
            return recognizeMazeInGivenGridFrame(image, frame);
        },
        [this](RecognitionResult recognition) {
            if (overrideGridSize_ !=
                QSize(recognition.frame.columnCount, recognition.frame.rowCount)) {
                wallOverrides_.clear();
            }
            const BitSet edges = recognition.importResult.maze.grid().computeWallableEdgeMask();
            for (const auto& [edge, hasWall] : wallOverrides_) {
                if (edges.test(edge)) {
                    recognition.importResult.maze.setWall(edge, hasWall);
                    std::erase(recognition.ambiguousEdges, edge);
                }
            }
            loadResult_.recognition = std::move(recognition);
        });
}

void ReviewDialog::toggleWallAt(QPointF pixel) {
    if (!loadResult_.recognition) {
        return;
    }
    Maze& maze = loadResult_.recognition->importResult.maze;
    const QPointF gridPoint =
        loadResult_.recognition->computeGridToImageTransform().inverted().map(pixel);
    const HitTestResult hit = hitTest(maze.grid(), 0, {gridPoint.x(), gridPoint.y()});
    if (hit.cell != noCell) {
        const EdgeId edge = maze.grid().sides(hit.cell)[hit.side].edge;
        maze.setWall(edge, !maze.hasWall(edge));
        std::erase(loadResult_.recognition->ambiguousEdges, edge);
        wallOverrides_[edge] = maze.hasWall(edge);
        overrideGridSize_ = {loadResult_.recognition->frame.columnCount,
                             loadResult_.recognition->frame.rowCount};
        isCorrected_ = true;
        updateOverlayStatusAndButton();
    }
}

void ReviewDialog::addEndpointAndFindRoute(QPointF pixel) {
    taskRunner_.cancelAllTasks();
    endpoints_ = (endpoints_.size() == 1 ? endpoints_ : QPolygonF()) << pixel;
    routePolyline_.clear();
    if (endpoints_.size() == 2) {
        taskRunner_.cancelAllAndEnqueue(
            [image = loadResult_.image, endpoints = endpoints_](const TaskContext& task) {
                return findRouteInImage(image, endpoints[0], endpoints[1], task.progress);
            },
            [this](QPolygonF route) { routePolyline_ = std::move(route); });
    }
    updateOverlayStatusAndButton();
}

void ReviewDialog::updateOverlayStatusAndButton() {
    confirmButton_->setText(isGridCorrectionTabActive() ? tr("Open as a Maze")
                                                        : tr("Save the Picture…"));
    confirmButton_->setEnabled(isGridCorrectionTabActive() ? loadResult_.recognition.has_value()
                                                           : !routePolyline_.isEmpty());
    isGridCorrectionTabActive() ? imageView_->setGridOverlay(gridCorners_, loadResult_.recognition)
                                : imageView_->setRouteOverlay(endpoints_, routePolyline_);
    if (taskRunner_.isBusy()) {
        statusLabel_->setText(tr("Working…"));
    } else if (!isGridCorrectionTabActive()) {
        statusLabel_->setText(
            !routePolyline_.isEmpty() ? tr("Solved. Click again for another route.")
            : endpoints_.size() == 2  ? tr("No way through the picture joins those two points.")
            : endpoints_.size() == 1  ? tr("Now click the exit.")
                                      : tr("Click the start."));
    } else if (!loadResult_.recognition) {
        statusLabel_->setText(
            errorMessage_.isEmpty()
                ? tr("No square grid was found. To place one, drag the corners and set its size.")
                : errorMessage_);
    } else {
        const QStringList messages = formatImportWarnings(loadResult_.recognition->importResult);
        statusLabel_->setText(messages.isEmpty() ? tr("Every wall is clear.")
                                                 : messages.join("\n\n"));
    }
}

} // namespace mazewright
