#include "mazecore/render/style_presets.h"

#include "mazecore/base/error.h"

namespace mazewright {

RenderStyle StylePreset::toRenderStyle(RenderStyle base) const {
    RenderStyle& style = base;
    style.cornerStyle = cornerStyle;
    style.wallWidth = wallWidthFraction;
    style.isBlockStyle = isBlockStyle();
    style.showArrows = showArrows;
    if (wall != 0) {
        style.wall = wall;
        style.background = style.ground = background;
        style.route = route;
    }
    return base;
}

std::span<const StylePreset> getStylePresets() {
    static constexpr std::array table{
        StylePreset{"lines", translateNoop("core", "Lines")},
        StylePreset{"blocks", translateNoop("core", "Blocks"), CornerStyle::Sharp, 0.5},
        StylePreset{"rounded", translateNoop("core", "Rounded"), CornerStyle::Rounded, 0.25},
        StylePreset{"curved", translateNoop("core", "Curved"), CornerStyle::Curved, 0.15},
        StylePreset{"children", translateNoop("core", "For children"), CornerStyle::Curved, 0.25,
                    true, 0x27337A, 0xFFFFFF, 0xFF9A1F},
        StylePreset{"blueprint", translateNoop("core", "Blueprint"), CornerStyle::Sharp, 0.1, true,
                    0xFFFFFF, 0x12336B, 0xFFD84D},
        StylePreset{"garden", translateNoop("core", "Garden"), CornerStyle::Curved, 0.35, true,
                    0x1E5A2C, 0xFBF5E4, 0xE2602B},
    };
    return table;
}

} // namespace mazewright
