#include "mazecore/render/painter.h"

#include "mazecore/base/isometry.h"
#include "mazecore/geometry/bridge.h"
#include "mazecore/geometry/fillet.h"
#include "mazecore/geometry/floor_layout.h"
#include "mazecore/geometry/wall_runs.h"
#include "mazecore/i18n/translate.h"

namespace mazewright {

namespace {

/// Maximum distance, in cell widths, from a wall or route segment to the center of its cell.
constexpr double maxOwnerCellDistance = 2.5;

std::vector<Curve> createPolygonOutline(Point center, std::initializer_list<Point> corners,
                                        double size) {
    std::vector<Curve> outline;
    Point from = *std::prev(corners.end());
    for (const Point to : corners) {
        outline.push_back({center + from * size, center + to * size});
        from = to;
    }
    return outline;
}

/// Paints an arrow outside the boundary opening of `cell`. Returns false if it has no opening.
bool paintArrowAtBorderOpening(Canvas& canvas, const Maze& maze, CellId cell, bool pointsInward,
                               const QColor& color) {
    const std::vector<Point> openings = findBorderOpeningMidpoints(maze, cell);
    if (openings.empty()) {
        return false;
    }
    const Point opening = pointsInward ? openings.front() : openings.back();
    const Point outward = (opening - maze.grid().center(cell)).normalized();
    const Point tip = opening + outward * (pointsInward ? 0.15 : arrowExtent - 0.03);
    const Point tailDirection = outward * (pointsInward ? 1 : -1);
    std::vector<Curve> outline = createPolygonOutline(
        {},
        {{0, 0}, {0.4, 0.27}, {0.4, 0.09}, {0.77, 0.09}, {0.77, -0.09}, {0.4, -0.09}, {0.4, -0.27}},
        1);
    for (Curve& side : outline) {
        side = Isometry{tailDirection, tailDirection.perpendicular(), tip}(side);
    }
    canvas.fillOutline(outline, color, true);
    return true;
}

class FloorPainter {
public:
    FloorPainter(Canvas& canvas, const Scene& scene, int floor, const Rect& area,
                 const RenderStyle& style, const Progress& progress)
        : canvas_(canvas), scene_(scene), grid_(scene.maze.grid()), floor_(floor),
          area_(
              area.expanded(maxOwnerCellDistance).intersected(grid_.tiling().bounds().expanded(1))),
          style_(style), progress_(progress), isSquare_(grid_.tiling().kind().hasUnitSquareCells) {}

    void paintGroundAndCellStates() {
        const bool hasDistinctGround = style_.ground != style_.background;
        const bool isFullRectangle = grid_.mask().empty() && isSquare_;
        if (hasDistinctGround && isFullRectangle) {
            canvas_.fillRect(area_.intersected(grid_.tiling().bounds()), style_.ground);
        }
        if (scene_.cellStates || (hasDistinctGround && !isFullRectangle)) {
            const auto& colors = style_.cellStateColors();
            forEachCellInRect(grid_, floor_, area_, [&](CellId cell) {
                const CellState state =
                    scene_.cellStates ? (*scene_.cellStates)[cell] : CellState::None;
                if (state != CellState::None || (hasDistinctGround && !isFullRectangle)) {
                    fillCell(cell, state == CellState::None ? style_.ground
                                                            : QColor(colors[size_t(state)]));
                }
            });
        }
        // Fill the bridge decks, except on square grids, where the rails alone identify a bridge.
        for (auto deck :
             isSquare_ ? std::vector<std::array<Curve, 4>>() : computeBridgeOutlinesInRect(area_)) {
            const std::array rails{deck[1].computeParallelCurve(railInset),
                                   deck[3].computeParallelCurve(railInset)};
            deck = {Curve{rails[1].to, rails[0].from}, rails[0], Curve{rails[0].to, rails[1].from},
                    rails[1]};
            canvas_.fillOutline(deck,
                                blendColors(style_.ground.alpha() == 0 ? Qt::white : style_.ground,
                                            QColor(0xE0A040), 0.4),
                                true);
        }
        if (style_.showGuides && (!scene_.cellStates || style_.showMaskedGuides) &&
            canvas_.viewport().scale >= 9) {
            canvas_.strokeCurves(
                computeGridLines(grid_, area_, style_.showMaskedGuides),
                {blendColors(style_.ground, style_.wall, style_.showMaskedGuides ? 0.25 : 0.08), 0,
                 !isSquare_});
        }
    }

