#pragma once

#include "mazecore/render/painter.h"
#include "mazecore/render/style_presets.h"

#include <optional>

namespace mazewright {

/// Image export options. Lengths are in pixels; unset values are derived from the maze.
struct ImageExportOptions {
    RenderStyle style =
        getStylePresets()
            .front()
            .toRenderStyle(); ///< `style.wallWidth` applies if `wallWidth` is unset.
    std::optional<int> cellSize{};
    std::optional<int> wallWidth{};
    std::optional<int> margin{};
    bool showEndpointMarkers = true;
    QString title{};
};

/// The image size in pixels and the viewport that positions the maze in it.
struct ImageLayout {
    /// Throws `Error` if `options` are inconsistent or a side would exceed 1 million pixels.
    ImageLayout(const Grid& grid, const ImageExportOptions& options);

    /// Paints every floor that intersects `pixelRect`, translated on the canvas by `canvasOffset`.
    void paintScene(Canvas& canvas, const Scene& scene, const Rect& pixelRect,
                    Point canvasOffset = {}, const Progress& progress = {}) const;

    int cellSize;
    int wallWidth;
    int margin;
    int width = 0;
    int height = 0;
    Viewport viewport;
    RenderStyle style;
    bool isOnePixelPerBlock; ///< The block bitmap format that other maze programs read.
};

} // namespace mazewright
