#pragma once

#include "mazecore/geometry/route.h"
#include "mazecore/import/image/recognize.h"

namespace mazewright {

/// Converts `path` to a polyline in the pixel coordinates of the source image.
QPolygonF mapRouteToImagePolyline(const Maze& maze, const std::vector<CellId>& path,
                                  const QTransform& toImage);
/// Returns a copy of `image` with `route` drawn on it. If `width` is 0, the pen width is derived
/// from the image size.
QImage drawRouteOnImage(const QImage& image, const QPolygonF& route, double width,
                        const QColor& color);
/// Returns the perspective-corrected region of `image` inside `recognition.frame`.
QImage rectifyMazeImage(const QImage& image, const RecognitionResult& recognition);

} // namespace mazewright
