#include "mazecore/render/pixel_canvas.h"

#include "mazecore/render/fonts.h"

namespace mazewright {

namespace {

int roundToPixel(double pixels) {
    return int(std::floor(std::clamp(pixels, -1e8, 1e8) + 0.5));
}

} // namespace

QPointF PixelCanvas::toPixels(Point point) const {
    const Point pixel = viewport().toPixels(point);
    return {pixel.x, pixel.y};
}

void PixelCanvas::setAntialiasing(bool antialias) {
    if (painter_.testRenderHint(QPainter::Antialiasing) != antialias) {
        painter_.setRenderHint(QPainter::Antialiasing, antialias);
    }
}

void PixelCanvas::appendFlattenedCurveToPolygon(const Curve& curve) {
    points_.clear();
    curve.appendPolylineApproximation(points_, 0.1 / viewport().scale);
    for (const Point point : points_) {
        polygon_.append(toPixels(point));
    }
}

void PixelCanvas::strokeCurves(std::span<const Curve> curves, const Pen& pen) {
    const double width = pen.width * viewport().scale;
    const int roundedWidth = std::max(1, roundToPixel(width));
    // The cap style is invisible on thin lines, and Qt draws square caps and 1-pixel lines faster.
    painter_.setPen(QPen(pen.color, width < 1.3 ? 1 : width, Qt::SolidLine,
                         pen.hasRoundCaps && width > 2.5 ? Qt::RoundCap : Qt::SquareCap,
                         Qt::RoundJoin));
    for (const Curve& curve : curves) {
        const QPointF from = toPixels(curve.from);
        const QPointF to = toPixels(curve.to);
        const bool isAxisAlignedRect =
            !pen.hasRoundCaps && !curve.isArc() && (from.x() == to.x() || from.y() == to.y());
        setAntialiasing(!isAxisAlignedRect);
        if (isAxisAlignedRect) {
            const QPoint first(roundToPixel(std::min(from.x(), to.x()) - roundedWidth / 2.0),
                               roundToPixel(std::min(from.y(), to.y()) - roundedWidth / 2.0));
            const QPoint last(roundToPixel(std::max(from.x(), to.x()) - roundedWidth / 2.0),
                              roundToPixel(std::max(from.y(), to.y()) - roundedWidth / 2.0));
            painter_.fillRect(QRect(first, last + QPoint(roundedWidth - 1, roundedWidth - 1)),
                              pen.color);
        } else if (curve.from == curve.to && !curve.isArc()) {
            painter_.drawPoint(from);
        } else if (curve.isArc()) {
            polygon_.resize(0);
            polygon_.append(from);
            appendFlattenedCurveToPolygon(curve);
            painter_.drawPolyline(polygon_);
        } else {
            painter_.drawLine(from, to);
        }
    }
}

void PixelCanvas::fillOutline(std::span<const Curve> outline, const QColor& color, bool antialias) {
    polygon_.resize(0);
    for (const Curve& curve : outline) {
        appendFlattenedCurveToPolygon(curve);
    }
    setAntialiasing(antialias);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawPolygon(polygon_);
}

void PixelCanvas::fillRect(const Rect& rect, const QColor& color) {
    setAntialiasing(false);
    const QPointF from = toPixels(rect.topLeft());
    const QPointF to = toPixels({rect.right, rect.bottom});
    painter_.fillRect(QRect(QPoint(roundToPixel(from.x()), roundToPixel(from.y())),
                            QPoint(roundToPixel(to.x()) - 1, roundToPixel(to.y()) - 1)),
                      color);
}

void PixelCanvas::fillCircle(Point center, double radius, const QColor& color) {
    setAntialiasing(true);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawEllipse(toPixels(center), radius * viewport().scale, radius * viewport().scale);
}

void PixelCanvas::drawLabel(Point baseline, double height, const QString& text,
                            const QColor& color) {
    QFont font = getLabelFont();
    font.setPixelSize(std::clamp(roundToPixel(height * viewport().scale), 1, 2000));
    painter_.setFont(font);
    painter_.setPen(color);
    painter_.drawText(toPixels(baseline), text);
}

} // namespace mazewright
