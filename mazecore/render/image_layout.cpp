#include "mazecore/render/image_layout.h"

#include "mazecore/base/error.h"
#include "mazecore/geometry/floor_layout.h"

namespace mazewright {

namespace {

constexpr double maxImageSidePixels = 1'000'000;

/// 20 pixels per cell, reduced if the image would exceed 8,000 pixels per side.
int computeDefaultCellSizePixels(const Grid& grid, bool isBlockStyle) {
    const Rect bounds = FloorLayout(grid).bounds();
    const int minCellSize = grid.isPlanarSquareGrid() ? 2 : 8;
    const int pixelsPerCell = int(
        std::clamp(8000 / std::max(bounds.width(), bounds.height()), double(minCellSize), 20.0));
    return isBlockStyle ? pixelsPerCell / 2 : pixelsPerCell;
}

} // namespace

ImageLayout::ImageLayout(const Grid& grid, const ImageExportOptions& options)
    : cellSize(options.cellSize.value_or(
          computeDefaultCellSizePixels(grid, options.style.isBlockStyle))),
      wallWidth(options.style.isBlockStyle
                    ? cellSize
                    : options.wallWidth.value_or(
                          std::max(1, int(cellSize * options.style.wallWidth + 0.501)))),
      margin(options.margin.value_or(std::max(
          20, options.style.showArrows ? cellSize * (options.style.isBlockStyle ? 2 : 1) : 0))),
      style(options.style),
      isOnePixelPerBlock(options.style.isBlockStyle && cellSize == 1 && margin == 0) {
    if (cellSize < 1 || wallWidth < 1 || margin < 0) {
        throw Error(translateNoop("core",
                                  "Cell size and wall width must be at least 1 pixel and the "
                                  "margin at least 0, got %1, %2 and %3."),
                    cellSize, wallWidth, margin);
    }
    viewport.scale = options.style.isBlockStyle ? 2.0 * cellSize : cellSize;
    if (wallWidth >= viewport.scale) {
        throw Error(translateNoop("core",
                                  "Walls of %1 px leave no passage in cells of %2 px. Use larger "
                                  "cells or thinner walls."),
                    wallWidth, cellSize);
    }
    if (viewport.scale < 4 && !grid.isPlanarSquareGrid()) {
        throw Error(translateNoop("core",
                                  "Only a square maze with one floor and no weave can be drawn "
                                  "this small. Use larger cells."));
    }

    style.wallWidth = wallWidth / viewport.scale;
    // Fall back to endpoint markers if the arrows do not fit in the margin.
    style.showArrows = style.showArrows && margin >= arrowExtent * viewport.scale;
    const double paintedWallPixels =
        std::round(computePaintedWallWidth(grid, style) * viewport.scale);
    style.markerRadius = options.showEndpointMarkers && viewport.scale >= 6
                             ? 0.36 * (1 - paintedWallPixels / viewport.scale)
                             : 0;

    const Rect bounds = FloorLayout(grid).bounds();
    const Point size = Point{bounds.width(), bounds.height()} * viewport.scale +
                       Point{1, 1} * (paintedWallPixels + 2.0 * margin);
    if (std::max(size.x, size.y) > maxImageSidePixels) {
        throw Error(
            translateNoop(
                "core",
                "The image size of %1×%2 pixels exceeds the limit of 1 million pixels per side."),
            int64_t(size.x), int64_t(size.y));
    }
    width = int(std::ceil(size.x - 1e-6));
    height = int(std::ceil(size.y - 1e-6));
    viewport.offset =
        Point{1, 1} * (margin + paintedWallPixels / 2) - bounds.topLeft() * viewport.scale;
}

void ImageLayout::paintScene(Canvas& canvas, const Scene& scene, const Rect& pixelRect,
                             Point canvasOffset, const Progress& progress) const {
    paintAllFloors(canvas, scene, {viewport.scale, viewport.offset + canvasOffset},
                   pixelRect.translated(canvasOffset), style, progress);
}

} // namespace mazewright
