#include "mazecore/render/screen_painter.h"

#include "mazecore/geometry/floor_layout.h"
#include "mazecore/render/pixel_canvas.h"

namespace mazewright {

namespace {

/// Cell colors indexed by `CellState` and by the fraction of walled sides, in quarters (0 to 4).
class WallDensityColorTable {
public:
    WallDensityColorTable(const RenderStyle& style, bool hasCellStates) {
        for (size_t state = 0; state < (hasCellStates ? colors_.size() : 1); ++state) {
            const QColor ground =
                state == 0 ? style.ground : QColor(style.cellStateColors()[state]);
            for (int wallQuarters = 0; wallQuarters < 5; ++wallQuarters) {
                colors_[state][wallQuarters] =
                    blendColors(ground, style.wall, (hasCellStates ? 0.07 : 0.15) * wallQuarters)
                        .rgb();
            }
        }
    }
    QRgb getColor(CellState state, int wallQuarters) const {
        return colors_[size_t(state)][wallQuarters];
    }

private:
    std::array<std::array<QRgb, 5>, 256> colors_{};
};

void shadeSquareGridPixelsByWallCount(QImage& image, const QRect& pixelRect,
                                      const Viewport& viewport, const Scene& scene, int floor,
                                      const WallDensityColorTable& shadeTable) {
    const Grid& grid = scene.maze.grid();
    const Tiling& tiling = grid.tiling();
    std::vector<std::pair<int, int>> columns;
    for (int x = pixelRect.left(); x <= pixelRect.right(); ++x) {
        if (const double cellX = viewport.toCellUnits(Point{x + 0.5, 0}).x;
            cellX >= 0 && cellX < tiling.columnCount()) {
            columns.emplace_back(x, int(cellX));
        }
    }
    for (int y = pixelRect.top(); y <= pixelRect.bottom(); ++y) {
        const double cellY = viewport.toCellUnits(Point{0, y + 0.5}).y;
        if (cellY < 0 || cellY >= tiling.rowCount()) {
            continue;
        }
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const CellId firstCellInRow = tiling.rowCellIdRange(int(cellY)).first;
        const CellId baseCell = grid.getCellIdOffsetOfFloor(floor);
        const EdgeId baseEdge = grid.getEdgeIdOffsetOfFloor(floor);
        for (const auto& [x, column] : columns) {
            const CellId cell = firstCellInRow + column;
            if (grid.isCell(cell)) {
                const int wallCount =
                    int(scene.maze.hasWall(baseEdge + SquareGridGraph::getWestEdgeId(cell))) +
                    int(scene.maze.hasWall(baseEdge + SquareGridGraph::getNorthEdgeId(cell)));
                line[x] = shadeTable.getColor(
                    scene.cellStates ? (*scene.cellStates)[baseCell + cell] : CellState::None,
                    2 * wallCount);
            }
        }
    }
}

void shadeAnyGridPixelsByWallCount(QImage& image, const QRect& pixelRect, const Viewport& viewport,
                                   const Scene& scene, int floor,
                                   const WallDensityColorTable& shadeTable) {
    const Grid& grid = scene.maze.grid();
    for (int y = pixelRect.top(); y <= pixelRect.bottom(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = pixelRect.left(); x <= pixelRect.right(); ++x) {
            const CellId cell =
                grid.getCellIdOffsetOfFloor(floor) +
                grid.tiling().findCellAtPoint(viewport.toCellUnits(Point{x + 0.5, y + 0.5}));
            if (grid.isCell(cell)) {
                const AdjacencyList sides = grid.sides(cell);
                const auto wallCount = std::ranges::count_if(
                    sides, [&](Link link) { return scene.maze.hasWall(link.edge); });
                line[x] = shadeTable.getColor(scene.cellStates ? (*scene.cellStates)[cell]
                                                               : CellState::None,
                                              int(4 * wallCount / sides.size()));
            }
        }
    }
}

void drawRouteAsDots(QImage& image, const QRect& pixelRect, const Viewport& viewport,
                     const Scene& scene, int floor, QRgb color) {
    const Rect area =
        viewport.toCellUnits(convertQRectFToRect(QRectF(pixelRect).adjusted(-2, -2, 2, 2)));
    const auto stride = size_t(std::max(1.0, 1.5 / viewport.scale));
    // Use 1-pixel dots for a dense route, which would otherwise hide the maze.
    const bool isSparse = scene.route->cells().size() < scene.maze.grid().cellCount() / 32;
    const int size = isSparse || viewport.scale > 1.5 ? 2 : 1;
    for (const Point point :
         scene.route->sampleCellCentersNearArea(scene.maze.grid(), floor, area, stride)) {
        const Point pixel = viewport.toPixels(point);
        const QRect dot =
            QRect(int(std::floor(pixel.x)), int(std::floor(pixel.y)), size, size) & pixelRect;
        for (int y = dot.top(); y <= dot.bottom(); ++y) {
            std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)) + dot.left(), dot.width(),
                        color);
        }
    }
}

} // namespace

void paintFloorAtScreenResolution(QImage& image, const QRect& pixelRect, const Viewport& viewport,
                                  const Scene& scene, int floor, const RenderStyle& style) {
    const bool isSquare = scene.maze.grid().tiling().kind().hasUnitSquareCells;
    if (viewport.scale >= (isSquare ? 2.5 : 3.5)) {
        QPainter painter(&image);
        painter.setClipRect(pixelRect);
        PixelCanvas canvas(painter);
        canvas.setViewport(viewport);
        paintFloor(canvas, scene, floor, viewport.toCellUnits(convertQRectFToRect(pixelRect)),
                   style);
        return;
    }
    (isSquare ? shadeSquareGridPixelsByWallCount : shadeAnyGridPixelsByWallCount)(
        image, pixelRect, viewport, scene, floor,
        WallDensityColorTable(style, scene.cellStates != nullptr));
    if (scene.route) {
        drawRouteAsDots(image, pixelRect, viewport, scene, floor, style.route.rgb());
    }
}

void rasterizeVisibleFloors(QImage& image, const QRect& pixelRect, const Viewport& viewport,
                            const Scene& scene, const RenderStyle& style) {
    for (int y = pixelRect.top(); y <= pixelRect.bottom(); ++y) {
        std::fill_n(reinterpret_cast<QRgb*>(image.scanLine(y)) + pixelRect.left(),
                    pixelRect.width(), qPremultiply(style.background.rgba()));
    }
    const FloorLayout floorLayout(scene.maze.grid());
    for (int floor = 0; floor < scene.maze.grid().floorCount(); ++floor) {
        if (floorLayout.floorBounds(floor).expanded(1).intersects(
                viewport.toCellUnits(convertQRectFToRect(pixelRect)))) {
            paintFloorAtScreenResolution(image, pixelRect,
                                         viewport.toFloorViewport(floorLayout.floorOffset(floor)),
                                         scene, floor, style);
        }
    }
}

} // namespace mazewright
