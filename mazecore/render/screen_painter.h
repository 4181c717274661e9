#pragma once

#include "mazecore/render/painter.h"

#include <QImage>

namespace mazewright {

/// Paints `floor` into `pixelRect` in time proportional to the pixel count, not the cell count. If
/// cells are too small to draw, each pixel is shaded by the wall count of its cell.
void paintFloorAtScreenResolution(QImage& image, const QRect& pixelRect, const Viewport& viewport,
                                  const Scene& scene, int floor, const RenderStyle& style);

/// Fills the background and calls `paintFloorAtScreenResolution` for each visible floor.
void rasterizeVisibleFloors(QImage& image, const QRect& pixelRect, const Viewport& viewport,
                            const Scene& scene, const RenderStyle& style);

inline Rect convertQRectFToRect(const QRectF& rect) {
    return {rect.left(), rect.top(), rect.right(), rect.bottom()};
}

} // namespace mazewright
