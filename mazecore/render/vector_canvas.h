#pragma once

#include "mazecore/render/canvas.h"

#include <QPainter>

namespace mazewright {

/// Vector canvas for PDF and printing. Lines and arcs are not snapped to pixels.
class VectorCanvas final : public Canvas {
public:
    explicit VectorCanvas(QPainter& painter) : painter_(painter) {}

    void strokeCurves(std::span<const Curve> curves, const Pen& pen) override;
    void fillOutline(std::span<const Curve> outline, const QColor& color, bool antialias) override;
    void fillRect(const Rect& rect, const QColor& color) override;
    void fillCircle(Point center, double radius, const QColor& color) override;
    void drawLabel(Point baseline, double height, const QString& text,
                   const QColor& color) override;

private:
    QPointF toDevicePoint(Point point) const;
    QPainterPath toPainterPath(std::span<const Curve> curves) const;

    QPainter& painter_;
};

/// Draws `text` on one line at font size `size`, reduced to fit `rect`. Text that does not fit at 7
/// units is elided.
void drawCaptionFittedToRect(QPainter& painter, const QRectF& rect, Qt::Alignment alignment,
                             double size, const QString& text, bool bold = false);

} // namespace mazewright
