#include "mazecore/render/rasterizer.h"

#include "mazecore/base/error.h"
#include "mazecore/render/fonts.h"
#include "mazecore/render/pixel_canvas.h"
#include "mazecore/render/screen_painter.h"

#include <QtEndian>

#include <future>

namespace mazewright {

namespace {

constexpr int64_t maxPixelCount = 2'000'000'000;
constexpr uchar routePaletteIndex = 2;

} // namespace

void Rasterizer::checkPixelCountLimit(const ImageLayout& layout) {
    if (int64_t{layout.width} * layout.height > maxPixelCount) {
        throw Error(translateNoop("core",
                                  "The image size of %1×%2 pixels exceeds the limit of 2,000 "
                                  "megapixels. Use smaller cells."),
                    layout.width, layout.height);
    }
}

Rasterizer::Rasterizer(Scene scene, const ImageExportOptions& options, bool opaque)
    : scene_(std::move(scene)), layout_(scene_.maze.grid(), options) {
    checkPixelCountLimit(layout_);
    RenderStyle& style = layout_.style;
    if (opaque || layout_.isOnePixelPerBlock) {
        style.blendBackgroundOverWhite();
    }
    format_ = style.background.alpha() == 255 ? QImage::Format_RGB32
                                              : QImage::Format_ARGB32_Premultiplied;
    if (layout_.isOnePixelPerBlock) {
        format_ = scene_.route ? QImage::Format_Indexed8 : QImage::Format_MonoLSB;
        palette_ = {style.wall.rgb(), style.background.rgb()};
        if (scene_.route) {
            palette_.append(style.route.rgb());
            collectRouteEdges();
        }
    }
}

QImage Rasterizer::renderBand(int top, int rowCount) const {
    if (!layout_.isOnePixelPerBlock) {
        return renderBandWithQPainter(top, rowCount);
    }
    if (!scene_.maze.grid().mask().empty()) {
        return renderBandWithQPainter(top, rowCount)
            .convertToFormat(format_, palette_, Qt::ThresholdDither);
    }
    QImage passageBits = createBandFromWallBits(top, rowCount);
    if (!scene_.route) {
        return passageBits;
    }
    // Lookup table that expands 8 bits to 8 palette indices.
    static constexpr auto bitsToBytes = [] {
        std::array<std::array<uint8_t, 8>, 256> bytes{};
        for (size_t bit = 0; bit < 256 * 8; ++bit) {
            bytes[bit / 8][bit % 8] = (bit / 8 >> (bit % 8)) & 1;
        }
        return bytes;
    }();
    QImage pixels(width(), rowCount, QImage::Format_Indexed8);
    pixels.setColorTable(palette_);
    std::vector<uint64_t> line((width() + 7) / 8);
    for (int y = top; y < top + rowCount; ++y) {
        const uchar* bits = passageBits.constScanLine(y - top);
        std::transform(bits, bits + line.size(), line.begin(),
                       [](uchar byte) { return std::bit_cast<uint64_t>(bitsToBytes[byte]); });
        uchar* indices = pixels.scanLine(y - top);
        std::memcpy(indices, line.data(), width());
        drawRouteOnScanLine(y, indices);
    }
    return pixels;
}

QImage Rasterizer::renderBandWithQPainter(int top, int rowCount) const {
    QImage pixels(width(), rowCount, palette_.isEmpty() ? format_ : QImage::Format_RGB32);
    if (pixels.isNull()) {
        throw std::bad_alloc();
    }
    pixels.fill(layout_.style.background);
    // Paint in blocks: QPainter is reliable only for coordinates up to 32,767.
    constexpr int blockWidth = 1024;
    for (int left = 0; left < width(); left += blockWidth) {
        const int columnCount = std::min(blockWidth, width() - left);
        QImage block(pixels.bits() + sizeof(QRgb) * left, columnCount, rowCount,
                     pixels.bytesPerLine(), pixels.format());
        QPainter painter(&block);
        PixelCanvas canvas(painter);
        layout_.paintScene(canvas, scene_,
                           convertQRectFToRect(QRect(left, top, columnCount, rowCount)),
                           Point{double(-left), double(-top)});
    }
    return pixels;
}

/// A square grid interleaves its west and north wall bits, which matches the pixel order of a row.
QImage Rasterizer::createBandFromWallBits(int top, int rowCount) const {
    const int wordCount = (width() + 63) / 64;
    QImage pixels(width(), rowCount, QImage::Format_MonoLSB);
    pixels.setColorTable(palette_.first(2));
    std::vector<uint64_t> line(wordCount);
    for (int y = top; y < top + rowCount; ++y) {
        const size_t first =
            SquareGridGraph::getWestEdgeId(scene_.maze.grid().tiling().rowCellIdRange(y / 2).first);
        for (int wordIndex = 0; wordIndex < wordCount; ++wordIndex) {
            const uint64_t walls = scene_.maze.walls().read64BitsAt(first + size_t{64} * wordIndex);
            line[wordIndex] =
                qToLittleEndian(~(y % 2 == 0 ? walls | SquareGridGraph::westEdgeMask
                                             : walls & SquareGridGraph::westEdgeMask));
        }
        line.back() &= qToLittleEndian(~uint64_t{0} >> (64 * wordCount - width()));
        std::memcpy(pixels.scanLine(y - top), line.data(), pixels.bytesPerLine());
    }
    return pixels;
}

void Rasterizer::collectRouteEdges() {
    const Grid& grid = scene_.maze.grid();
    routeEdges_ = BitSet(grid.edgeCount());
    const auto& cells = scene_.route->cells();
    for (size_t step = 1; step < cells.size(); ++step) {
        routeEdges_.set(SquareGridGraph::getEdgeIdBetweenCells(cells[step - 1], cells[step]));
    }
    for (const CellId endpoint : {cells.front(), cells.back()}) {
        for (const Link side : grid.sides(endpoint)) {
            if (!grid.isCell(side.to) && !scene_.maze.hasWall(side.edge)) {
                routeEdges_.set(side.edge);
            }
        }
    }
}

/// Each route edge colors its own pixel and the pixels of its two adjacent cells.
void Rasterizer::drawRouteOnScanLine(int y, uchar* line) const {
    const Tiling& tiling = scene_.maze.grid().tiling();
    for (int row = y / 2; row <= (y + 1) / 2; ++row) {
        const size_t first = SquareGridGraph::getWestEdgeId(tiling.rowCellIdRange(row).first);
        for (size_t edge = routeEdges_.findNextSetBit(first, first + width());
             edge < first + width(); edge = routeEdges_.findNextSetBit(edge + 1, first + width())) {
            const auto x = int(edge - first);
            if (x % 2 == 1) {
                line[x] = routePaletteIndex;
            } else if (y == 2 * row + 1) {
                std::fill(line + std::max(x - 1, 0), line + std::min(x + 2, width()),
                          routePaletteIndex);
            }
        }
    }
}

void Rasterizer::forEachRenderedBand(bool bottomUp, const Progress& progress,
                                     const std::function<void(QImage)>& visit) const {
    // Fonts must first be loaded by this thread.
    if (scene_.maze.grid().floorCount() > 1) {
        ensureGuiApplication();
    }
    const int bandCount = (height() + bandRowCount() - 1) / bandRowCount();
    const auto renderBandAsync = [&](int index) {
        const int top = (bottomUp ? bandCount - 1 - index : index) * bandRowCount();
        return std::async(bandCount > 1 ? std::launch::async : std::launch::deferred, [this, top] {
            return renderBand(top, std::min(bandRowCount(), height() - top));
        });
    };
    std::future<QImage> nextBand = renderBandAsync(0);
    for (int index = 0; index < bandCount; ++index) {
        QImage currentBand = nextBand.get();
        if (index + 1 < bandCount) {
            nextBand = renderBandAsync(index + 1);
        }
        progress.report(double(index) / bandCount);
        visit(std::move(currentBand));
    }
}

} // namespace mazewright
