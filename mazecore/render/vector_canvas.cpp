#include "mazecore/render/vector_canvas.h"

#include "mazecore/render/fonts.h"

#include <QPainterPath>

namespace mazewright {

QPointF VectorCanvas::toDevicePoint(Point point) const {
    const Point pixel = viewport().toPixels(point);
    return {pixel.x, pixel.y};
}

QPainterPath VectorCanvas::toPainterPath(std::span<const Curve> curves) const {
    QPainterPath path;
    const Curve* previous = nullptr;
    for (const Curve& curve : curves) {
        if (previous == nullptr || !previous->to.isApproximatelyEqual(curve.from)) {
            path.moveTo(toDevicePoint(curve.from));
        }
        if (curve.isArc()) {
            const Point halfDiagonal = Point{1, 1} * curve.from.length();
            path.arcTo(QRectF(toDevicePoint(halfDiagonal * -1), toDevicePoint(halfDiagonal)),
                       -std::atan2(curve.from.y, curve.from.x) * 360 / twoPi,
                       -curve.sweepAngle * 360 / twoPi);
        } else {
            // Offset the end of a zero-length segment (a post), which QPainterPath would drop.
            path.lineTo(toDevicePoint(curve.to) + QPointF(curve.from == curve.to ? 0.01 : 0, 0));
        }
        previous = &curve;
    }
    return path;
}

void VectorCanvas::strokeCurves(std::span<const Curve> curves, const Pen& pen) {
    painter_.setPen(QPen(pen.color, pen.width * viewport().scale, Qt::SolidLine,
                         pen.hasRoundCaps ? Qt::RoundCap : Qt::SquareCap,
                         pen.hasRoundCaps ? Qt::RoundJoin : Qt::MiterJoin));
    painter_.setBrush(Qt::NoBrush);
    // Split the curves: the time to fill a path's outline is superlinear in its length.
    constexpr size_t curvesPerPath = 256;
    for (size_t first = 0; first < curves.size(); first += curvesPerPath) {
        painter_.drawPath(
            toPainterPath(curves.subspan(first, std::min(curvesPerPath, curves.size() - first))));
    }
}

void VectorCanvas::fillOutline(std::span<const Curve> outline, const QColor& color,
                               bool /*antialias*/) {
    painter_.fillPath(toPainterPath(outline), color);
}

void VectorCanvas::fillRect(const Rect& rect, const QColor& color) {
    painter_.fillRect(
        QRectF(toDevicePoint(rect.topLeft()), toDevicePoint({rect.right, rect.bottom})), color);
}

void VectorCanvas::fillCircle(Point center, double radius, const QColor& color) {
    QPainterPath path;
    path.addEllipse(toDevicePoint(center), radius * viewport().scale, radius * viewport().scale);
    painter_.fillPath(path, color);
}

void VectorCanvas::drawLabel(Point baseline, double height, const QString& text,
                             const QColor& color) {
    const double size = height * viewport().scale;
    painter_.setPen(color);
    drawCaptionFittedToRect(
        painter_, {toDevicePoint(baseline) - QPointF(0, size), QSizeF(size * 12 + 84, size * 1.25)},
        Qt::AlignLeft, size, text);
}

void drawCaptionFittedToRect(QPainter& painter, const QRectF& rect, Qt::Alignment alignment,
                             double size, const QString& text, bool bold) {
    // Lay out at a large font size and scale down, to be independent of device resolution.
    constexpr int layoutFontSize = 100;
    QFont font = getLabelFont();
    font.setPixelSize(layoutFontSize);
    font.setBold(bold);
    const QFontMetricsF metrics(font, painter.device());
    const QString line = text.simplified();
    const double scale = std::max(
        7.0 / layoutFontSize,
        std::min(size / layoutFontSize, rect.width() / (metrics.horizontalAdvance(line) + 1)));
    painter.save();
    painter.setFont(font);
    painter.translate(rect.topLeft());
    painter.scale(scale, scale);
    painter.drawText(QRectF({}, rect.size() / scale),
                     int(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     metrics.elidedText(line, Qt::ElideRight, rect.width() / scale + 1));
    painter.restore();
}

} // namespace mazewright
