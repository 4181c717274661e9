#include "mazecore/export/image/image_export.h"
#include "mazecore/export/svg_writer.h"

namespace mazewright {
namespace {

void writeMazeAsSvg(BufferedWriter& out, const ExportContext& context) {
    const ImageExportOptions imageOptions = options::toImageOptions(context.options);
    const ImageLayout layout(context.maze().grid(), imageOptions);
    const Rect pixels{0, 0, double(layout.width), double(layout.height)};
    writeSvgFromPaintCallback(
        out, {pixels.right, pixels.bottom}, "", imageOptions.title, [&](Canvas& canvas) {
            if (layout.style.background.alpha() != 0) {
                canvas.fillRect(pixels, layout.style.background);
            }
            layout.paintScene(canvas, context.scene(), pixels, {}, context.progress);
        });
}

} // namespace

ExportFormat createSvgFormat() {
    return {.name = "svg",
            .title = translateNoop("core", "SVG vector picture"),
            .extensions = {".svg"},
            .family = "picture",
            .options = listTitledImageOptions(true),
            .validate =
                [](const GridPtr& grid, const ExportOptionValues& values) {
                    std::ignore = ImageLayout(*grid, options::toImageOptions(values));
                },
            .write = writeMazeAsSvg,
            .preview = createImageExportPreview};
}

} // namespace mazewright
