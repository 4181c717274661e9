#include "ui/view2d/view_2d.h"

#include "ui/editor/tools/tool_box.h"
#include "ui/view2d/maze_layer.h"
#include "ui/view2d/overlay_layer.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace mazewright {

namespace {

constexpr double actualSizeScale = 20;
constexpr double maxScale = 240;
constexpr double minEditableScale = 3;
constexpr double fitMargin = 18;

} // namespace

View2D::View2D(ViewModel& viewModel, ToolBox* tools, QWidget* parent)
    : QGraphicsView(parent), viewModel_(viewModel), tools_(tools),
      mazeLayer_(new MazeLayer(viewModel)) {
    setAccessibleName(tr("2D view"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(mazeLayer_);
    scene()->addItem(new OverlayLayer(viewModel));
    setFrameShape(NoFrame);
    setAcceptDrops(false);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(160, 120);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&viewModel, &ViewModel::sceneChanged, this, [this](const SceneChange& change) {
        mazeLayer_->invalidateChangedRegions(change);
        const double styleMargin = viewModel_.renderStyle().showArrows
                                       ? arrowExtent
                                       : viewModel_.renderStyle().wallWidth / 2 - 0.05;
        const bool marginChanged = std::exchange(styleMargin_, styleMargin) != styleMargin;
        if (change.gridChanged || (marginChanged && fittedArea_)) {
            fitToView();
        }
        viewport()->update();
    });
    connect(&viewModel, &ViewModel::overlayChanged, this, [this] { viewport()->update(); });
    connect(&viewModel, &ViewModel::scrollToCellRequested, this, [this](CellId cell) {
        ensurePointVisible(viewModel_.grid().getFloorOfCell(cell), viewModel_.grid().center(cell));
    });
    connect(&viewModel, &ViewModel::avatarChanged, this, [this] {
        const auto& avatar = viewModel_.avatar();
        const int floor = avatar ? avatar->floor : -1;
        if (std::exchange(avatarFloor_, floor) != floor && avatar) {
            fitFloorToView(floor);
        }
        if (avatar) {
            ensurePointVisible(avatar->floor, avatar->position);
        }
        viewport()->update();
    });
    if (tools != nullptr) {
        keyboardCursor_.emplace(*tools, viewModel);
    }
    connect(&viewModel, &ViewModel::floorChanged, this,
            [this] { fitFloorToView(viewModel_.currentFloor()); });
    fitToView();
}

void View2D::fitToView() {
    fitAreaToView(FloorLayout(viewModel_.grid()).bounds().expanded(styleMargin_));
}

void View2D::fitFloorToView(int floor) {
    const FloorLayout floorLayout(viewModel_.grid());
    fitAreaToView(floorLayout.floorBounds(floor).expanded(floorLayout.labelHeight()));
}

void View2D::zoomBy(double factor) {
    zoomAroundPixel(QRectF(viewport()->rect()).center(), factor);
}

void View2D::zoomToActualSize() {
    zoomBy(actualSizeScale / transform().m11());
}

QPoint View2D::mapFloorPointToPixel(int floor, Point point) const {
    const Point layoutPoint = point + FloorLayout(viewModel_.grid()).floorOffset(floor);
    return mapFromScene(layoutPoint.x, layoutPoint.y);
}

bool View2D::isRenderingUpToDate() const {
    return mazeLayer_->isRenderingUpToDate();
}

double View2D::computeFitScale(const Rect& area) const {
    const double scale =
        std::min({(viewport()->width() - 2 * fitMargin) / (area.width() + 0.2),
                  (viewport()->height() - 2 * fitMargin) / (area.height() + 0.2), maxScale / 2});
    // An integer scale gives all passages the same width in pixels.
    return scale > 3 && viewModel_.grid().tiling().kind().hasUnitSquareCells
               ? std::floor(scale)
               : std::max(scale, 1e-7);
}

void View2D::fitAreaToView(const Rect& area) {
    setScaleWithScenePointAtPixel(computeFitScale(area), {area.center().x, area.center().y},
                                  QRectF(viewport()->rect()).center());
    fittedArea_ = area;
}

void View2D::setScaleWithScenePointAtPixel(double scale, QPointF scenePoint, QPointF pixel) {
    // Extend the scene rectangle so that panning stops with a corner of the maze still visible.
    const Rect bounds = FloorLayout(viewModel_.grid()).bounds();
    const QPointF panMargin = QPointF(viewport()->width(), viewport()->height()) * 0.9 / scale;
    setTransform(QTransform::fromScale(scale, scale));
    setSceneRect(QRectF(QPointF(bounds.left, bounds.top) - panMargin,
                        QPointF(bounds.right, bounds.bottom) + panMargin));
    const QPointF offset = pixel - scenePoint * scale;
    panBy(QPointF(std::round(offset.x()), std::round(offset.y())) -
          viewportTransform().map(QPointF()));
}

void View2D::zoomAroundPixel(QPointF pixel, double factor) {
    const Rect bounds = FloorLayout(viewModel_.grid()).bounds();
    // Scroll bar positions are 32-bit pixel values.
    const double scaleLimit = std::min(maxScale, 1e9 / std::max(bounds.width(), bounds.height()));
    setScaleWithScenePointAtPixel(
        std::clamp(transform().m11() * factor,
                   std::min(computeFitScale(bounds) / 2, actualSizeScale / 2), scaleLimit),
        mapPixelToScene(pixel), pixel);
}

void View2D::ensurePointVisible(int floor, Point point) {
    const Point layoutPoint = point + FloorLayout(viewModel_.grid()).floorOffset(floor);
    const bool needsZoom = transform().m11() < 2 * minEditableScale;
    const int margin = fittedArea_ ? 0 : 40;
    if (needsZoom || !viewport()
                          ->rect()
                          .adjusted(margin, margin, -margin, -margin)
                          .contains(mapFloorPointToPixel(floor, point))) {
        setScaleWithScenePointAtPixel(needsZoom ? actualSizeScale : transform().m11(),
                                      {layoutPoint.x, layoutPoint.y},
                                      QRectF(viewport()->rect()).center());
    }
}

void View2D::panBy(QPointF pixels) {
    fittedArea_.reset();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - qRound(pixels.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(pixels.y()));
}

QPointF View2D::mapPixelToScene(QPointF pixel) const {
    const QTransform view = viewportTransform();
    return (pixel - QPointF(view.dx(), view.dy())) / view.m11();
}

std::pair<int, Point> View2D::mapPixelToFloorPoint(QPointF pixel) const {
    const FloorLayout floorLayout(viewModel_.grid());
    const Point point{mapPixelToScene(pixel).x(), mapPixelToScene(pixel).y()};
    const int floor = tools_->activeDragFloorIndex().value_or(floorLayout.findNearestFloor(point));
    return {floor, point - floorLayout.floorOffset(floor)};
}

bool View2D::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && tools_ != nullptr) {
        tools_->onPointerLeft();
    } else if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAroundPixel(pinch->position(), 1 + pinch->value());
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void View2D::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (const auto area = fittedArea_) {
        fitAreaToView(*area);
    }
}

