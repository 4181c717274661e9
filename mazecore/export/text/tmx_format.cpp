#include "mazecore/export/export_format.h"
#include "mazecore/export/grid_requirements.h"
#include "mazecore/export/image/image_export.h"
#include "mazecore/geometry/block_map.h"

#include <QPainter>
#include <QVariant>
#include <QXmlStreamWriter>

namespace mazewright {
namespace {

/// Percent-encodes a file name that is not valid UTF-8, because XML cannot store it.
QString getTilesetImageFileName(const ExportContext& context) {
    const FilePath stem = context.path.stem();
    const bool isText = FilePath(stem.toQString()) == stem;
    return (isText ? stem.toQString()
                   : QString(QByteArray(stem.c_str()).toPercentEncoding({}, {}, '_'))) +
           "-tiles.png";
}

std::vector<SidecarFile> listTmxTilesetSidecarFiles(const ExportContext& context) {
    const RenderStyle style = options::toImageOptions(context.options).style;
    const std::array colors{style.background, style.wall, style.route};
    const int tileSize = context.options.get("cell-size").toInt();
    QImage tileset(tileSize * int(colors.size()), tileSize, QImage::Format_ARGB32);
    tileset.fill(Qt::transparent);
    for (int tile = 0; tile < int(colors.size()); ++tile) {
        QPainter(&tileset).fillRect(tile * tileSize, 0, tileSize, tileSize, colors[tile]);
    }
    return {{getTilesetImageFileName(context), [tileset] { return encodePng(tileset); }}};
}

Preview createTmxPreview(const ExportContext& context, int /*pageIndex*/) {
    ImageExportOptions imageOptions = options::toImageOptions(context.options);
    imageOptions.style.isBlockStyle = true;
    imageOptions.style.cornerStyle = CornerStyle::Sharp;
    imageOptions.margin = 0;
    return createPreviewOfScene(context.scene(), imageOptions);
}

std::vector<ExportOptionDefinition> listTmxOptions() {
    using namespace options;
    ExportOptionDefinition tileSize = makeCellSizeOption(Unit::Pixels, 16);
    tileSize.maximum = 1024;
    std::vector specs{makeTitleOption(), makeCommandLineOnlyStyleOption(), tileSize,
                      makeDrawSolutionOption()};
    specs.append_range(listColorOptions(false));
    return specs;
}

void writeTmx(BufferedWriter& out, const ExportContext& context) {
    const int tileSize = context.options.get("cell-size").toInt();
    const QString title = options::getTitleWithoutControlChars(context.options);
    const QString tileset = getTilesetImageFileName(context);
    const Scene scene = context.scene();
    const BlockMap blocks(scene);
    const Maze& maze = context.maze();
    QXmlStreamWriter xml(&out.device());
    xml.setAutoFormatting(true);
    const auto openElement =
        [&](const char* name, std::initializer_list<std::pair<const char*, QVariant>> attributes) {
            xml.writeStartElement(name);
            for (const auto& [key, value] : attributes) {
                xml.writeAttribute(key, value.toString());
            }
        };
    const auto closeElements = [&](int elementCount) {
        while (elementCount-- > 0) {
            xml.writeEndElement();
        }
    };
    xml.writeStartDocument();
    openElement("map", {{"version", "1.8"},
                        {"orientation", "orthogonal"},
                        {"renderorder", "right-down"},
                        {"width", blocks.width()},
                        {"height", blocks.height()},
                        {"tilewidth", tileSize},
                        {"tileheight", tileSize},
                        {"infinite", 0},
                        {"nextlayerid", 3},
                        {"nextobjectid", int(maze.exits().size()) + 2}});
    if (!title.isEmpty()) {
        openElement("properties", {});
        openElement("property", {{"name", "title"}, {"value", title}});
        closeElements(2);
    }
    openElement("tileset", {{"firstgid", 1},
                            {"name", "maze"},
                            {"tilewidth", tileSize},
                            {"tileheight", tileSize},
                            {"tilecount", 3},
                            {"columns", 3}});
    // Tiled parses the text before a colon as a URL scheme.
    openElement("image", {{"source", tileset.contains(':') ? "./" + tileset : tileset},
                          {"width", 3 * tileSize},
                          {"height", tileSize}});
    closeElements(1);
    openElement("tile", {{"id", 1}, {"type", "wall"}});
    openElement("objectgroup", {{"draworder", "index"}});
    openElement("object",
                {{"id", 1}, {"x", 0}, {"y", 0}, {"width", tileSize}, {"height", tileSize}});
    closeElements(4);

    openElement(
        "layer",
        {{"id", 1}, {"name", "maze"}, {"width", blocks.width()}, {"height", blocks.height()}});
    openElement("data", {{"encoding", "csv"}});
    for (int y = 0; y < blocks.height(); ++y) {
        context.progress.report(double(y) / blocks.height());
        QString line = "\n";
        for (const BlockMap::Kind kind : blocks.computeBlockKindsInRow(y)) {
            line.append(QChar("121130"[kind])).append(u',');
        }
        xml.writeCharacters(y + 1 < blocks.height() ? line : line.chopped(1) + "\n");
    }
    closeElements(2);

    openElement("objectgroup", {{"id", 2}, {"name", "ends"}});
    int id = 0;
    const auto writeEndpoint = [&](const char* name, CellId cell) {
        const CellCoordinates block = blocks.getBlockCoordinatesOfCell(cell);
        openElement("object", {{"id", ++id},
                               {"name", name},
                               {"type", name},
                               {"x", block.column * tileSize},
                               {"y", block.row * tileSize},
                               {"width", tileSize},
                               {"height", tileSize}});
        closeElements(1);
    };
    writeEndpoint("start", maze.start());
    for (const CellId exit : maze.exits()) {
        writeEndpoint("exit", exit);
    }
    xml.writeEndDocument();
    if (xml.hasError()) {
        throw Error("%1.", xml.device()->errorString());
    }
}

} // namespace

ExportFormat createTmxFormat() {
    return {.name = "tmx",
            .title = translateNoop("core", "Tiled map"),
            .extensions = {".tmx"},
            .description = translateNoop(
                "core", "With start and exit objects. Its tileset goes in a picture beside it."),
            .options = listTmxOptions(),
            .validate = requireFlatSquareGrid,
            .listSidecarFiles = listTmxTilesetSidecarFiles,
            .write = writeTmx,
            .preview = createTmxPreview};
}

} // namespace mazewright
