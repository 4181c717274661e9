#pragma once

#include "ui/editor/tools/keyboard_cursor.h"
#include "ui/editor/view_model.h"

#include <QGraphicsView>

namespace mazewright {

class MazeLayer;

/// Top-down view of a `ViewModel`, with the floors side by side. Scene units are cell widths.
class View2D : public QGraphicsView {
    Q_OBJECT
public:
    /// If `tools` is null, the view is read-only and any drag pans.
    View2D(ViewModel& viewModel, ToolBox* tools, QWidget* parent = nullptr);

    void fitToView();
    void zoomBy(double factor);
    void zoomToActualSize();

    /// Maps `point` on `floor` to viewport coordinates.
    QPoint mapFloorPointToPixel(int floor, Point point) const;
    /// Whether no repaint of the maze layer is pending.
    bool isRenderingUpToDate() const;

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fitAreaToView(const Rect& area);
    void fitFloorToView(int floor);
    double computeFitScale(const Rect& area) const;
    void setScaleWithScenePointAtPixel(double scale, QPointF scenePoint, QPointF pixel);
    void zoomAroundPixel(QPointF pixel, double factor);
    void panBy(QPointF pixels);
    QPointF mapPixelToScene(QPointF pixel) const;
    std::pair<int, Point> mapPixelToFloorPoint(QPointF pixel) const;
    /// Zooms in if cells are too small to edit, and pans if `point` is outside the viewport.
    void ensurePointVisible(int floor, Point point);
    void setSpaceKeyPanMode(bool pressed);

    ViewModel& viewModel_;
    ToolBox* tools_;
    std::optional<KeyboardCursor> keyboardCursor_;
    MazeLayer* mazeLayer_;
    std::optional<Rect> fittedArea_; ///< Refitted on resize; reset when the user pans or zooms.
    std::optional<QPoint> lastPanPosition_;
    double styleMargin_ = 0; ///< Extent of walls and arrows beyond the grid, in cell widths.
    int avatarFloor_ = -1;
    bool isSpacePressed_ = false;
};

} // namespace mazewright
