#pragma once

#include "mazecore/base/geometry_2d.h"

#include <QColor>
#include <QString>

#include <span>

namespace mazewright {

struct Pen {
    QColor color;
    double width;
    bool hasRoundCaps;
};

/// Transform from maze coordinates, in cell widths, to pixels.
struct Viewport {
    double scale = 1;
    Point offset{};

    Point toPixels(Point point) const { return point * scale + offset; }
    Point toCellUnits(Point pixel) const { return (pixel - offset) * (1 / scale); }
    Rect toCellUnits(const Rect& pixels) const {
        const Point from = toCellUnits(pixels.topLeft());
        return {from.x, from.y, from.x + pixels.width() / scale, from.y + pixels.height() / scale};
    }
    /// The viewport for the local coordinates of a floor positioned at `origin`.
    Viewport toFloorViewport(Point origin) const { return {scale, toPixels(origin)}; }
    bool operator==(const Viewport&) const = default;
};

/// Drawing interface for raster and vector output. Lengths are in cell widths.
class Canvas {
public:
    virtual ~Canvas() = default;

    void setViewport(const Viewport& viewport) { viewport_ = viewport; }
    const Viewport& viewport() const { return viewport_; }

    /// Starts a named layer, in formats that support layers.
    virtual void beginLayer(const char* /*name*/) {}
    virtual void strokeCurves(std::span<const Curve> curves, const Pen& pen) = 0;
    virtual void strokePolygon(std::span<const Point> corners, const Pen& pen) {
        std::vector<Curve> sides;
        sides.reserve(corners.size());
        for (size_t corner = 0; corner < corners.size(); ++corner) {
            sides.push_back({corners[corner], corners[(corner + 1) % corners.size()]});
        }
        strokeCurves(sides, pen);
    }
    /// Pass `antialias = false` for cells: antialiasing shows seams between adjacent fills.
    virtual void fillOutline(std::span<const Curve> outline, const QColor& color,
                             bool antialias) = 0;
    virtual void fillRect(const Rect& rect, const QColor& color) = 0;
    virtual void fillCircle(Point center, double radius, const QColor& color) = 0;
    virtual void drawLabel(Point baseline, double height, const QString& text,
                           const QColor& color) = 0;

private:
    Viewport viewport_;
};

} // namespace mazewright
