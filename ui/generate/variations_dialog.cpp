#include "ui/generate/variations_dialog.h"

#include "mazecore/analyze/difficulty.h"
#include "mazecore/geometry/floor_layout.h"
#include "mazecore/render/pixel_canvas.h"
#include "mazecore/render/screen_painter.h"
#include "mazecore/solve/solvers.h"
#include "ui/widgets/forms.h"

#include <QDialogButtonBox>

namespace mazewright {

namespace {

constexpr QSize thumbnailSize{210, 164};

QImage renderMazeThumbnail(const Scene& scene, RenderStyle renderStyle, double pixelRatio) {
    QImage image(thumbnailSize * pixelRatio, QImage::Format_RGB32);
    const FloorLayout floorLayout(scene.maze.grid());
    const Rect bounds = floorLayout.bounds().expanded(0.4);
    double scale = std::min(image.width() / bounds.width(), image.height() / bounds.height());
    scale = scale > 3 ? std::floor(scale) : scale;
    const Viewport viewport{scale, Point{image.width() / 2.0, image.height() / 2.0} -
                                       bounds.center() * scale};
    renderStyle.showGuides = false;
    renderStyle.showLabels = false;
    renderStyle.markerRadius = std::max(0.3, 3 / scale);
    rasterizeVisibleFloors(image, image.rect(), viewport, scene, renderStyle);
    QPainter painter(&image);
    PixelCanvas canvas(painter);
    for (int floor = 0; floor < scene.maze.grid().floorCount(); ++floor) {
        canvas.setViewport(viewport.toFloorViewport(floorLayout.floorOffset(floor)));
        paintEndpointMarkersAndFloorLabel(canvas, scene.maze, floor, renderStyle);
    }
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace

VariationsDialog::VariationsDialog(GenerationSpec spec, const RenderStyle& renderStyle,
                                   QWidget* parent)
    : QDialog(parent), spec_(std::move(spec)), renderStyle_(renderStyle),
      thumbnailList_(new QListWidget) {
    setWindowTitle(tr("Variations"));
    const QSize itemSize = thumbnailSize + QSize(16, fontMetrics().height() + 16);
    thumbnailList_->setObjectName("variations");
    thumbnailList_->setViewMode(QListView::IconMode);
    thumbnailList_->setMovement(QListView::Static);
    thumbnailList_->setResizeMode(QListView::Adjust);
    thumbnailList_->setIconSize(thumbnailSize);
    thumbnailList_->setGridSize(itemSize);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* useButton = buttons->addButton(tr("Use This Maze"), QDialogButtonBox::AcceptRole);
    QPushButton* previousButton =
        buttons->addButton(tr("Earlier Seeds"), QDialogButtonBox::ResetRole);
    QPushButton* nextButton = buttons->addButton(tr("Later Seeds"), QDialogButtonBox::ResetRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(thumbnailList_);
    layout->addWidget(buttons);
    useButton->setDefault(true);
    resize(4 * itemSize.width() + 48, 3 * itemSize.height() + 72);

    connect(previousButton, &QPushButton::clicked, this, [this] { moveThumbnailPageBy(-1); });
    connect(nextButton, &QPushButton::clicked, this, [this] { moveThumbnailPageBy(1); });
    thumbnailList_->setAccessibleName(windowTitle());
    connect(thumbnailList_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&taskRunner_, &TaskRunner::taskFailed, this,
            [this](const QString& message) { showErrorDialog(this, message); });
    connect(this, &QDialog::finished, &taskRunner_, &TaskRunner::cancelAllTasks);
    connect(this, &QDialog::accepted, this, [this] {
        spec_.parameters.seed += 1 + std::max(0, thumbnailList_->currentRow());
        emit variationSelected(spec_);
    });
    moveThumbnailPageBy(0);
}

void VariationsDialog::moveThumbnailPageBy(int pageOffset) {
    spec_.parameters.seed += int64_t{pageOffset} * pageSize;
    QPixmap placeholder(thumbnailSize);
    placeholder.fill(renderStyle_.background);
    thumbnailList_->clear();
    for (int index = 0; index < pageSize; ++index) {
        thumbnailList_->addItem(new QListWidgetItem(placeholder, "…"));
    }
    thumbnailList_->setCurrentRow(0);
    taskRunner_.cancelAllAndEnqueue(
        [this, spec = spec_, renderStyle = renderStyle_,
         pixelRatio = devicePixelRatioF()](const TaskContext& task) {
            MazeGenerationRequest request = spec.createRequestWithValidEndpoints(task.progress);
            for (int index = 0; index < pageSize; ++index) {
                task.progress.report(0);
                ++request.parameters.seed;
                const Maze maze = generate(request, {task.progress});
                const CellPath route = shortestRoute(maze, task.progress);
                const DifficultyRating difficulty =
                    route.empty() ? DifficultyRating{1}
                                  : rateDifficulty(maze, route, task.progress);
                task.post([this, index, difficulty, seed = request.parameters.seed,
                           image = renderMazeThumbnail({maze, makeRouteGeometry(maze, route)},
                                                       renderStyle, pixelRatio)] {
                    QIcon thumbnailIcon(QPixmap::fromImage(image));
                    thumbnailIcon.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
                    thumbnailList_->item(index)->setIcon(thumbnailIcon);
                    thumbnailList_->item(index)->setText(
                        tr("%1 %2, route %L3")
                            .arg(translateMessage(difficulty.level().title))
                            .arg(difficulty.score())
                            .arg(difficulty.routeLength));
                    thumbnailList_->item(index)->setToolTip(tr("Seed %1").arg(seed));
                });
            }
            return true;
        },
        [](bool) {});
}

} // namespace mazewright
