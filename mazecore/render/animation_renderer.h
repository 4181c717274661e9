#pragma once

#include "mazecore/render/image_layout.h"
#include "mazecore/trace/playhead.h"

#include <QImage>

namespace mazewright {

/// Renders a trace as evenly spaced frames. The last frame shows the algorithm's result.
class AnimationRenderer {
public:
    static constexpr int framesPerSecond = 20;
    static constexpr double maxDurationSeconds = 40;

    /// Throws `Error` if `trace` is null or `checkGridAndFrameSizeLimits` fails.
    AnimationRenderer(Scene finalScene, TracePtr trace, const ImageExportOptions& options,
                      double durationSeconds);
    /// Throws `Error` if `grid` is too large to trace or a frame exceeds 4,000 pixels per side.
    static void checkGridAndFrameSizeLimits(const Grid& grid, const ImageExportOptions& options);

    int frameCount() const { return frameCount_; }
    QSize frameSize() const { return {layout_.width, layout_.height}; }
    /// Display time of a frame. The last frame is held for 2.5 s.
    int getFrameDelayCentiseconds(int frameIndex) const;
    QImage renderFrame(int index);
    /// At most 256 colors, shared by all frames.
    QList<QRgb> createPalette() const;

private:
    Scene finalScene_;
    ImageLayout layout_;
    Playhead playhead_;
    double durationSeconds_;
    int frameCount_;
};

} // namespace mazewright
