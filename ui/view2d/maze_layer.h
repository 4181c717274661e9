#pragma once

#include "ui/view2d/layer.h"

#include <QImage>

namespace mazewright {

/// Paints ground, cell states, route and walls into a viewport-sized cache. Each frame repaints
/// dirty tiles for at most `frameBudgetNs` and defers the rest, so that large mazes do not block
/// the UI thread.
class MazeLayer final : public ViewportLayer {
public:
    using ViewportLayer::ViewportLayer;

    void invalidateChangedRegions(const SceneChange& change);
    bool isRenderingUpToDate() const;

protected:
    void paintInPixelCoordinates(QPainter& painter, const Viewport& viewport) override;

private:
    struct CacheTile {
        QRect bounds;
        QRect dirtyRect;
    };

    void panAndScaleCacheToViewport(QSize size, const Viewport& viewport);
    void markPixelRectDirty(const QRect& pixelRect);
    void repaintDirtyTiles();

    QImage cache_;
    QImage backBuffer_;
    Viewport viewport_;
    std::vector<CacheTile> tiles_;
    int tileColumnCount_ = 0;
    size_t nextTileIndex_ = 0;
    std::vector<QRect> priorityRects_; ///< Small dirty areas, repainted before any tile.
};

} // namespace mazewright
