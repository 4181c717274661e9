#include "mazecore/grid/mask_shape.h"

#include "mazecore/base/error.h"

namespace mazewright {

namespace {

MaskShape createPolygonMaskShape(const std::vector<Point>& corners) {
    const Rect box = computeBoundingRect(corners);
    return {box.width() / box.height(), [corners, box](Point unitPoint, double) {
                return isPointInPolygon(corners, box.topLeft() + Point{unitPoint.x * box.width(),
                                                                       unitPoint.y * box.height()});
            }};
}

/// A polygon with `cornerCount` corners at equal angles, alternating between radius 1 and
/// `innerRadius`.
MaskShape createRegularPolygonOrStarMaskShape(int cornerCount, double innerRadius = 1,
                                              double rotation = 0) {
    std::vector<Point> corners;
    corners.reserve(cornerCount);
    for (int corner = 0; corner < cornerCount; ++corner) {
        corners.push_back(Point{0, corner % 2 == 0 ? -1 : -innerRadius}.rotated(
            rotation + corner * twoPi / cornerCount));
    }
    return createPolygonMaskShape(corners);
}

MaskShape createAnnulusMaskShape(double holeRadius) {
    return {1, [holeRadius](Point unitPoint, double) {
                const double radius = (unitPoint - Point{0.5, 0.5}).length();
                return radius >= holeRadius && radius <= 0.5;
            }};
}

/// The union of a square rotated by 45 degrees and two discs on its upper sides.
MaskShape createHeartMaskShape() {
    const double radius = std::numbers::sqrt2 / 2;
    const Point size{1 + 2 * radius, 1.5 + radius};
    return {size.x / size.y, [=](Point unitPoint, double) {
                const Point point{std::abs(unitPoint.x - 0.5) * size.x,
                                  1 - (1 - unitPoint.y) * size.y};
                return point.x + std::abs(point.y) <= 1 ||
                       (point - Point{0.5, -0.5}).length() <= radius;
            }};
}

constexpr std::array presets{
    MaskShapePreset{"circle", translateNoop("core", "Circle"),
                    [] { return createAnnulusMaskShape(0); }},
    MaskShapePreset{"ring", translateNoop("core", "Ring"),
                    [] { return createAnnulusMaskShape(0.22); }},
    MaskShapePreset{"triangle", translateNoop("core", "Triangle"),
                    [] { return createRegularPolygonOrStarMaskShape(3); }},
    MaskShapePreset{"hexagon", translateNoop("core", "Hexagon"),
                    [] { return createRegularPolygonOrStarMaskShape(6, 1, twoPi / 12); }},
    MaskShapePreset{"heart", translateNoop("core", "Heart"), createHeartMaskShape},
    MaskShapePreset{"star", translateNoop("core", "Star"),
                    [] { return createRegularPolygonOrStarMaskShape(10, 0.5); }},
};

} // namespace

std::span<const MaskShapePreset> getMaskShapePresets() {
    return presets;
}

MaskShape createMaskShapeFromGridMask(const GridPtr& grid) {
    const Rect box = grid->tiling().bounds();
    return {box.width() / box.height(), [grid, box](Point unitPoint, double) {
                const Point point =
                    box.topLeft() + Point{unitPoint.x * box.width(), unitPoint.y * box.height()};
                return grid->isCell(grid->tiling().findCellAtPoint(point));
            }};
}

BitSet rasterizeMaskShape(const Tiling& tiling, const MaskShape& maskShape,
                          const Progress& progress) {
    const Rect bounds = tiling.bounds();
    Point center = bounds.center();
    if (const CellId centerCell = tiling.findCellAtPoint(center);
        tiling.maxSideCount() == 3 && centerCell != noCell) {
        // A triangle tiling is symmetric only about a cell's own axis.
        center.x = tiling.center(centerCell).x;
    }
    const double width = bounds.width() - 2 * std::abs(center.x - bounds.center().x);
    double height = std::min(bounds.height(), width / maskShape.aspectRatio);
    const auto isInsideMaskShape = [&](Point point) {
        const Point offset = point - center;
        const Point unitPoint{0.5 + offset.x / (height * maskShape.aspectRatio),
                              0.5 + offset.y / height};
        return Rect{0, 0, 1, 1}.contains(unitPoint) &&
               maskShape.containsPoint(unitPoint, 1 / height);
    };
    if (tiling.kind().hasConcentricRows) {
        // The grid is a disc, so scale the shape down until it lies within the outer radius.
        double maxRadius = 0;
        constexpr int samplesPerAxis = 128;
        for (int y = 0; y < samplesPerAxis; ++y) {
            for (int x = 0; x < samplesPerAxis; ++x) {
                const Point unitPoint{(x + 0.5) / samplesPerAxis, (y + 0.5) / samplesPerAxis};
                if (maskShape.containsPoint(unitPoint, 1.0 / samplesPerAxis)) {
                    maxRadius =
                        std::max(maxRadius, Point{(unitPoint.x - 0.5) * maskShape.aspectRatio,
                                                  unitPoint.y - 0.5}
                                                .length());
                }
            }
        }
        height = std::min(height, tiling.rowCount() / std::max(maxRadius, 1e-9));
    }
    BitSet mask(tiling.cellIdCount());
    ProgressThrottle throttle(progress, tiling.cellIdCount());
    createAllCellsMask(tiling).forEachSetBit([&](CellId cell) {
        mask.assign(cell, isInsideMaskShape(tiling.center(cell)));
        throttle.countIteration();
    });
    return mask;
}

std::pair<int, int> computeGridSizeForMaskAspect(const TilingKind& kind, const MaskShape& maskShape,
                                                 int shortSideCellCount) {
    const auto toCellCount = [](double count) {
        return int(std::clamp(std::round(count), 1.0, 1e8));
    };
    if (!kind.hasColumnCount) {
        const double elongation = std::max(maskShape.aspectRatio, 1 / maskShape.aspectRatio);
        return {1, toCellCount(shortSideCellCount * std::hypot(elongation, 1) / 2)};
    }
    const double columnsPerRow = maskShape.aspectRatio * kind.pitch.y / kind.pitch.x;
    return {toCellCount(shortSideCellCount * std::max(columnsPerRow, 1.0)),
            toCellCount(shortSideCellCount / std::min(columnsPerRow, 1.0))};
}

} // namespace mazewright
