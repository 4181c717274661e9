#pragma once

#include "ui/editor/player.h"
#include "ui/editor/tools/tool_box.h"
#include "ui/view3d/orbit_controller.h"
#include "ui/view3d/scene_root_entity.h"

#include <Qt3DExtras/Qt3DWindow>

namespace Qt3DRender {
class QRenderCapture;
}

namespace mazewright {

/// Native window that Qt 3D renders to. Routes mouse input to the camera, the tools or the player.
class ViewportWindow : public Qt3DExtras::Qt3DWindow {
    Q_OBJECT
public:
    ViewportWindow(const ViewModel& viewModel, ToolBox& tools, Player& player);

    SceneRootEntity& sceneRoot() { return *sceneRoot_; }
    const Camera& viewCamera() const { return viewCamera_; }
    void fitToView(OrbitController::CameraAnglePreset preset);
    void zoomBy(double factor);
    /// Calls `onCaptured` with the next rendered frame.
    void captureNextFrame(const std::function<void(QImage)>& onCaptured);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitCameraToMaze();
    void onCameraMovedByUser();
    void updateCamera();
    std::optional<std::pair<int, Point>> pickFloorPoint(QPointF pixel) const;
    void forwardPointerMoveToTools(QPointF pixel);
    void handlePlayerMouseMove(QPointF pixel, QPointF delta);
    void setMouseCaptured(bool captured);

    const ViewModel& viewModel_;
    ToolBox& tools_;
    Player& player_;
    OrbitController orbitController_;
    Camera viewCamera_;
    SceneRootEntity* sceneRoot_;
    Qt3DRender::QRenderCapture* renderCapture_;
    QPointF lastMousePosition_;
    std::optional<QPointF>
        pressPosition_; ///< Position of the button press; reset once a drag starts.
    double fittedWallHeight_ = 0;
    bool isMouseCaptured_ = false;
    bool isAutoFitEnabled_ = true; ///< Refit on resize; cleared when the user moves the camera.
};

} // namespace mazewright
