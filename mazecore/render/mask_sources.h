#pragma once

#include "mazecore/file/file_path.h"
#include "mazecore/grid/grid_spec.h"

#include <QImage>

namespace mazewright {

/// Selects the opaque pixels if `image` has transparency, otherwise the dark pixels.
MaskShape createMaskShapeFromImage(const QImage& image);

/// Throws `Error` if `path` cannot be decoded as an image.
MaskShape createMaskShapeFromImage(const FilePath& path);

/// Selects the bold glyphs of `text`. Throws `Error` if it has no visible glyph or more than 200
/// characters.
MaskShape createMaskShapeFromText(const QString& text);

MaskSource createMaskSourceFromText(const QString& text);
MaskSource createMaskSourceFromImageFile(const FilePath& path);

} // namespace mazewright
