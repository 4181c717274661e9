#include "mazecore/render/render_style.h"

#include <cmath>

namespace mazewright {

namespace {

std::array<QRgb, 256> createCellStateColors(bool dark) {
    std::array<QRgb, 256> colors{};
    const auto setColor = [&](CellState state, QRgb lightColor, QRgb darkColor) {
        colors[size_t(state)] = 0xFF000000 | (dark ? darkColor : lightColor);
    };
    setColor(CellState::Unvisited, 0xC3CAD5, 0x1B1F26);
    setColor(CellState::Visited, 0xDDECFF, 0x2C4466);
    setColor(CellState::Stack, 0xFFC98F, 0xA85F1C);
    setColor(CellState::Frontier, 0xFFD54D, 0xB08C12);
    setColor(CellState::Walk, 0xD9B3FF, 0x7A4DB5);
    setColor(CellState::Region, 0x9FE3C9, 0x1F7A62);
    setColor(CellState::SecondRegion, 0xFFC4CF, 0x8E3B52);
    setColor(CellState::Abandoned, 0xA9B1BE, 0x4D535E);
    setColor(CellState::Unreachable, 0xF7B9BC, 0x6B2C33);
    setColor(CellState::Loop, 0xFFEDA8, 0x574B1C);
    for (uint32_t setIndex = 0; setIndex < setColorCount; ++setIndex) {
        // The golden ratio keeps successive hues far apart.
        const auto hue = float(std::fmod(setIndex * 0.618034, 1.0));
        const auto lightnessOffset = 0.05F * float(setIndex % 3);
        colors[size_t(mapSetIdToColorCellState(setIndex))] =
            QColor::fromHslF(hue, dark ? 0.45F : 0.8F, (dark ? 0.3F : 0.73F) + lightnessOffset)
                .rgb();
    }
    // Lightness decreases monotonically, so that the scale is readable without color vision.
    const std::array<QColor, 5> stops{0xFFF7C2, 0xFDC768, 0xF5866B, 0xC75B9B, 0x6B5BC4};
    for (int step = 0; step < 128; ++step) {
        const int stop = step / 32;
        const QColor heat = blendColors(stops[stop], stops[stop + 1], (step % 32) / 32.0);
        colors[size_t(CellState::FirstHeatmapLevel) + step] =
            (dark ? blendColors(heat, Qt::black, 0.38) : heat).rgb();
    }
    return colors;
}

} // namespace

const std::array<QRgb, 256>& RenderStyle::cellStateColors() const {
    static const std::array tables{createCellStateColors(false), createCellStateColors(true)};
    return tables[hasDarkGround() ? 1 : 0];
}

void RenderStyle::blendBackgroundOverWhite() {
    ground = background = blendColors(Qt::white, background, background.alphaF());
}

QColor blendColors(const QColor& from, const QColor& to, double fraction) {
    const auto blendChannel = [fraction](int a, int b) {
        return int(std::lround(std::lerp(a, b, fraction)));
    };
    return {blendChannel(from.red(), to.red()), blendChannel(from.green(), to.green()),
            blendChannel(from.blue(), to.blue())};
}

} // namespace mazewright
