#pragma once

#include "mazecore/render/render_style.h"

#include <span>

namespace mazewright {

/// A named drawing style, shared by the 2D view and image export.
struct StylePreset {
    static constexpr const char* parameterName = "style";

    const char* name;
    const char* title;
    CornerStyle cornerStyle = CornerStyle::Sharp;
    double wallWidthFraction = 0.1; ///< In cell widths; 0.5 selects the block style.
    bool showArrows = false;
    QRgb wall = 0; ///< 0 keeps all colors of the base style.
    QRgb background = 0;
    QRgb route = 0;

    bool isBlockStyle() const { return wallWidthFraction == 0.5; }
    /// `base` supplies the values that the preset does not set, such as the editor's palette
    /// colors.
    RenderStyle toRenderStyle(RenderStyle base = {}) const;
};

std::span<const StylePreset> getStylePresets();

} // namespace mazewright
