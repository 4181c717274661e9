#pragma once

#include "mazecore/geometry/floor_layout.h"
#include "mazecore/render/canvas.h"
#include "ui/editor/view_model.h"

#include <QGraphicsItem>
#include <QPainter>

namespace mazewright {

/// Graphics item that covers the whole scene and paints in viewport pixels. One item per wall would
/// take seconds to build and to draw.
class ViewportLayer : public QGraphicsItem {
public:
    explicit ViewportLayer(const ViewModel& viewModel) : viewModel_(viewModel) {}

    QRectF boundingRect() const override { return {-1e9, -1e9, 2e9, 2e9}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
               QWidget* /*widget*/) final {
        const QTransform transform = painter->worldTransform();
        painter->save();
        painter->resetTransform();
        paintInPixelCoordinates(*painter, {transform.m11(), {transform.dx(), transform.dy()}});
        painter->restore();
    }

protected:
    const ViewModel& viewModel() const { return viewModel_; }
    virtual void paintInPixelCoordinates(QPainter& painter, const Viewport& viewport) = 0;

private:
    const ViewModel& viewModel_;
};

} // namespace mazewright
