#include "mazecore/export/cad/dxf_writer.h"
#include "mazecore/export/export_format.h"
#include "mazecore/export/grid_requirements.h"
#include "mazecore/export/svg_writer.h"
#include "mazecore/render/vector_canvas.h"

namespace mazewright {
namespace {

enum class CadFileType { Dxf, Svg };

CadDrawing createCadDrawingFromContext(const ExportContext& context, ToolpathType toolpathType,
                                       const Progress& progress) {
    return createCadDrawing(context.scene(), toolpathType,
                            options::toPhysicalDimensions(context.options), context.warn, progress);
}

template <ToolpathType toolpathType, CadFileType fileType>
void writeCadDrawingAsDxfOrSvg(BufferedWriter& out, const ExportContext& context) {
    const CadDrawing drawing =
        createCadDrawingFromContext(context, toolpathType, context.progress.subrange(0, 0.5));
    if (fileType == CadFileType::Dxf) {
        writeDxf(out, drawing, context.progress.subrange(0.5, 1));
    } else {
        writeSvgFromPaintCallback(out, drawing.size, "mm",
                                  options::getTitleWithoutControlChars(context.options),
                                  [&](Canvas& canvas) { drawing.paint(canvas); });
    }
}

template <ToolpathType toolpathType>
Preview createCadDrawingPreview(const ExportContext& context, int /*pageIndex*/) {
    const CadDrawing drawing = createCadDrawingFromContext(context, toolpathType, context.progress);
    const QString summary =
        Preview::tr("%L1 × %L2 mm").arg(drawing.size.x, 0, 'f', 1).arg(drawing.size.y, 0, 'f', 1);
    if (context.maze().grid().cellCount() > 4 * Preview::maxDetailedCellCount) {
        return {createPreviewOfScene(context.scene()).image, summary};
    }
    QImage image = createBlankPreviewImage({drawing.size.x, drawing.size.y});
    const double scale = Preview::imageSize / std::max(drawing.size.x, drawing.size.y);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    VectorCanvas canvas(painter);
    drawing.paint(canvas, 1.8 / scale);
    painter.end();
    return {image, summary};
}

std::vector<ExportOptionDefinition> listCadExportOptions(ToolpathType toolpathType,
                                                         CadFileType fileType) {
    using namespace options;
    constexpr Unit unit = Unit::Millimeters;
    std::vector specs{makeCommandLineOnlyStyleOption(), makeCellSizeOption(unit)};
    if (fileType == CadFileType::Svg) {
        specs.insert(specs.begin(), makeTitleOption());
    }
    if (toolpathType == ToolpathType::Outlines) {
        specs.push_back(makeMarbleDiameterOption());
        specs.push_back(makeWallWidthOption(unit));
        specs.push_back({.name = "kerf",
                         .label = translateNoop("core", "Kerf"),
                         .help = "The width of the laser's cut",
                         .unit = unit,
                         .defaultValue = 0.15,
                         .step = 0.05,
                         .decimalCount = 2});
    }
    specs.push_back(makeMarginOption(unit, 5));
    if (toolpathType != ToolpathType::CenterLines) {
        specs.push_back(makeDrawSolutionOption());
    }
    return specs;
}

template <ToolpathType toolpathType, CadFileType fileType>
ExportFormat createCadExportFormat(const char* name, const char* title) {
    constexpr std::array descriptions{
        translateNoop("core", "Each run of wall as one line or arc, for CAD and engraving."),
        translateNoop("core", "Closed outlines of the walls for a laser, widened by its kerf."),
        translateNoop("core", "The middle of every passage, for a router’s bit to follow.")};
    return {.name = name,
            .title = title,
            .extensions = {fileType == CadFileType::Dxf ? ".dxf" : ".svg"},
            .description = descriptions[std::to_underlying(toolpathType)],
            .family = "drawing",
            .options = listCadExportOptions(toolpathType, fileType),
            .validate = toolpathType == ToolpathType::WallLines
                            ? requireTessellatableCellCount
                            : requireTessellatableWithoutCrossings,
            .write = writeCadDrawingAsDxfOrSvg<toolpathType, fileType>,
            .preview = createCadDrawingPreview<toolpathType>};
}

} // namespace

ExportFormat createDxfWallLinesFormat() {
    return createCadExportFormat<ToolpathType::WallLines, CadFileType::Dxf>(
        "dxf", translateNoop("core", "DXF wall lines"));
}

ExportFormat createDxfWallOutlinesFormat() {
    return createCadExportFormat<ToolpathType::Outlines, CadFileType::Dxf>(
        "dxf-outlines", translateNoop("core", "DXF laser outlines"));
}

ExportFormat createDxfCenterLinesFormat() {
    return createCadExportFormat<ToolpathType::CenterLines, CadFileType::Dxf>(
        "dxf-centers", translateNoop("core", "DXF centre lines"));
}

ExportFormat createSvgWallLinesFormat() {
    return createCadExportFormat<ToolpathType::WallLines, CadFileType::Svg>(
        "svg-lines", translateNoop("core", "SVG wall lines, in mm"));
}

ExportFormat createSvgWallOutlinesFormat() {
    return createCadExportFormat<ToolpathType::Outlines, CadFileType::Svg>(
        "svg-outlines", translateNoop("core", "SVG laser outlines"));
}

ExportFormat createSvgCenterLinesFormat() {
    return createCadExportFormat<ToolpathType::CenterLines, CadFileType::Svg>(
        "svg-centers", translateNoop("core", "SVG centre lines"));
}

} // namespace mazewright
