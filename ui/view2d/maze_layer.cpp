#include "ui/view2d/maze_layer.h"

#include "mazecore/render/screen_painter.h"

#include <QElapsedTimer>
#include <QGraphicsScene>
#include <QTimer>

namespace mazewright {

namespace {

constexpr int tileSize = 192;
constexpr qint64 frameBudgetNs = 7'000'000;
constexpr size_t maxPriorityRectCount = 8;

} // namespace

void MazeLayer::invalidateChangedRegions(const SceneChange& change) {
    if (change.gridChanged) {
        cache_.fill(viewModel().renderStyle().background);
    }
    if (change.needsFullRedraw) {
        markPixelRectDirty(cache_.rect());
    }
    const FloorLayout floorLayout(viewModel().grid());
    for (const SceneChange::DirtyRegion& region : change.dirtyRegions) {
        const Point corner = viewport_.toFloorViewport(floorLayout.floorOffset(region.floor))
                                 .toPixels(region.area.topLeft());
        const QRectF area(corner.x, corner.y, region.area.width() * viewport_.scale,
                          region.area.height() * viewport_.scale);
        const QRect pixelRect = (area.adjusted(-2, -2, 2, 2) & cache_.rect()).toAlignedRect();
        if (change.dirtyRegions.size() + priorityRects_.size() <= maxPriorityRectCount &&
            !pixelRect.isEmpty()) {
            priorityRects_.push_back(pixelRect);
        } else {
            markPixelRectDirty(pixelRect);
        }
    }
}

bool MazeLayer::isRenderingUpToDate() const {
    return priorityRects_.empty() && std::ranges::all_of(tiles_, [](const CacheTile& tile) {
               return tile.dirtyRect.isEmpty();
           });
}

void MazeLayer::markPixelRectDirty(const QRect& pixelRect) {
    const QRect clippedRect = pixelRect & cache_.rect();
    for (int row = clippedRect.top() / tileSize;
         !clippedRect.isEmpty() && row <= clippedRect.bottom() / tileSize; ++row) {
        for (int column = clippedRect.left() / tileSize; column <= clippedRect.right() / tileSize;
             ++column) {
            CacheTile& tile = tiles_[row * tileColumnCount_ + column];
            tile.dirtyRect |= clippedRect & tile.bounds;
        }
    }
}

/// Copies the cache to the new `size` and `viewport`: exactly for a pan, as a scaled placeholder
/// for a zoom.
void MazeLayer::panAndScaleCacheToViewport(QSize size, const Viewport& viewport) {
    const double zoom = viewport.scale / viewport_.scale;
    const Point shift = viewport.offset - viewport_.offset * zoom;
    const bool isPan = zoom == 1 &&
                       shift.isApproximatelyEqual({std::round(shift.x), std::round(shift.y)}) &&
                       shift.length() < 1e6;
    const QPoint pan = isPan ? QPointF(shift.x, shift.y).toPoint() : QPoint();
    if (backBuffer_.size() != size) {
        backBuffer_ = QImage(size, QImage::Format_RGB32);
    }
    backBuffer_.fill(viewModel().renderStyle().background);
    if (isPan) {
        QPainter(&backBuffer_).drawImage(pan, cache_);
    } else if (zoom > 0.05 && zoom < 20) {
        QPainter(&backBuffer_)
            .drawImage(QRectF(QPointF(shift.x, shift.y), QSizeF(cache_.size()) * zoom), cache_);
    }
    QRegion dirtyRegion(backBuffer_.rect());
    if (isPan) {
        dirtyRegion -= cache_.rect().translated(pan);
        for (const CacheTile& tile : tiles_) {
            dirtyRegion += tile.dirtyRect.translated(pan);
        }
        for (const QRect& pixelRect : priorityRects_) {
            dirtyRegion += pixelRect.translated(pan);
        }
    }
    cache_.swap(backBuffer_);
    viewport_ = viewport;
    priorityRects_.clear();
    tiles_.clear();
    tileColumnCount_ = (size.width() + tileSize - 1) / tileSize;
    for (int top = 0; top < size.height(); top += tileSize) {
        for (int left = 0; left < size.width(); left += tileSize) {
            tiles_.push_back({QRect(left, top, tileSize, tileSize) & cache_.rect(), {}});
        }
    }
    for (const QRect& pixelRect : dirtyRegion) {
        markPixelRectDirty(pixelRect);
    }
}

void MazeLayer::repaintDirtyTiles() {
    QElapsedTimer timer;
    timer.start();
    const auto repaint = [this](const QRect& pixelRect) {
        rasterizeVisibleFloors(cache_, pixelRect, viewport_, viewModel().scene(),
                               viewModel().renderStyle());
    };
    std::ranges::for_each(std::exchange(priorityRects_, {}), repaint);
    // Round-robin, so that no tile starves even if all tiles are invalidated in every frame.
    for (size_t checkedCount = 0;
         checkedCount < tiles_.size() && timer.nsecsElapsed() < frameBudgetNs; ++checkedCount) {
        CacheTile& tile = tiles_[nextTileIndex_++ % tiles_.size()];
        if (!tile.dirtyRect.isEmpty()) {
            repaint(std::exchange(tile.dirtyRect, {}));
        }
    }
}

void MazeLayer::paintInPixelCoordinates(QPainter& painter, const Viewport& viewport) {
    const double pixelRatio = painter.device()->devicePixelRatioF();
    const QSize size = QSize(painter.device()->width(), painter.device()->height()) * pixelRatio;
    const Point offset = viewport.offset * pixelRatio;
    const Viewport deviceViewport{viewport.scale * pixelRatio,
                                  {std::round(offset.x), std::round(offset.y)}};
    if (size != cache_.size() || deviceViewport != viewport_) {
        panAndScaleCacheToViewport(size, deviceViewport);
    }
    repaintDirtyTiles();
    painter.drawImage(QRectF(QPointF(), QSizeF(size) / pixelRatio), cache_);
    if (!isRenderingUpToDate()) {
        QTimer::singleShot(0, scene(), [this] { scene()->update(); });
    }
}

} // namespace mazewright
