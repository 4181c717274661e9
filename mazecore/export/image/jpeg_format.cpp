#include "mazecore/base/error.h"
#include "mazecore/export/export_format.h"
#include "mazecore/export/image/image_export.h"
#include "mazecore/render/rasterizer.h"

namespace mazewright {
namespace {

void checkJpegSizeLimit(const GridPtr& grid, const ExportOptionValues& values) {
    const ImageLayout layout(*grid, options::toImageOptions(values));
    if (std::max(layout.width, layout.height) > 65'500 ||
        int64_t{layout.width} * layout.height > 100'000'000) {
        throw Error(translateNoop("core",
                                  "JPEG supports at most 100 megapixels and 65,500 pixels per "
                                  "side, got %1×%2 pixels. Use PNG or a smaller cell size."),
                    layout.width, layout.height);
    }
}

void writeJpeg(BufferedWriter& out, const ExportContext& context) {
    const Rasterizer raster(context.scene(), options::toImageOptions(context.options), true);
    QImage image(raster.width(), raster.height(), QImage::Format_RGB888);
    int top = 0;
    raster.forEachRenderedBand(false, context.progress, [&](QImage band) {
        band.convertTo(image.format());
        std::memcpy(image.scanLine(top), band.constBits(), band.sizeInBytes());
        top += band.height();
    });
    if (const QString title = options::getTitleWithoutControlChars(context.options);
        !title.isEmpty()) {
        image.setText("Title", title);
    }
    writeQImageToDevice(out.device(), image, "jpeg");
}

} // namespace

ExportFormat createJpegFormat() {
    return {.name = "jpeg",
            .title = translateNoop("core", "JPEG picture"),
            .extensions = {".jpg", ".jpeg"},
            .family = "picture",
            .options = listTitledImageOptions(false),
            .validate = checkJpegSizeLimit,
            .write = writeJpeg,
            .preview = createImageExportPreview};
}

} // namespace mazewright
