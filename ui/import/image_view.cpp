#include "ui/import/image_view.h"

#include "mazecore/geometry/wall_runs.h"
#include "mazecore/render/render_style.h"
#include "mazecore/render/screen_painter.h"

#include <QGraphicsPixmapItem>
#include <QMouseEvent>

namespace mazewright {

namespace {

constexpr double handleRadius = 8;
const QColor recognizedWallColor(0x00, 0xB8, 0xF0);
const QColor ambiguousWallColor(0xFF, 0x7A, 0x00);

void drawEndpointMarker(QPainter& painter, QPointF position, bool isStart) {
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(isStart ? RenderStyle().start : RenderStyle().exit);
    isStart
        ? painter.drawEllipse(position, 7, 7)
        : painter.drawPolygon(QPolygonF({{0, -9}, {9, 0}, {0, 9}, {-9, 0}}).translated(position));
}

} // namespace

ImageView::ImageView(const QImage& image) {
    setAccessibleName(tr("The picture"));
    setScene(new QGraphicsScene(this));
    constexpr int maxDisplaySize = 4096;
    const bool needsDownscaling = std::max(image.width(), image.height()) > maxDisplaySize;
    const QImage displayImage =
        needsDownscaling ? image.scaled(maxDisplaySize, maxDisplaySize, Qt::KeepAspectRatio)
                         : image;
    scene()->addRect(image.rect(), Qt::NoPen, Qt::white);
    QGraphicsPixmapItem* item = scene()->addPixmap(QPixmap::fromImage(displayImage));
    item->setScale(double(image.width()) / displayImage.width());
    item->setTransformationMode(image.width() > 300 ? Qt::SmoothTransformation
                                                    : Qt::FastTransformation);
    const double margin = std::max(image.width(), image.height()) * 0.03;
    setSceneRect(QRectF(image.rect()).adjusted(-margin, -margin, margin, margin));
    setBackgroundBrush(blendColors(palette().color(QPalette::Window), Qt::gray, 0.25));
    setFrameShape(NoFrame);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(480, 420);
    viewport()->setCursor(Qt::CrossCursor);
}

void ImageView::setGridOverlay(const QPolygonF& corners,
                               std::optional<RecognitionResult> recognition) {
    gridCorners_ = corners;
    recognition_ = std::move(recognition);
    endpoints_ = routePolyline_ = {};
    viewport()->update();
}

void ImageView::setRouteOverlay(const QPolygonF& endpoints, const QPolygonF& route) {
    setGridOverlay({}, std::nullopt);
    endpoints_ = endpoints;
    routePolyline_ = route;
}

void ImageView::drawRecognizedMaze(QPainter& painter, const QRectF& exposed) const {
    const Maze& maze = recognition_->importResult.maze;
    const QTransform toView = recognition_->computeGridToImageTransform() * viewportTransform();
    const auto mapToView = [&](Point point) { return toView.map(QPointF(point.x, point.y)); };
    const double cellSizePixels = QLineF(mapToView({0, 0}), mapToView({1, 0})).length();
    const QRectF area = recognition_->computeGridToImageTransform().inverted().mapRect(
        exposed & gridCorners_.boundingRect());
    // Below 4 pixels per cell, the wall overlay would obscure the image.
    if (cellSizePixels >= 4) {
        painter.setPen(QPen(recognizedWallColor, std::clamp(cellSizePixels / 9, 1.0, 3.0)));
        for (const Curve& run :
             computeMergedWallCurves(maze, 0, convertQRectFToRect(area).expanded(1))) {
            painter.drawLine(mapToView(run.from), mapToView(run.to));
        }
    }
    painter.setPen(QPen(ambiguousWallColor, 2.5));
    painter.setBrush(Qt::NoBrush);
    for (const EdgeId edge :
         std::span(recognition_->ambiguousEdges)
             .first(std::min<size_t>(recognition_->ambiguousEdges.size(), 2000))) {
        const double radius = std::max(6.0, cellSizePixels * 0.42);
        painter.drawEllipse(mapToView(computeEdgeCurves(maze.grid(), edge).front().midpoint()),
                            radius, radius);
    }
    for (const CellId exit : maze.exits()) {
        drawEndpointMarker(painter, mapToView(maze.grid().center(exit)), false);
    }
    drawEndpointMarker(painter, mapToView(maze.grid().center(maze.start())), true);
}

void ImageView::drawForeground(QPainter* painter, const QRectF& exposed) {
    painter->save();
    painter->resetTransform();
    painter->setRenderHint(QPainter::Antialiasing);
    if (recognition_) {
        drawRecognizedMaze(*painter, exposed);
    }
    const QPolygonF corners = viewportTransform().map(gridCorners_);
    painter->setPen(QPen(recognizedWallColor, 1.5, Qt::DashLine));
    painter->setBrush(Qt::NoBrush);
    painter->drawPolygon(recognition_ ? QPolygonF() : corners);
    painter->setPen(QPen(recognizedWallColor.darker(150), 2));
    painter->setBrush(QColor(255, 255, 255, 170));
    for (const QPointF corner : corners) {
        painter->drawRect(QRectF(-6, -6, 12, 12).translated(corner));
    }
    painter->setPen(QPen(RenderStyle().route, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(viewportTransform().map(routePolyline_));
    for (qsizetype index = 0; index < endpoints_.size(); ++index) {
        drawEndpointMarker(*painter, viewportTransform().map(endpoints_[index]), index == 0);
    }
    painter->restore();
}

void ImageView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (!isZoomed_) {
        zoomBy(0);
    }
}

void ImageView::zoomBy(double factor) {
    const QSize availableSize = maximumViewportSize() - QSize(2, 2);
    const double fitScale = std::min(availableSize.width() / sceneRect().width(),
                                     availableSize.height() / sceneRect().height());
    const double scale = std::clamp(transform().m11() * factor, fitScale, std::max(fitScale, 30.0));
    isZoomed_ = scale > fitScale;
    setTransform(QTransform::fromScale(scale, scale));
}

void ImageView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0));
}

