#pragma once

#include "mazecore/base/geometry_2d.h"

#include <QWidget>

#include <functional>

namespace mazewright {

class Player;
class ViewModel;
class ToolBox;
class ViewportWindow;

/// 3D view of a `ViewModel`, or a message if OpenGL is unavailable. The rest of the application
/// accesses Qt 3D only through this class.
class View3D : public QWidget {
    Q_OBJECT
public:
    enum CameraAnglePreset { Angled, TopDown, LowAngle };

    View3D(const ViewModel& viewModel, ToolBox& tools, Player& player);

    /// Null without OpenGL.
    QWindow* nativeWindow() const;
    /// Whether no chunk is being built.
    bool isRenderingUpToDate() const;
    /// Maps `point` at `height` above `floor` to native window coordinates.
    QPoint mapFloorPointToPixel(int floor, Point point, double height) const;
    void fitToView(CameraAnglePreset preset = Angled);
    void zoomBy(double factor);
    /// Calls `onCaptured` with the next rendered frame, or with a null image without OpenGL.
    void captureNextFrame(const std::function<void(QImage)>& onCaptured);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const ViewModel& viewModel_;
    ViewportWindow* window_ = nullptr;
};

} // namespace mazewright
