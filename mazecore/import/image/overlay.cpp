#include "mazecore/import/image/overlay.h"

#include <QPainter>

namespace mazewright {

QPolygonF mapRouteToImagePolyline(const Maze& maze, const std::vector<CellId>& path,
                                  const QTransform& toImage) {
    QPolygonF polyline;
    const auto addPoint = [&](Point point) { polyline << toImage.map(QPointF(point.x, point.y)); };
    const auto addOpening = [&](CellId cell) {
        if (const std::vector<Point> openings = findBorderOpeningMidpoints(maze, cell);
            !openings.empty()) {
            addPoint(openings.front());
        }
    };
    addOpening(path.front());
    for (const CellId cell : path) {
        addPoint(maze.grid().center(cell));
    }
    addOpening(path.back());
    return polyline;
}

QImage drawRouteOnImage(const QImage& image, const QPolygonF& route, double width,
                        const QColor& color) {
    QImage result = image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32
                                                                  : QImage::Format_RGB32);
    width = std::max(1.0, width > 0 ? width : std::max(image.width(), image.height()) / 170.0);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::Antialiasing, width > 1);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
    // Draw segments separately: stroking a polyline takes time quadratic in its length.
    const QPointF pixelOffset = width > 1 ? QPointF() : QPointF(0.5, 0.5);
    for (qsizetype index = 1; index < route.size(); ++index) {
        painter.drawLine(route[index - 1] - pixelOffset, route[index] - pixelOffset);
    }
    painter.end();
    return result;
}

QImage rectifyMazeImage(const QImage& image, const RecognitionResult& recognition) {
    const ImageGridFrame& frame = recognition.frame;
    const double scale = std::min(48.0, 2400.0 / std::max(frame.columnCount, frame.rowCount));
    QImage rectified(std::max(1, int(frame.columnCount * scale)),
                     std::max(1, int(frame.rowCount * scale)), QImage::Format_RGB32);
    rectified.fill(Qt::white);
    QPainter painter(&rectified);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(recognition.computeGridToImageTransform().inverted() *
                         QTransform::fromScale(double(rectified.width()) / frame.columnCount,
                                               double(rectified.height()) / frame.rowCount));
    painter.drawImage(QRect(QPoint(), image.size()), image);
    painter.end();
    return rectified;
}

} // namespace mazewright
