#include "mazecore/import/image/color_markers.h"
#include "mazecore/import/image/recognize.h"
#include "mazecore/import/tile_map.h"

#include <QtEndian>

#include <cstring>

namespace mazewright {

namespace {

/// An image that is not on the lattice counts as a tile map only if more than this fraction of its
/// runs are one pixel long; otherwise it is more likely a drawing.
constexpr double minSinglePixelRunFraction = 0.3;

TileMap convertImageToTileMap(const QImage& image) {
    TileMap map(image.width(), image.height());
    if (image.depth() == 1) {
        for (int y = 0; y < map.height(); ++y) {
            // Convert one row at a time to avoid a second copy of `image`.
            const QImage bits =
                QImage(image.constScanLine(y), map.width(), 1, image.bytesPerLine(), image.format())
                    .convertToFormat(QImage::Format_MonoLSB);
            std::memcpy(map.row(y).data(), bits.constBits(), (map.width() + 7) / 8);
            qFromLittleEndian<quint64>(map.row(y).data(), qsizetype(map.row(y).size()),
                                       map.row(y).data());
        }
        if (!map.isSolid(0, 0)) {
            map.invert();
        }
        return map;
    }
    const QRgb wallColor = image.pixel(0, 0);
    for (int y = 0; y < map.height(); ++y) {
        const QImage line = image.copy(0, y, map.width(), 1).convertToFormat(QImage::Format_ARGB32);
        const auto* colors = reinterpret_cast<const QRgb*>(line.constBits());
        for (int x = 0; x < map.width(); ++x) {
            map.row(y)[x / 64] |= uint64_t(colors[x] == wallColor) << (x % 64);
        }
    }
    return map;
}

/// Whether the fraction of one-pixel runs exceeds `minSinglePixelRunFraction` for both solid and
/// open pixels.
bool hasSinglePixelPassages(const TileMap& map) {
    std::array<int64_t, 2> runCounts{};
    std::array<int64_t, 2> singlePixelRunCounts{};
    for (int y = 0; y < map.height(); y += 1 + map.height() / 200 * 2) {
        for (int x = 1; x + 1 < map.width(); ++x) {
            const bool solid = map.isSolid(x, y);
            runCounts[solid] += int(solid != map.isSolid(x - 1, y));
            singlePixelRunCounts[solid] +=
                int(solid != map.isSolid(x - 1, y) && solid != map.isSolid(x + 1, y));
        }
    }
    return double(singlePixelRunCounts[0]) > minSinglePixelRunFraction * double(runCounts[0]) &&
           double(singlePixelRunCounts[1]) > minSinglePixelRunFraction * double(runCounts[1]);
}

/// Fast check of the first two rows, which rejects photographs before the full test.
bool topRowsResembleBitmapMaze(const QImage& image) {
    int matchingCount = 0;
    for (int x = 0; x < image.width(); ++x) {
        matchingCount += int(image.pixel(x, 0) == image.pixel(0, 0));
    }
    int differingCount = 0;
    for (int x = 0; x < image.width(); ++x) {
        differingCount += int(image.pixel(x, 1) != image.pixel(0, 0));
    }
    return matchingCount * 2 > image.width() && differingCount * 4 >= image.width();
}

} // namespace

std::optional<ImportResult> importOnePixelPerTileMaze(QImage& image, bool keepsImage) {
    if (image.width() < 3 || image.height() < 3 || !topRowsResembleBitmapMaze(image)) {
        return std::nullopt;
    }
    const TileMap map = convertImageToTileMap(image);
    if (!map.hasPostAndCellPattern() &&
        (map.computeSolidBorderFraction() < 0.6 || !hasSinglePixelPassages(map))) {
        return std::nullopt;
    }
    std::vector<ColoredCellMarker> colorMarkers;
    // More than `maxMarkerCellCount` colored tiles are a solution path rather than markers.
    for (int y = 0;
         image.depth() > 1 && y < map.height() && colorMarkers.size() <= maxMarkerCellCount; ++y) {
        for (int x = 0; x < map.width(); ++x) {
            if (const QColor color = map.isSolid(x, y) ? Qt::black : image.pixelColor(x, y);
                color.hsvSaturation() > 100 && color.value() > 100) {
                colorMarkers.push_back({{x, y}, double(color.hsvHue())});
            }
        }
    }
    if (!keepsImage) {
        image = {};
    }
    return map.toMaze(colorMarkers.size() <= maxMarkerCellCount
                          ? classifyMarkersAsEndpointsByHue(colorMarkers)
                          : MarkedEndpointCells());
}

} // namespace mazewright
