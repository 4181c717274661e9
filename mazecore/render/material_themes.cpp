#include "mazecore/render/material_themes.h"

#include "mazecore/base/error.h"
#include "mazecore/base/random.h"

#include <array>

namespace mazewright {

namespace {

double hashToUnitInterval(int x, int y) {
    return double(Random(uint64_t(uint32_t(x)) << 32 | uint32_t(y)).nextUint64() >> 40) / (1 << 24);
}

/// Tileable value noise in [0, 1] on a lattice of `columnCount` by `rowCount` points.
double sampleValueNoise(Point point, int columnCount, int rowCount) {
    const int x = int(point.x * columnCount);
    const int y = int(point.y * rowCount);
    const auto smoothStep = [](double fraction) {
        return fraction * fraction * (3 - 2 * fraction);
    };
    const auto interpolateRow = [&](int rowIndex) {
        return std::lerp(hashToUnitInterval(x, rowIndex % rowCount),
                         hashToUnitInterval((x + 1) % columnCount, rowIndex % rowCount),
                         smoothStep(point.x * columnCount - x));
    };
    return std::lerp(interpolateRow(y), interpolateRow(y + 1), smoothStep(point.y * rowCount - y));
}

/// Blocks of random brightness with dark joints. `oddRowOffset` is in block widths.
double sampleMasonryPattern(Point point, int columnCount, int rowCount, double oddRowOffset) {
    const int row = int(point.y * rowCount);
    const double blockX = point.x * columnCount + row % 2 * oddRowOffset;
    const double jointDistance =
        std::min(std::abs(blockX - std::round(blockX)) / columnCount,
                 std::abs(point.y * rowCount - std::round(point.y * rowCount)) / rowCount);
    const double faceBrightness = 0.7 + 0.16 * hashToUnitInterval(int(blockX) % columnCount, row) +
                                  0.1 * sampleValueNoise(point, 16, 16) +
                                  0.06 * sampleValueNoise(point, 64, 64);
    return std::lerp(0.45, faceBrightness, std::clamp(jointDistance / 0.014, 0.0, 1.0));
}

double sampleWoodGrainPattern(Point point, double strength) {
    const double rings = std::sin(twoPi * (point.y * 7 + 1.6 * sampleValueNoise(point, 2, 4)));
    return 1 - strength * (0.5 + 0.25 * rings + 0.5 * (sampleValueNoise(point, 4, 96) - 0.5));
}

double sampleConstantBrightnessPattern(Point /*point*/) {
    return 1;
}

constexpr std::array table{
    MaterialTheme{"plain", translateNoop("core", "Plain"), 0, 0, 0xE0B27A, 0, 0,
                  sampleConstantBrightnessPattern, sampleConstantBrightnessPattern},
    MaterialTheme{"stone", translateNoop("core", "Stone"), 0xD2CFC8, 0xE3D5B8, 0xB98B5A, 0xDCE6F0,
                  0x5C93D6, [](Point point) { return sampleMasonryPattern(point, 3, 6, 0.5); },
                  [](Point point) { return 0.25 + 0.75 * sampleMasonryPattern(point, 2, 2, 0); }},
    MaterialTheme{"hedge", translateNoop("core", "Hedge"), 0x6DB34A, 0xF0DDB0, 0xB98B5A, 0xE2F0F6,
                  0x4F9BE8,
                  [](Point point) {
                      return 0.42 + 0.18 * sampleValueNoise(point, 6, 6) +
                             0.3 * sampleValueNoise(point, 28, 28) +
                             0.18 * sampleValueNoise(point, 64, 64);
                  },
                  [](Point point) {
                      return 0.8 + 0.06 * sampleValueNoise(point, 5, 5) +
                             0.14 * sampleValueNoise(point, 100, 100);
                  }},
    MaterialTheme{"wood", translateNoop("core", "Wooden toy"), 0xD9964F, 0xFAE6BE, 0xD0483C,
                  0xF3E9DC, 0xC9B79F,
                  [](Point point) { return sampleWoodGrainPattern(point, 0.24); },
                  [](Point point) { return sampleWoodGrainPattern(point, 0.11); }},
};

} // namespace

std::span<const MaterialTheme> getMaterialThemes() {
    return table;
}

QImage MaterialTheme::createWallAndGroundTexture() const {
    const int sidePixels = wallPattern == sampleConstantBrightnessPattern ? 1 : 256;
    QImage image(sidePixels, sidePixels, QImage::Format_RGB32);
    const auto toByte = [](double brightness) {
        return int(255 * std::clamp(brightness, 0.0, 1.0));
    };
    for (int y = 0; y < sidePixels; ++y) {
        for (int x = 0; x < sidePixels; ++x) {
            const Point point{(x + 0.5) / sidePixels, (y + 0.5) / sidePixels};
            image.setPixel(x, y, qRgb(toByte(wallPattern(point)), toByte(groundPattern(point)), 0));
        }
    }
    return image;
}

} // namespace mazewright
