#pragma once

#include "mazecore/trace/cell_state.h"

#include <QColor>

#include <array>

namespace mazewright {

enum class CornerStyle { Sharp, Rounded, Curved };

/// Distance that an arrow extends beyond the maze boundary, in cell widths.
inline constexpr double arrowExtent = 0.95;

/// The resolved colors, widths and flags used to paint a scene.
struct RenderStyle {
    QColor background = Qt::white;
    QColor ground = Qt::white; ///< Fill color of the cells.
    QColor wall = Qt::black;
    QColor route{0x10, 0xA8, 0x40};
    QColor start{0x1F, 0x6F, 0xEB};
    QColor exit{0xE0, 0x32, 0x3C};
    QColor cursor{0xF2, 0x6B, 0x0F};
    QColor lock{0x9B, 0x3F, 0xD6};
    double wallWidth = 0.12;   ///< In cell widths; 0 disables walls.
    double markerRadius = 0.3; ///< Radius of the endpoint markers; 0 disables them.
    bool isBlockStyle = false; ///< Walls as wide as passages, with a post at every corner.
    bool showGuides = false;   ///< Faint grid lines on all cell edges.
    bool showLockedEdges = false;
    bool showMaskedGuides = false;
    bool showLabels = true;
    CornerStyle cornerStyle = CornerStyle::Sharp;
    bool showArrows = false; ///< Arrows replace the markers of endpoints with a boundary opening.
    double minLineWidth = 0;

    /// Blends a translucent background over white.
    void blendBackgroundOverWhite();
    bool hasDarkGround() const { return ground.lightness() < 128; }
    /// Colors indexed by `CellState` value.
    const std::array<QRgb, 256>& cellStateColors() const;
};

QColor blendColors(const QColor& from, const QColor& to, double fraction);

} // namespace mazewright