void ImageView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal ||
        event->key() == Qt::Key_Minus) {
        zoomBy(event->key() == Qt::Key_Minus ? 0.8 : 1.25);
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

int ImageView::findCornerHandleIndexAt(QPoint position) const {
    for (int corner = 0; corner < gridCorners_.size(); ++corner) {
        if (QLineF(viewportTransform().map(gridCorners_[corner]), position).length() <=
            handleRadius) {
            return corner;
        }
    }
    return -1;
}

void ImageView::mousePressEvent(QMouseEvent* event) {
    pressPosition_ = event->pos();
    draggedCornerIndex_ =
        event->button() == Qt::LeftButton ? findCornerHandleIndexAt(event->pos()) : -1;
    if (draggedCornerIndex_ < 0) {
        QGraphicsView::mousePressEvent(event);
    }
}

void ImageView::mouseMoveEvent(QMouseEvent* event) {
    if (draggedCornerIndex_ < 0) {
        QGraphicsView::mouseMoveEvent(event);
        viewport()->setCursor(findCornerHandleIndexAt(event->pos()) >= 0 ? Qt::SizeAllCursor
                                                                         : Qt::CrossCursor);
        return;
    }
    QPolygonF newCorners = gridCorners_;
    const Point clampedPosition =
        convertQRectFToRect(sceneRect())
            .clampPoint({mapToScene(event->pos()).x(), mapToScene(event->pos()).y()});
    newCorners[draggedCornerIndex_] = {clampedPosition.x, clampedPosition.y};
    // Reject the move unless the quadrilateral stays convex.
    for (int corner = 0; corner < 4; ++corner) {
        const QPointF incomingEdge = newCorners[(corner + 1) % 4] - newCorners[corner];
        const QPointF outgoingEdge = newCorners[(corner + 2) % 4] - newCorners[(corner + 1) % 4];
        if (incomingEdge.x() * outgoingEdge.y() - incomingEdge.y() * outgoingEdge.x() < 16) {
            return;
        }
    }
    setGridOverlay(newCorners, std::nullopt);
}

void ImageView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(draggedCornerIndex_, -1) >= 0) {
        if (!recognition_) {
            emit gridCornersMoved();
        }
        return;
    }
    QGraphicsView::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton &&
        (event->pos() - pressPosition_).manhattanLength() < 5) {
        emit pixelClicked(mapToScene(event->pos()));
    }
}

} // namespace mazewright
