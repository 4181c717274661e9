#include "ui/view3d/chunks.h"

#include "mazecore/geometry/wall_runs.h"
#include "mazecore/render/pixel_canvas.h"
#include "mazecore/render/screen_painter.h"

#include <queue>

namespace mazewright {

namespace {

constexpr double baseChunkSize = 34;
constexpr double margin = 0.5;
constexpr size_t maxChunkCount = 56;
constexpr size_t maxMeshedChunkCount = 16;
/// Below this scale, wall meshes only cause aliasing.
constexpr float minMeshedPixelsPerCell = 5;

double computeChunkSideLengthAtLevel(int level) {
    return std::ldexp(baseChunkSize, level);
}

/// For a camera inside the maze, selects small chunks in all directions: the rendering cost is
/// independent of the maze size, and rotating requires no new chunks.
std::vector<QuadtreeChunkKey> selectChunksAroundCamera(const Grid& grid, int floor,
                                                       const Camera& camera) {
    constexpr int level = -2;
    const Point eye{camera.eye.x(), camera.eye.z()};
    const Point origin = QuadtreeChunkKey{floor, level, 0, 0}.computeBounds(grid).topLeft();
    const auto toChunkIndex = [](double offset) {
        return std::max(0, int(offset / computeChunkSideLengthAtLevel(level)));
    };
    const Rect viewRange = Rect::fromCenter(eye - origin, camera.farPlane + 1);
    std::vector<QuadtreeChunkKey> selected;
    for (int row = toChunkIndex(viewRange.top); row <= toChunkIndex(viewRange.bottom); ++row) {
        for (int column = toChunkIndex(viewRange.left); column <= toChunkIndex(viewRange.right);
             ++column) {
            const QuadtreeChunkKey key{floor, level, column, row};
            if (const Rect area = key.computeBounds(grid);
                area.width() > 0 && area.height() > 0 &&
                (area.clampPoint(eye) - eye).length() < camera.farPlane * 0.8) {
                selected.push_back(key);
            }
        }
    }
    return selected;
}

/// Paints soft shadows by rendering the walls at low resolution and upscaling.
void paintWallShadows(QImage& ground, const Viewport& viewport, const Scene& scene, int floor,
                      const Rect& area, double wallWidth) {
    const double shadowScale = std::min(1.0, 5 / viewport.scale);
    QImage shadow((QSizeF(ground.size()) * shadowScale).toSize().expandedTo({1, 1}),
                  QImage::Format_ARGB32_Premultiplied);
    shadow.fill(Qt::transparent);
    {
        QPainter painter(&shadow);
        PixelCanvas canvas(painter);
        const double scale = shadow.width() / area.width();
        canvas.setViewport({scale, (Point{0.08, -0.08} - area.topLeft()) * scale});
        canvas.strokeCurves(computeMergedWallCurves(scene.maze, floor, area.expanded(2)),
                            {Qt::black, 0.2 + wallWidth, true});
    }
    QPainter painter(&ground);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.setOpacity(0.24);
    painter.drawImage(ground.rect(), shadow);
}

} // namespace

Rect QuadtreeChunkKey::computeBounds(const Grid& grid) const {
    const Rect bounds = grid.tiling().bounds().expanded(margin);
    // Offset by a quarter cell, so that no cell center lies on the border between two chunks.
    const Point origin = bounds.topLeft() - Point{0.25, 0.25};
    const double chunkSize = computeChunkSideLengthAtLevel(level);
    return Rect{0, 0, chunkSize, chunkSize}
        .translated(origin + Point{column * chunkSize, row * chunkSize})
        .intersected(bounds);
}

std::vector<QuadtreeChunkKey> selectLodChunksForCamera(const Grid& grid, int minFloor, int maxFloor,
                                                       double floorSpacing, const Camera& camera) {
    if (camera.isInsideMaze) {
        return selectChunksAroundCamera(grid, maxFloor, camera);
    }
    const Rect bounds = grid.tiling().bounds();
    int rootLevel = 0;
    while (computeChunkSideLengthAtLevel(rootLevel) <
           std::max(bounds.width(), bounds.height()) + 2) {
        ++rootLevel;
    }
    // Ratio of required to available texture resolution; a chunk is split if it exceeds 1.
    const auto computeSplitPriority = [&](QuadtreeChunkKey key) {
        const Rect area = key.computeBounds(grid);
        const auto height = float(key.floor * floorSpacing);
        const QVector3D eye = camera.eye;
        const Point nearest = area.clampPoint({eye.x(), eye.z()});
        const float distance =
            (QVector3D(float(nearest.x), height, float(nearest.y)) - eye).length();
        return camera.intersectsFrustum(area, height, height + 1)
                   ? std::ldexp(camera.computePixelsPerCellAtDistance(distance) /
                                    minMeshedPixelsPerCell,
                                key.level - 1)
                   : 0;
    };
    std::vector<QuadtreeChunkKey> selected;
    std::priority_queue<std::pair<float, QuadtreeChunkKey>> candidates;
    size_t meshedChunkCount = 0;
    for (int floor = minFloor; floor <= maxFloor; ++floor) {
        candidates.emplace(computeSplitPriority({floor, rootLevel, 0, 0}),
                           QuadtreeChunkKey{floor, rootLevel, 0, 0});
    }
    while (!candidates.empty()) {
        const auto [priority, key] = candidates.top();
        candidates.pop();
        const bool isWithinBudget = selected.size() + candidates.size() + 4 <= maxChunkCount &&
                                    (key.level > 1 || meshedChunkCount < maxMeshedChunkCount);
        if (key.level == 0 || priority <= 1 || !isWithinBudget) {
            selected.push_back(key);
            continue;
        }
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const QuadtreeChunkKey child{key.floor, key.level - 1, 2 * key.column + quadrant % 2,
                                         2 * key.row + quadrant / 2};
            if (const Rect area = child.computeBounds(grid);
                area.width() > 0 && area.height() > 0) {
                candidates.emplace(computeSplitPriority(child), child);
                meshedChunkCount += child.level == 0 ? 1 : 0;
            }
        }
    }
    return selected;
}