    void paintRoute() {
        canvas_.beginLayer("solution");
        const double width =
            std::max(style_.minLineWidth,
                     style_.isBlockStyle ? 0.26 : std::min(0.22, 0.6 * (1 - style_.wallWidth)));
        const bool rounded =
            shouldUseRoundCaps() || (!style_.isBlockStyle && canvas_.viewport().scale >= 12);
        forEachAreaChunk([&](const Rect& block) {
            const std::vector<Curve> curves = extractCurvesFromRouteSegments(
                scene_.route->findSegmentsNearArea(scene_.maze, floor_, block));
            canvas_.strokeCurves(shouldFilletCorners() ? filletCorners(curves, 0.5) : curves,
                                 {style_.route, width, rounded});
        });
    }

    /// In a weave maze the walls are drawn as outlines, so that bridge rails connect to them.
    void paintWalls() {
        canvas_.beginLayer("walls");
        const double width = computePaintedWallWidth(grid_, style_);
        const double railWidth =
            std::max(style_.minLineWidth, std::min(style_.wallWidth * 0.75, railInset * 0.6));
        strokeWallCurvesWithPen({style_.wall, width, shouldUseRoundCaps()});
        if (grid_.crossings().empty()) {
            return;
        }
        forEachAreaChunk([&](const Rect& block) {
            std::vector<Curve> rails;
            for (const auto& deck : computeBridgeOutlinesInRect(block)) {
                rails.push_back(deck[1].computeParallelCurve((width - railWidth) / 2));
                rails.push_back(deck[3].computeParallelCurve((width - railWidth) / 2));
            }
            canvas_.strokeCurves(rails, {style_.wall, railWidth, shouldUseRoundCaps()});
        });
        if (!style_.isBlockStyle) {
            const QColor ground = style_.ground.alpha() == 0 ? QColor(Qt::white) : style_.ground;
            const double scale = canvas_.viewport().scale;
            // Round the outline to whole pixels, so that both sides have the same width.
            const double innerWidth =
                (std::round(width * scale) - 2 * std::max(1.0, std::round(railWidth * scale))) /
                scale;
            if (innerWidth > 0) {
                strokeWallCurvesWithPen(
                    {blendColors(ground, style_.wall, 0.2), innerWidth, shouldUseRoundCaps()});
            }
        }
    }

    /// Draws a locked wall thicker, and a locked passage with a line across the edge.
    void paintLockedEdges() {
        std::vector<Curve> walls;
        std::vector<Curve> passages;
        forEachCellInRect(grid_, floor_, area_, [&](CellId cell) {
            const AdjacencyList sides = grid_.sides(cell);
            for (int side = 0; side < sides.size(); ++side) {
                if (scene_.maze.isLocked(sides[side].edge)) {
                    const Curve edge = grid_.side(cell, side);
                    const Point midpoint = edge.midpoint();
                    scene_.maze.hasWall(sides[side].edge)
                        ? walls.push_back(edge)
                        : passages.push_back(
                              {midpoint, midpoint + (grid_.center(cell) - midpoint) * 0.4});
                }
            }
        });
        const bool rounded = !isSquare_;
        canvas_.strokeCurves(passages, {style_.lock, 0.09, rounded});
        canvas_.strokeCurves(
            walls, {style_.lock, std::max(0.22, computePaintedWallWidth(grid_, style_)), rounded});
    }

