#include "mazecore/base/error.h"
#include "mazecore/export/export_format.h"
#include "mazecore/export/image/image_export.h"
#include "mazecore/render/rasterizer.h"

#include <QDataStream>

#include <cstring>

namespace mazewright {
namespace {

void checkBmpSizeLimit(const GridPtr& grid, const ExportOptionValues& values) {
    const ImageLayout layout(*grid, options::toImageOptions(values));
    Rasterizer::checkPixelCountLimit(layout);
    // Each row has up to three bytes of padding.
    if (!layout.isOnePixelPerBlock &&
        (int64_t{layout.width} + 1) * 3 * layout.height > 2'000'000'000) {
        throw Error(translateNoop("core",
                                  "An image of %1×%2 pixels exceeds the BMP limit of 2 GB. Use "
                                  "PNG or a smaller cell size."),
                    layout.width, layout.height);
    }
}

/// Writes one band at a time, bottom to top; QImageWriter needs the entire image in memory.
void writeBmp(BufferedWriter& out, const ExportContext& context) {
    const Rasterizer raster(context.scene(), options::toImageOptions(context.options), true);
    QImage::Format format =
        raster.format() == QImage::Format_MonoLSB ? QImage::Format_Mono : raster.format();
    format = raster.palette().isEmpty() ? QImage::Format_BGR888 : format;
    const auto bitDepth = quint16(
        format == QImage::Format_Indexed8 ? 4 : QImage::toPixelFormat(format).bitsPerPixel());
    const int64_t usedBytes = (int64_t{raster.width()} * bitDepth + 7) / 8;
    const int64_t padding = (4 - usedBytes % 4) % 4;
    const int64_t pixelBytes = (usedBytes + padding) * raster.height();
    const auto colorCount = quint32(raster.palette().size());
    const quint32 pixelOffset = 14 + 40 + 4 * colorCount;

    constexpr quint32 pixelsPerMeter = 3780;
    QDataStream header(&out.device());
    header.setByteOrder(QDataStream::LittleEndian);
    header << quint8('B') << quint8('M') << quint32(pixelOffset + pixelBytes) << quint32(0)
           << pixelOffset;
    header << quint32(40) << qint32(raster.width()) << qint32(raster.height()) << quint16(1)
           << bitDepth << quint32(0) << quint32(pixelBytes) << pixelsPerMeter << pixelsPerMeter
           << colorCount << quint32(0);
    for (const QRgb color : raster.palette()) {
        header << quint32(color & RGB_MASK);
    }

    std::string line(usedBytes + padding, 0);
    raster.forEachRenderedBand(true, context.progress, [&](QImage band) {
        band.convertTo(format);
        for (int y = band.height() - 1; y >= 0; --y) {
            const uchar* pixels = band.constScanLine(y);
            char* bytes = line.data();
            if (bitDepth == 4) {
                const int pairCount = band.width() / 2;
                for (int pair = 0; pair < pairCount; ++pair) {
                    bytes[pair] = char(pixels[2 * pair] << 4 | pixels[2 * pair + 1]);
                }
                // The exchange bitmap's width is odd.
                bytes[pairCount] = char(pixels[2 * pairCount] << 4);
            } else {
                std::memcpy(bytes, pixels, usedBytes);
            }
            out << line;
        }
    });
}

} // namespace

ExportFormat createBmpFormat() {
    return {.name = "bmp",
            .title = translateNoop("core", "BMP picture"),
            .extensions = {".bmp"},
            .family = "picture",
            .options = options::listImageOptions(false),
            .validate = checkBmpSizeLimit,
            .write = writeBmp,
            .preview = createImageExportPreview};
}

} // namespace mazewright
