#pragma once

#include "mazecore/render/canvas.h"

#include <QPainter>

namespace mazewright {

/// Raster canvas based on QPainter. Horizontal and vertical lines are snapped to whole pixels,
/// which is sharper and much faster than antialiasing.
class PixelCanvas final : public Canvas {
public:
    explicit PixelCanvas(QPainter& painter) : painter_(painter) {}

    void strokeCurves(std::span<const Curve> curves, const Pen& pen) override;
    void fillOutline(std::span<const Curve> outline, const QColor& color, bool antialias) override;
    void fillRect(const Rect& rect, const QColor& color) override;
    void fillCircle(Point center, double radius, const QColor& color) override;
    void drawLabel(Point baseline, double height, const QString& text,
                   const QColor& color) override;

private:
    QPointF toPixels(Point point) const;
    void setAntialiasing(bool antialias);
    void appendFlattenedCurveToPolygon(const Curve& curve);

    QPainter& painter_;
    std::vector<Point> points_;
    QPolygonF polygon_;
};

} // namespace mazewright
