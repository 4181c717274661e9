#pragma once

#include "ui/view2d/layer.h"

namespace mazewright {

/// Uncached layer for content that changes often: endpoints, algorithm cursor and highlights.
class OverlayLayer final : public ViewportLayer {
public:
    using ViewportLayer::ViewportLayer;

protected:
    void paintInPixelCoordinates(QPainter& painter, const Viewport& viewport) override;
};

} // namespace mazewright
