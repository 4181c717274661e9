#include "mazecore/base/error.h"
#include "mazecore/export/export_format.h"
#include "mazecore/export/image/image_export.h"
#include "mazecore/render/rasterizer.h"

#include <png.h>
#include <zlib.h>

namespace mazewright {
namespace {

/// Uses libpng because QImageWriter needs the entire image in memory.
class PngStreamWriter {
public:
    explicit PngStreamWriter(BufferedWriter& out)
        : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, throwPngError, nullptr)),
          info_(png_create_info_struct(png_)) {
        png_set_write_fn(png_, &out, writeBytes, [](png_structp) {});
    }
    PngStreamWriter(const PngStreamWriter&) = delete;
    PngStreamWriter& operator=(const PngStreamWriter&) = delete;
    ~PngStreamWriter() { png_destroy_write_struct(&png_, &info_); }

    void writeHeader(const Rasterizer& raster, QByteArray title) {
        const bool isMono = raster.format() == QImage::Format_MonoLSB;
        const bool isGray = isMono && raster.palette() == QList<QRgb>{0xFF000000, 0xFFFFFFFF};
        int colorType =
            raster.format() == QImage::Format_RGB32 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA;
        int bitDepth = 8;
        if (!raster.palette().isEmpty()) {
            colorType = isGray ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_PALETTE;
            bitDepth = isMono ? 1 : 2;
        }
        png_set_IHDR(png_, info_, raster.width(), raster.height(), bitDepth, colorType,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        if (colorType == PNG_COLOR_TYPE_PALETTE) {
            std::vector<png_color> colors;
            for (const QRgb color : raster.palette()) {
                colors.push_back(
                    {png_byte(qRed(color)), png_byte(qGreen(color)), png_byte(qBlue(color))});
            }
            png_set_PLTE(png_, info_, colors.data(), int(colors.size()));
        }
        // Wall bitmaps have no repeated sequences to match, whereas painted rows repeat the
        // previous row.
        png_set_filter(png_, 0, bitDepth < 8 ? PNG_FILTER_NONE : PNG_FILTER_UP);
        png_set_compression_strategy(png_, bitDepth < 8 ? Z_HUFFMAN_ONLY : Z_DEFAULT_STRATEGY);
        png_set_compression_level(png_, 2);
        if (!title.isEmpty()) {
            std::string key = "Title";
            png_text text{};
            text.compression = PNG_ITXT_COMPRESSION_NONE;
            text.key = key.data();
            text.text = title.data();
            png_set_text(png_, info_, &text, 1);
        }
        png_write_info(png_, info_);
        if (isMono) {
            png_set_packswap(png_);
        } else if (bitDepth < 8) {
            png_set_packing(png_);
        }
    }

    void writeRowBand(QImage band) {
        if (band.depth() == 32) {
            band.convertTo(band.hasAlphaChannel() ? QImage::Format_RGBA8888
                                                  : QImage::Format_RGB888);
        }
        for (int y = 0; y < band.height(); ++y) {
            png_write_row(png_, band.constScanLine(y));
        }
    }

    void writeTrailer() { png_write_end(png_, info_); }

private:
    static void throwPngError(png_structp /*png*/, const char* message) {
        throw Error("%1.", message);
    }
    static void writeBytes(png_structp png, png_bytep bytes,
                           size_t size) { // NOLINT(readability-non-const-parameter)
        *static_cast<BufferedWriter*>(png_get_io_ptr(png))
            << std::string_view(reinterpret_cast<const char*>(bytes), size);
    }

    png_structp png_;
    png_infop info_;
};

void writePng(BufferedWriter& out, const ExportContext& context) {
    const Rasterizer raster(context.scene(), options::toImageOptions(context.options), false);
    PngStreamWriter stream(out);
    stream.writeHeader(raster, options::getTitleWithoutControlChars(context.options).toUtf8());
    raster.forEachRenderedBand(false, context.progress,
                               [&](QImage band) { stream.writeRowBand(std::move(band)); });
    stream.writeTrailer();
}

} // namespace

ExportFormat createPngFormat() {
    return {.name = "png",
            .title = translateNoop("core", "PNG picture"),
            .extensions = {".png"},
            .family = "picture",
            .options = listTitledImageOptions(true),
            .validate =
                [](const GridPtr& grid, const ExportOptionValues& values) {
                    Rasterizer::checkPixelCountLimit({*grid, options::toImageOptions(values)});
                },
            .write = writePng,
            .preview = createImageExportPreview};
}

} // namespace mazewright