    void paintStairs() {
        canvas_.beginLayer("stairs");
        const QColor color = blendColors(style_.wall, QColor(0x8B5CF6), 0.75);
        forEachCellInRect(grid_, floor_, area_, [&](CellId cell) {
            const bool hasStairsUp = scene_.maze.hasStairsUp(cell);
            const bool hasStairsDown = scene_.maze.hasStairsDown(cell);
            if (!hasStairsUp && !hasStairsDown) {
                return;
            }
            const double width =
                std::min(1.0, 2 * grid_.side(cell, 0).computeDistanceToPoint(grid_.center(cell)));
            const double size = (hasStairsUp && hasStairsDown ? 0.22 : 0.32) *
                                (style_.isBlockStyle ? 0.7 : 1) * width;
            const Point offset{0, hasStairsUp && hasStairsDown ? size * 0.85 : 0};
            if (hasStairsUp) {
                canvas_.fillOutline(createPolygonOutline(grid_.center(cell) - offset,
                                                         {{0, -1}, {1, 0.7}, {-1, 0.7}}, size),
                                    color, true);
            }
            if (hasStairsDown) {
                canvas_.fillOutline(createPolygonOutline(grid_.center(cell) + offset,
                                                         {{0, 1}, {-1, -0.7}, {1, -0.7}}, size),
                                    color, true);
            }
        });
    }

private:
    bool shouldUseRoundCaps() const {
        return !isSquare_ || style_.cornerStyle != CornerStyle::Sharp;
    }
    /// Corners are not filleted in a weave maze, because bridges attach to them.
    bool shouldFilletCorners() const {
        return style_.cornerStyle == CornerStyle::Curved && grid_.crossings().empty();
    }

    std::vector<Curve> createFilletedWallCurves(const Rect& block) const {
        std::vector<Curve> curves = filletCorners(
            computeUnmergedWallCurves(scene_.maze, floor_, block.expanded(maxOwnerCellDistance)),
            0.34);
        std::erase_if(curves,
                      [&](const Curve& curve) { return !block.contains(curve.midpoint()); });
        return curves;
    }

    /// Visits `area_` in blocks of 256×256 cells, to bound the memory used for wall runs.
    template <typename Visitor>
    void forEachAreaChunk(Visitor visit) {
        constexpr double size = 256;
        for (int row = 0; row * size < area_.height(); ++row) {
            for (int column = 0; column * size < area_.width(); ++column) {
                visit(Rect{0, 0, size, size}
                          .translated(area_.topLeft() + Point{column * size, row * size})
                          .intersected(area_));
                progress_.report(row * size / area_.height());
            }
        }
    }

    void fillCell(CellId cell, const QColor& color) {
        if (isSquare_) {
            canvas_.fillRect(Rect::fromCenter(grid_.center(cell), 0.5), color);
        } else {
            canvas_.fillOutline(computeCellOutline(grid_, cell), color, false);
        }
    }

    std::vector<std::array<Curve, 4>> computeBridgeOutlinesInRect(const Rect& block) const {
        std::vector<std::array<Curve, 4>> decks;
        if (!grid_.crossings().empty()) {
            forEachCellInRect(grid_, floor_, block, [&](CellId cell) {
                if (const WeaveCrossing* crossing = grid_.findCrossingAtCell(cell)) {
                    decks.push_back(computeBridgeOutline(grid_, *crossing));
                }
            });
        }
        return decks;
    }

    void strokeWallCurvesWithPen(const Pen& pen) {
        forEachAreaChunk([&](const Rect& block) {
            std::vector<Curve> runs = shouldFilletCorners()
                                          ? createFilletedWallCurves(block)
                                          : computeMergedWallCurves(scene_.maze, floor_, block);
            if (style_.isBlockStyle && isSquare_) {
                std::ranges::copy(findCornersWithoutWalls(scene_.maze, floor_, block),
                                  std::back_inserter(runs));
            }
            for (const auto& deck : computeBridgeOutlinesInRect(block)) {
                for (const Curve& edge : deck) {
                    runs.push_back({edge.from, edge.from});
                }
            }
            canvas_.strokeCurves(runs, pen);
        });
    }