void View2D::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || isSpacePressed_ || tools_ == nullptr) {
        lastPanPosition_ = event->pos();
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (transform().m11() < minEditableScale &&
               tools_->currentToolEntry().tool->requiresCellLevelZoom()) {
        // An edit would be invisible below `minEditableScale`, so zoom in instead.
        zoomAroundPixel(event->position(), actualSizeScale / 2 / transform().m11());
    } else {
        const auto [floor, point] = mapPixelToFloorPoint(event->position());
        tools_->onPointerPressed(floor, point, event->modifiers());
    }
}

void View2D::mouseMoveEvent(QMouseEvent* event) {
    if (lastPanPosition_) {
        panBy(event->pos() - *lastPanPosition_);
        lastPanPosition_ = event->pos();
    } else if (tools_ != nullptr) {
        const auto [floor, point] = mapPixelToFloorPoint(event->position());
        tools_->onPointerMoved(floor, point);
    }
}

void View2D::mouseReleaseEvent(QMouseEvent* event) {
    lastPanPosition_.reset();
    setSpaceKeyPanMode(isSpacePressed_);
    if (event->button() == Qt::LeftButton && tools_ != nullptr) {
        tools_->onPointerReleased();
    }
}

void View2D::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAroundPixel(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
    } else {
        const QPoint pixels =
            event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0
                  ? pixels.transposed()
                  : pixels);
    }
}

void View2D::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        setSpaceKeyPanMode(true);
    } else if (keyboardCursor_ && keyboardCursor_->handleKeyPress(*event)) {
        if (const auto& pointerPosition = tools_->lastPointerPosition()) {
            ensurePointVisible(pointerPosition->first, pointerPosition->second);
        }
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

void View2D::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setSpaceKeyPanMode(false);
    } else if (event->key() == Qt::Key_Shift && keyboardCursor_) {
        keyboardCursor_->endDrag();
    }
}

void View2D::focusOutEvent(QFocusEvent* event) {
    setSpaceKeyPanMode(false);
    if (keyboardCursor_) {
        keyboardCursor_->endDrag();
    }
    QGraphicsView::focusOutEvent(event);
}

void View2D::setSpaceKeyPanMode(bool pressed) {
    isSpacePressed_ = pressed;
    if (!lastPanPosition_) {
        viewport()->setCursor(pressed ? Qt::OpenHandCursor : Qt::ArrowCursor);
    }
}

} // namespace mazewright
