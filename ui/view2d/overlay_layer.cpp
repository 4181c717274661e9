#include "ui/view2d/overlay_layer.h"

#include "mazecore/render/painter.h"
#include "mazecore/render/pixel_canvas.h"

namespace mazewright {

namespace {

void paintFloorOverlayLines(PixelCanvas& canvas, const Rect& visible, OverlayLayerId layerId,
                            const FloorOverlay& highlight, const RenderStyle& style) {
    const double pixelSize = 1 / canvas.viewport().scale;
    std::vector<Curve> lines;
    for (const Curve& line : highlight.lines) {
        if (lines.size() < ViewModel::maxOverlayLineCount &&
            computeBoundingRect({line.from, line.to}).expanded(1).intersects(visible)) {
            lines.push_back(line);
        }
    }
    const bool isSingleLine = highlight.lines.size() == 1;
    switch (layerId) {
    case OverlayLayerId::Trail:
        canvas.strokeCurves(lines, {blendColors(style.ground, style.cursor, 0.55),
                                    std::max(0.16, pixelSize), true});
        break;
    case OverlayLayerId::Problem:
        canvas.strokeCurves(lines, {QColor(0xE8730C), std::max(0.2, 2 * pixelSize), false});
        break;
    case OverlayLayerId::AddedWalls:
        canvas.strokeCurves(lines, {style.start, std::max(0.26, 2 * pixelSize), false});
        break;
    case OverlayLayerId::RemovedWalls:
        // Draw a cross on each removed wall, so that it differs from added walls in shape as well
        // as color.
        for (const Curve& line : lines) {
            const Point middle = line.midpoint();
            const double halfSize = std::max(0.2, 2 * pixelSize);
            canvas.strokeCurves(
                std::array<Curve, 2>{
                    {{middle - Point{halfSize, halfSize}, middle + Point{halfSize, halfSize}},
                     {middle - Point{halfSize, -halfSize}, middle + Point{halfSize, -halfSize}}}},
                {style.exit, std::max(0.11, pixelSize), false});
        }
        break;
    case OverlayLayerId::Selection:
        // Inset the outline, so that it covers neither walls nor openings.
        for (Curve& line : lines) {
            const Curve inset = line.computeParallelCurve(0.17);
            line = {inset.pointAtFraction(0.2), inset.pointAtFraction(0.8), inset.sweepAngle * 0.6};
        }
        canvas.strokeCurves(lines, {QColor(0x00A3C4), std::max(0.11, 2 * pixelSize), false});
        break;
    case OverlayLayerId::MirrorAxes:
        canvas.strokeCurves(lines, {QColor(0x00B7D4), pixelSize, false});
        break;
    case OverlayLayerId::Focus:
    case OverlayLayerId::Hover: {
        QColor highlightColor = style.cursor;
        highlightColor.setAlpha(isSingleLine ? 170 : 255);
        canvas.strokeCurves(
            lines,
            {highlightColor,
             isSingleLine ? std::max(0.3, 4 * pixelSize) : std::max(0.14, 2 * pixelSize), true});
        break;
    }
    }
}

void paintAvatar(PixelCanvas& canvas, const PlayerAvatarPose& avatar, const RenderStyle& style) {
    const double pixelSize = 1 / canvas.viewport().scale;
    const double radius = std::max(avatar.radius, 4.5 * pixelSize);
    if (avatar.mode == PlayMode::Walk || avatar.mode == PlayMode::Fly) {
        const Point forward = Point{0, -radius}.rotated(avatar.heading);
        const std::array vertices{avatar.position + forward * 2.6,
                                  avatar.position + forward.perpendicular() * 1.1,
                                  avatar.position - forward.perpendicular() * 1.1};
        canvas.fillOutline(std::array<Curve, 3>{{{vertices[0], vertices[1]},
                                                 {vertices[1], vertices[2]},
                                                 {vertices[2], vertices[0]}}},
                           style.wall, true);
    }
    canvas.fillCircle(avatar.position, radius + 1.5 * pixelSize, style.wall);
    canvas.fillCircle(avatar.position, radius, style.cursor);
}

/// Paints fog everywhere except within 2 cell widths of the player's trail.
void paintFogOutsidePlayerTrail(QPainter& painter, const Viewport& viewport,
                                const ViewModel& viewModel) {
    // Rendering at quarter resolution and upscaling is fast and softens the edges.
    constexpr int downscaleFactor = 4;
    const QRect view(0, 0, painter.device()->width(), painter.device()->height());
    QImage fog(view.size() / downscaleFactor + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
    fog.fill(blendColors(viewModel.renderStyle().background, Qt::gray, 0.3));
    QPainter eraser(&fog);
    eraser.setCompositionMode(QPainter::CompositionMode_Clear);
    PixelCanvas canvas(eraser);
    const FloorLayout floorLayout(viewModel.grid());
    for (const FloorOverlay& trail : viewModel.overlay(OverlayLayerId::Trail)) {
        const Viewport floorViewport =
            viewport.toFloorViewport(floorLayout.floorOffset(trail.floor));
        canvas.setViewport({floorViewport.scale / downscaleFactor,
                            floorViewport.offset * (1.0 / downscaleFactor)});
        for (const Curve& step : trail.lines) {
            canvas.fillCircle(step.to, 2, Qt::black);
        }
    }
    eraser.end();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect(QPoint(), fog.size() * downscaleFactor), fog);
}

} // namespace

void OverlayLayer::paintInPixelCoordinates(QPainter& painter, const Viewport& viewport) {
    const Scene& displayedScene = viewModel().scene();
    const Grid& grid = viewModel().grid();
    const FloorLayout floorLayout(grid);
    const double pixelSize = 1 / viewport.scale;
    const Rect deviceRect{0, 0, double(painter.device()->width()),
                          double(painter.device()->height())};
    RenderStyle style = viewModel().renderStyle();
    style.markerRadius =
        std::max(0.34 * (1 - computePaintedWallWidth(grid, style)), 4.5 * pixelSize);

    style.showArrows = style.showArrows && viewport.scale > 12;
    const auto& avatar = viewModel().avatar();
    if (!avatar && !viewModel().backgroundImage().isNull()) {
        const Point size =
            Point{grid.tiling().bounds().width(), grid.tiling().bounds().height()} * viewport.scale;
        painter.setOpacity(0.45);
        painter.drawImage(QRectF(viewport.offset.x, viewport.offset.y, size.x, size.y),
                          viewModel().backgroundImage());
        painter.setOpacity(1);
    }
    if (avatar && avatar->isInFog) {
        paintFogOutsidePlayerTrail(painter, viewport, viewModel());
    }
    PixelCanvas canvas(painter);
    for (int floor = 0; floor < grid.floorCount(); ++floor) {
        canvas.setViewport(viewport.toFloorViewport(floorLayout.floorOffset(floor)));
        for (const auto& [layerId, overlay] : viewModel().overlaysByLayer()) {
            for (const FloorOverlay& highlight : overlay) {
                if (highlight.floor == floor && (!avatar || layerId == OverlayLayerId::Trail)) {
                    paintFloorOverlayLines(canvas, canvas.viewport().toCellUnits(deviceRect),
                                           layerId, highlight, style);
                }
            }
        }
        paintEndpointMarkersAndFloorLabel(canvas, displayedScene.maze, floor, style);
        if (avatar && avatar->floor == floor) {
            paintAvatar(canvas, *avatar, style);
        }
        if (displayedScene.cursor != noCell &&
            grid.getFloorOfCell(displayedScene.cursor) == floor) {
            canvas.fillCircle(grid.center(displayedScene.cursor),
                              style.markerRadius + 1.5 * pixelSize, style.wall);
            canvas.fillCircle(grid.center(displayedScene.cursor), style.markerRadius, style.cursor);
        }
    }
}

} // namespace mazewright