    Canvas& canvas_;
    const Scene& scene_;
    const Grid& grid_;
    int floor_;
    Rect area_;
    const RenderStyle& style_;
    const Progress& progress_;
    bool isSquare_;
};

} // namespace

void paintFloor(Canvas& canvas, const Scene& scene, int floor, const Rect& area,
                const RenderStyle& style, const Progress& progress) {
    FloorPainter painter(canvas, scene, floor, area, style, progress);
    painter.paintGroundAndCellStates();
    if (scene.route) {
        painter.paintRoute();
    }
    if (style.wallWidth > 0) {
        painter.paintWalls();
    }
    if (style.showLockedEdges && scene.maze.hasLockedEdges()) {
        painter.paintLockedEdges();
    }
    if (scene.maze.grid().floorCount() > 1) {
        painter.paintStairs();
    }
}

void paintEndpointMarkersAndFloorLabel(Canvas& canvas, const Maze& maze, int floor,
                                       const RenderStyle& style) {
    const Grid& grid = maze.grid();
    canvas.beginLayer("signs");
    if (grid.floorCount() > 1 && style.showLabels) {
        const double labelHeight = FloorLayout(grid).labelHeight();
        // Shift the label right: an arrow into the first cell occupies the corner.
        canvas.drawLabel(
            grid.tiling().bounds().topLeft() +
                Point{style.showArrows ? 1.0 : 0, -labelHeight * 0.4},
            std::min(labelHeight * 0.6, (grid.tiling().bounds().width() + labelHeight) / 7.5),
            formatFloorName(floor), style.wall);
    }
    const auto needsMarker = [&](CellId cell, bool isStart) {
        return grid.getFloorOfCell(cell) == floor &&
               !(style.showArrows &&
                 paintArrowAtBorderOpening(canvas, maze, cell, isStart,
                                           isStart ? style.start : style.exit)) &&
               style.markerRadius > 0;
    };
    for (const CellId exit : maze.exits()) {
        if (needsMarker(exit, false)) {
            canvas.fillOutline(createPolygonOutline(grid.center(exit),
                                                    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
                                                    style.markerRadius * 1.25),
                               style.exit, true);
        }
    }
    if (needsMarker(maze.start(), true)) {
        canvas.fillCircle(grid.center(maze.start()),
                          style.markerRadius * (maze.endpoints().isExit(maze.start()) ? 0.6 : 1),
                          style.start);
    }
}

void paintAllFloors(Canvas& canvas, const Scene& scene, const Viewport& viewport,
                    const Rect& visibleRect, const RenderStyle& style, const Progress& progress) {
    const FloorLayout floorLayout(scene.maze.grid());
    const int floorCount = scene.maze.grid().floorCount();
    for (int floor = 0; floor < floorCount; ++floor) {
        if (floorLayout.floorBounds(floor)
                .expanded(1 + 5 * floorLayout.labelHeight())
                .intersects(viewport.toCellUnits(visibleRect))) {
            canvas.setViewport(viewport.toFloorViewport(floorLayout.floorOffset(floor)));
            paintFloor(
                canvas, scene, floor, canvas.viewport().toCellUnits(visibleRect), style,
                progress.subrange(double(floor) / floorCount, double(floor + 1) / floorCount));
            paintEndpointMarkersAndFloorLabel(canvas, scene.maze, floor, style);
        }
    }
}

double computePaintedWallWidth(const Grid& grid, const RenderStyle& style) {
    return grid.crossings().empty() ? style.wallWidth
                                    : std::max(style.wallWidth, 2 * railInset + 0.04);
}

QString formatFloorName(int floor) {
    return floor == 0 ? translateMessage(translateNoop("core", "Ground floor"))
                      : translateMessage(translateNoop("core", "Floor %1")).arg(floor);
}

} // namespace mazewright
