#include "mazecore/render/animation_renderer.h"

#include "mazecore/base/error.h"
#include "mazecore/geometry/floor_layout.h"
#include "mazecore/render/pixel_canvas.h"
#include "mazecore/render/screen_painter.h"
#include "mazecore/trace/recorder.h"

namespace mazewright {

namespace {

constexpr int maxFrameSidePixels = 4000;

/// Flattens the background and defaults `cellSize` to a frame of about 900 pixels per side.
ImageExportOptions adaptImageOptionsForAnimation(ImageExportOptions options, const Grid& grid) {
    const Rect bounds = FloorLayout(grid).bounds();
    const int pixelsPerCell = int(std::clamp(900 / std::max(bounds.width(), bounds.height()),
                                             grid.isPlanarSquareGrid() ? 2.0 : 6.0, 24.0));
    options.cellSize =
        options.cellSize.value_or(options.style.isBlockStyle ? pixelsPerCell / 2 : pixelsPerCell);
    options.style.blendBackgroundOverWhite();
    return options;
}

Error createTooLargeToTraceError() {
    return Error(translateNoop("core", "Steps are recorded only for mazes of up to about a million "
                                       "cells, so there is nothing to animate."));
}

} // namespace

AnimationRenderer::AnimationRenderer(Scene finalScene, TracePtr trace,
                                     const ImageExportOptions& options, double durationSeconds)
    : finalScene_(std::move(finalScene)),
      layout_(finalScene_.maze.grid(),
              adaptImageOptionsForAnimation(options, finalScene_.maze.grid())),
      playhead_(trace ? std::move(trace) : throw createTooLargeToTraceError()),
      durationSeconds_(durationSeconds),
      frameCount_(
          int(std::min(std::clamp(durationSeconds, 0.1, maxDurationSeconds) * framesPerSecond,
                       double(playhead_.trace().lastStepIndex()))) +
          1) {
    checkGridAndFrameSizeLimits(finalScene_.maze.grid(), options);
}

void AnimationRenderer::checkGridAndFrameSizeLimits(const Grid& grid,
                                                    const ImageExportOptions& options) {
    if (!isGridSmallEnoughToTrace(grid)) {
        throw createTooLargeToTraceError();
    }
    const ImageLayout layout(grid, adaptImageOptionsForAnimation(options, grid));
    if (std::max(layout.width, layout.height) > maxFrameSidePixels) {
        throw Error(
            translateNoop(
                "core",
                "The frame size of %1×%2 pixels exceeds the limit of 4,000 pixels per side."),
            layout.width, layout.height);
    }
}

int AnimationRenderer::getFrameDelayCentiseconds(int frameIndex) const {
    return frameIndex + 1 == frameCount_
               ? 250
               : std::clamp(int(std::lround(100 * durationSeconds_ / (frameCount_ - 1))),
                            100 / framesPerSecond, 100);
}

QImage AnimationRenderer::renderFrame(int index) {
    const bool isLast = index + 1 == frameCount_;
    playhead_.seek(isLast ? SIZE_MAX
                          : playhead_.trace().lastStepIndex() * index / (frameCount_ - 1));
    const Scene scene = isLast && !finalScene_.route
                            ? finalScene_
                            : createSceneAtPlaybackStep(playhead_, finalScene_);
    QImage image(frameSize(), QImage::Format_RGB32);
    image.fill(layout_.style.background);
    QPainter painter(&image);
    PixelCanvas canvas(painter);
    layout_.paintScene(canvas, scene, convertQRectFToRect(image.rect()));
    if (const Grid& grid = scene.maze.grid(); scene.cursor != noCell) {
        canvas.setViewport(layout_.viewport.toFloorViewport(
            FloorLayout(grid).floorOffset(grid.getFloorOfCell(scene.cursor))));
        canvas.fillCircle(grid.center(scene.cursor), std::max(0.28, 2 / layout_.viewport.scale),
                          layout_.style.cursor);
    }
    painter.end();
    return image;
}

QList<QRgb> AnimationRenderer::createPalette() const {
    const RenderStyle& style = layout_.style;
    QList<QRgb> colors;
    // Antialiased edges need the blends between each foreground color and the ground color.
    for (const QColor& foreground : {style.wall, style.route, style.start, style.exit, style.cursor,
                                     blendColors(style.wall, QColor(0x8B5CF6), 0.75)}) {
        for (int shade = 0; shade <= 10; ++shade) {
            colors += blendColors(style.ground, foreground, shade / 10.0).rgb();
        }
    }
    for (size_t state = 1; state < 256;
         state += state < size_t(CellState::FirstHeatmapLevel) ? 1 : 3) {
        if (const QRgb color = style.cellStateColors()[state]; color != 0) {
            colors += color;
            if (state < size_t(CellState::FirstSetColor)) {
                colors += blendColors(color, style.wall, 0.5).rgb();
            }
        }
    }
    return colors;
}

} // namespace mazewright
