#pragma once

#include "mazecore/base/geometry_2d.h"

#include <QImage>

#include <span>

namespace mazewright {

/// Colors and procedural textures of the 3D view.
struct MaterialTheme {
    const char* name;
    const char* title;
    QRgb wall; ///< 0 means that the colors come from the window's palette.
    QRgb ground;
    QRgb bridge;
    QRgb horizon;
    QRgb zenith;
    /// Brightness in [0, 1] at a point of the unit square. The pattern must be tileable.
    double (*wallPattern)(Point);
    double (*groundPattern)(Point);

    /// Stores `wallPattern` in the red channel and `groundPattern` in the green channel.
    QImage createWallAndGroundTexture() const;
};

std::span<const MaterialTheme> getMaterialThemes();

} // namespace mazewright
