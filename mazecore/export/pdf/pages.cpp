#include "mazecore/export/pdf/pages.h"

#include "mazecore/base/name_lookup.h"
#include "mazecore/geometry/floor_layout.h"
#include "mazecore/i18n/translate.h"
#include "mazecore/render/painter.h"
#include "mazecore/render/screen_painter.h"
#include "mazecore/render/vector_canvas.h"

namespace mazewright {

namespace {

constexpr double minLineWidth = 0.75;
constexpr double titleHeight = 34;
constexpr double footerHeight = 16;
constexpr int maxPageCount = 1000;

} // namespace

std::span<const PaperSize> getPaperSizes() {
    static constexpr std::array table{
        PaperSize{"a4", translateNoop("core", "A4"), {595, 842}},
        PaperSize{"letter", translateNoop("core", "US Letter"), {612, 792}},
        PaperSize{"a5", translateNoop("core", "A5"), {420, 595}},
        PaperSize{"a3", translateNoop("core", "A3"), {842, 1191}},
        PaperSize{"8.5x11", translateNoop("core", "Book, 8.5 × 11 in"), {612, 792}},
        PaperSize{"8x10", translateNoop("core", "Book, 8 × 10 in"), {576, 720}},
        PaperSize{"6x9", translateNoop("core", "Book, 6 × 9 in"), {432, 648}},
    };
    return table;
}

QImage PagedDocument::renderPage(int pageIndex, int height) const {
    const double scale = height / pageSize.height();
    QImage image((pageSize * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    paintPage(painter, pageIndex);
    painter.end();
    return image;
}

PageMazeRenderer::PageMazeRenderer(Scene scene, const ImageExportOptions& options)
    : scene_(std::move(scene)), style_(options.style) {
    // Flatten all colors, because printers do not support transparency.
    style_.blendBackgroundOverWhite();
    for (QColor* color : {&style_.wall, &style_.route, &style_.start, &style_.exit}) {
        *color = blendColors(style_.background, *color, color->alphaF());
    }
    const double wallWidth = computePaintedWallWidth(scene_.maze.grid(), style_);
    style_.markerRadius = options.showEndpointMarkers ? 0.36 * (1 - wallWidth) : 0;
    bounds_ = FloorLayout(scene_.maze.grid())
                  .bounds()
                  .expanded(std::max(style_.showArrows ? arrowExtent : 0,
                                     std::max(wallWidth, minLineWidth / minPrintedCellSize) / 2));
}

void PageMazeRenderer::paintPageBackground(QPainter& painter, QSizeF pageSize) const {
    if (style_.background != Qt::white) {
        painter.fillRect(QRectF({}, pageSize).adjusted(-1, -1, 1, 1), style_.background);
    }
    painter.setPen(style_.hasDarkGround() ? Qt::white : Qt::black);
}

void PageMazeRenderer::paint(QPainter& painter, QPointF topLeft, double scale,
                             const QRectF& clipRect) const {
    RenderStyle style = style_;
    style.wallWidth = std::max(style.wallWidth, minLineWidth / scale);
    style.minLineWidth = minLineWidth / scale;
    const QRectF mazeRect(topLeft, size() * scale);
    painter.save();
    if (!clipRect.adjusted(-1, -1, 1, 1).contains(mazeRect)) {
        painter.setClipRect(clipRect);
    }

    VectorCanvas canvas(painter);
    paintAllFloors(canvas, scene_,
                   {scale, Point{topLeft.x(), topLeft.y()} - bounds_.topLeft() * scale},
                   convertQRectFToRect(clipRect), style);
    painter.restore();
}

void PageMazeRenderer::paintCentered(QPainter& painter, const QRectF& box, double maxScale) const {
    const double scale = std::min(computeScaleToFit(box.size()), maxScale);
    paint(painter, box.center() - QPointF(size().width(), size().height()) * scale / 2, scale, box);
}

PagedDocument createPagedDocumentForMaze(const Scene& scene, const ImageExportOptions& options,
                                         const PageSetup& setup) {
    const std::optional<double>& cellSizeMm = setup.cellSizeMm;
    const QSizeF portraitSize = findEntryByNameOrThrow(getPaperSizes(), setup.paperName).size;
    const QSizeF pageSize = setup.landscape ? portraitSize.transposed() : portraitSize;
    const double margin = setup.marginMm * pointsPerMillimeter;
    const QRectF contentRect = QRectF({}, pageSize).adjusted(margin, margin, -margin, -margin);
    if (margin < 0 || std::min(contentRect.width(), contentRect.height()) < 100) {
        throw Error(translateNoop("core",
                                  "The margin must be non-negative and leave at least 36 mm of "
                                  "the page width and height, got %1 mm."),
                    setup.marginMm);
    }
    const PageMazeRenderer renderer(scene, options);
    QRectF mazeRect = contentRect.adjusted(0, options.title.isEmpty() ? 0 : titleHeight, 0, 0);
    double scale = renderer.computeScaleToFit(mazeRect.size());
    if (cellSizeMm) {
        scale = *cellSizeMm * pointsPerMillimeter * (options.style.isBlockStyle ? 2 : 1);
    } else if (setup.pageColumnCount > 1) {
        scale = mazeRect.width() * setup.pageColumnCount /
                (renderer.size().width() + setup.pageColumnCount - 1);
    } else if (setup.pageColumnCount == 0 && scale < minPrintedCellSize) {
        scale = 2 * pointsPerMillimeter;
    }
    if (scale < minPrintedCellSize - 1e-6 ||
        scale > std::min(mazeRect.width(), mazeRect.height()) *
                    (cellSizeMm || setup.pageColumnCount > 1 ? 0.4 : 1)) {
        throw Error(
            translateNoop("core",
                          "The printed cell size must be at least 1.2 mm and allow several cells "
                          "per page, got %1 mm. Change the cell size or the number of pages."),
            std::round(scale / pointsPerMillimeter * 100) / 100);
    }
    if (scale <= renderer.computeScaleToFit(mazeRect.size()) + 1e-6) {
        return {pageSize, 1, options.title, [=](QPainter& painter, int) {
                    renderer.paintPageBackground(painter, pageSize);
                    drawCaptionFittedToRect(
                        painter,
                        {contentRect.topLeft(), QSizeF(contentRect.width(), titleHeight - 8)},
                        Qt::AlignHCenter, 18, options.title, true);
                    renderer.paintCentered(painter, mazeRect, scale);
                }};
    }

    // Adjacent pages overlap by one cell so that they can be glued together.
    mazeRect.adjust(0, 0, 0, -footerHeight);
    const QSizeF step = mazeRect.size() - QSizeF(scale, scale);
    const QSizeF totalSize = (renderer.size() - QSizeF(1, 1)) * scale;
    const double columnCount = std::ceil(totalSize.width() / step.width() - 1e-6);
    const double rowCount = std::ceil(totalSize.height() / step.height() - 1e-6);
    if (columnCount * rowCount > maxPageCount) {
        throw Error(translateNoop("core", "The maze would take %1 pages, and the limit is 1,000."),
                    int64_t(columnCount * rowCount));
    }
    return {
        pageSize, int(columnCount * rowCount), options.title,
        [=](QPainter& painter, int pageIndex) {
            const int column = pageIndex % int(columnCount);
            const int row = pageIndex / int(columnCount);
            renderer.paintPageBackground(painter, pageSize);
            drawCaptionFittedToRect(
                painter, {contentRect.topLeft(), QSizeF(contentRect.width(), titleHeight - 8)},
                Qt::AlignHCenter, 18, options.title, true);
            renderer.paint(painter,
                           mazeRect.topLeft() - QPointF(column * step.width(), row * step.height()),
                           scale, mazeRect);
            drawCaptionFittedToRect(
                painter, {contentRect.left(), contentRect.bottom() - 11, contentRect.width(), 11},
                Qt::AlignHCenter, 8,
                translateMessage(
                    translateNoop(
                        "core",
                        "Row %1 of %2, column %3 of %4. Neighbouring pages overlap by one cell."))
                    .arg(row + 1)
                    .arg(rowCount)
                    .arg(column + 1)
                    .arg(columnCount));
        }};
}

void paintPagesOnDevice(QPagedPaintDevice& device, const PagedDocument& pages,
                        std::span<const int> pageIndices, const Progress& progress) {
    QPainter painter(&device);
    if (!painter.isActive()) {
        throw Error(
            translateNoop("core", "Cannot open the printer or the output file for printing."));
    }
    const double scale =
        std::min({device.logicalDpiX() / 72.0, (device.width() + 1) / pages.pageSize.width(),
                  (device.height() + 1) / pages.pageSize.height()});
    painter.scale(scale, scale);
    for (size_t index = 0; index < pageIndices.size(); ++index) {
        progress.report(double(index) / double(pageIndices.size()));
        if (index > 0) {
            device.newPage();
        }
        pages.paintPage(painter, pageIndices[index]);
    }
}

} // namespace mazewright