ChunkRenderData buildChunkTextureAndMesh(const Scene& scene, const RenderStyle& style,
                                         const MazeMeshParameters& meshParameters,
                                         QuadtreeChunkKey key) {
    const Grid& grid = scene.maze.grid();
    const Rect area = key.computeBounds(grid);
    const bool isMeshed = key.level <= 0;
    const double scale = isMeshed ? std::min(32.0, 448 / std::max(area.width(), area.height()))
                                  : 272 / computeChunkSideLengthAtLevel(key.level);
    const auto toPixelCount = [&](double cells) {
        return std::max(1, int(std::ceil(cells * scale)));
    };
    ChunkRenderData chunk{key, area,
                          QImage(toPixelCount(area.width()), toPixelCount(area.height()),
                                 QImage::Format_ARGB32_Premultiplied),
                          Mesh()};
    chunk.bounds.right = area.left + chunk.groundTexture.width() / scale;
    chunk.bounds.bottom = area.top + chunk.groundTexture.height() / scale;
    chunk.groundTexture.fill(Qt::transparent);

    const Viewport viewport{scale, area.topLeft() * -scale};
    RenderStyle groundStyle = style;
    groundStyle.showGuides = groundStyle.showLockedEdges = false;
    groundStyle.wall =
        blendColors(QColor(meshParameters.wallColor), Qt::black, style.hasDarkGround() ? 0 : 0.25);
    groundStyle.wallWidth = isMeshed ? 0 : 0.25;
    paintFloorAtScreenResolution(chunk.groundTexture, chunk.groundTexture.rect(), viewport,
                                 {scene.maze, isMeshed ? nullptr : scene.route, scene.cellStates},
                                 key.floor, groundStyle);
    if (isMeshed) {
        paintWallShadows(chunk.groundTexture, viewport, scene, key.floor, chunk.bounds,
                         meshParameters.wallWidth);
        chunk.mesh = buildMeshForFloorArea(scene, key.floor, area, meshParameters);
    }
    return chunk;
}

} // namespace mazewright
