#pragma once

#include "mazecore/import/image/recognize.h"

#include <QGraphicsView>

namespace mazewright {

/// Zoomable, pannable image with the recognition result as an overlay. Scene units are pixels.
class ImageView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ImageView(const QImage& image);

    /// Shows the draggable grid `corners` and, if present, the walls of `recognition`.
    void setGridOverlay(const QPolygonF& corners, std::optional<RecognitionResult> recognition);
    void setRouteOverlay(const QPolygonF& endpoints, const QPolygonF& route);
    const QPolygonF& gridCorners() const { return gridCorners_; }

signals:
    void pixelClicked(QPointF pixel);
    void gridCornersMoved();

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void drawRecognizedMaze(QPainter& painter, const QRectF& exposed) const;
    int findCornerHandleIndexAt(QPoint position) const;
    void zoomBy(double factor);

    QPolygonF gridCorners_;
    std::optional<RecognitionResult> recognition_;
    QPolygonF endpoints_;
    QPolygonF routePolyline_;
    QPoint pressPosition_;
    int draggedCornerIndex_ = -1;
    bool isZoomed_ = false;
};

} // namespace mazewright
