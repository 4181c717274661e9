#include "mazecore/export/pdf/pdf_format.h"

#include "mazecore/render/fonts.h"

#include <QPdfWriter>

#include <ranges>

namespace mazewright {
namespace {

std::vector<ExportOptionDefinition> listPdfOptions() {
    using namespace options;
    using enum ExportOptionDefinition::PersistenceScope;
    std::vector<ExportOptionDefinition> specs{
        makeTitleOption(),
        {.name = "paper",
         .label = translateNoop("core", "Paper"),
         .help = "The paper size",
         .type = ExportOptionDefinition::Type::Choice,
         .defaultValue = QString(getPaperSizes().front().name),
         .choices = makeOptionChoicesFromTable(getPaperSizes()),
         .persistence = AllFormats},
        {.name = "landscape",
         .label = translateNoop("core", "Landscape"),
         .help = "Turn the paper",
         .type = ExportOptionDefinition::Type::Flag,
         .defaultValue = false,
         .persistence = AllFormats},
        {.name = "pages-across",
         .label = translateNoop("core", "Pages across"),
         .help = "Spread the maze over N pages from left to right; 0 uses as many as it needs",
         .defaultValue = 0,
         .maximum = 1000,
         .minimumLabel = translateNoop("core", "Automatic"),
         .persistence = None},
        makeStyleOption(),
        makeCellSizeOption(Unit::Millimeters),
        makeMarginOption(Unit::Millimeters, 15),
        makeDrawSolutionOption()};
    specs.append_range(listEndpointMarkerOptions());
    specs.append_range(listColorOptions(false));
    return specs;
}

void checkMazeFitsPdfPages(const GridPtr& grid, const ExportOptionValues& values) {
    const auto cell = CellId(grid->cells().findNextSetBit(0));
    layOutMazePagesFromPdfOptions({Maze(grid, BitSet(grid->edgeCount()), {cell, {cell}})}, values);
}

} // namespace

void writePdf(BufferedWriter& out, const PagedDocument& pages, const Progress& progress) {
    ensureGuiApplication();
    QPdfWriter writer(&out.device());
    writer.setCreator("Mazewright");
    writer.setTitle(options::simplifyAndStripControlChars(pages.title));
    writer.setPageLayout(
        QPageLayout(QPageSize(pages.pageSize, QPageSize::Point, {}, QPageSize::ExactMatch),
                    QPageLayout::Portrait, {}));
    paintPagesOnDevice(writer, pages,
                       std::views::iota(0, pages.pageCount) | std::ranges::to<std::vector>(),
                       progress);
}

PagedDocument layOutMazePagesFromPdfOptions(const Scene& scene, const ExportOptionValues& values) {
    return createPagedDocumentForMaze(
        scene, options::toImageOptions(values),
        {values.get("paper").toString().toStdString(), values.get("landscape").toBool(),
         values.get("margin").toDouble(), values.find<double>("cell-size"),
         values.get("pages-across").toInt()});
}

Preview createPagePreview(const PagedDocument& pages, int pageIndex) {
    return {.image = pages.renderPage(std::min(pageIndex, pages.pageCount - 1), 1200),
            .summary = Preview::tr("%Ln page(s)", nullptr, pages.pageCount),
            .pageCount = pages.pageCount,
            .warnings = pages.warnings};
}

ExportFormat createPdfFormat() {
    return {.name = "pdf",
            .title = translateNoop("core", "PDF for printing"),
            .extensions = {".pdf"},
            .options = listPdfOptions(),
            .needsFonts = true,
            .validate = checkMazeFitsPdfPages,
            .write =
                [](BufferedWriter& out, const ExportContext& context) {
                    writePdf(out, layOutMazePagesFromPdfOptions(context.scene(), context.options),
                             context.progress);
                },
            .preview =
                [](const ExportContext& context, int pageIndex) {
                    return createPagePreview(
                        layOutMazePagesFromPdfOptions(context.scene(), context.options), pageIndex);
                }};
}

} // namespace mazewright
