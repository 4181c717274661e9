#pragma once

#include "ui/view3d/camera.h"

namespace mazewright {

/// Controls a camera that orbits a target point.
class OrbitController {
public:
    enum CameraAnglePreset { Angled, TopDown, LowAngle };

    void setViewSize(QSizeF size) { viewSize_ = size.expandedTo({1, 1}); }
    /// Sets target and distance so that `floorBounds` is visible at heights `bottom` to `top`.
    void fitToBounds(const Rect& floorBounds, double bottom, double top, bool isCircular);
    void applyAnglePreset(CameraAnglePreset preset, bool hasMultipleFloors);
    void rotate(QPointF pixelDelta);
    void pan(QPointF pixelDelta);
    /// Zooms by `factor` toward the point under `pixel` on the target's floor.
    void zoom(double factor, QPointF pixel);

    Camera createCamera() const;

private:
    QSizeF viewSize_{1, 1};
    QVector3D target_;
    Rect floorBounds_{0, 0, 1, 1};
    float extent_ = 1;
    float distance_ = 10;
    float yaw_ = 0;
    float pitch_ = 1;
};

} // namespace mazewright
