#pragma once

#include "mazecore/file/buffered_writer.h"
#include "mazecore/render/canvas.h"

#include <functional>

namespace mazewright {

/// Writes an SVG of `size`, in `unit` or in pixels if that is empty, whose content `paint` draws.
void writeSvgFromPaintCallback(BufferedWriter& out, Point size, const char* unit,
                               const QString& title, const std::function<void(Canvas&)>& paint);

} // namespace mazewright
