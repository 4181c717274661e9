#include "ui/view3d/orbit_controller.h"

#include <QtMath>

#include <array>

namespace mazewright {

Camera OrbitController::createCamera() const {
    const QVector3D outward(std::sin(yaw_) * std::cos(pitch_), std::sin(pitch_),
                            std::cos(yaw_) * std::cos(pitch_));
    Camera camera{target_ + distance_ * outward, target_, viewSize_};
    camera.nearPlane = std::max(0.05F, distance_ * 0.05F);
    camera.farPlane = distance_ * 2 + extent_ * 2;
    // World up is degenerate at a pitch of 90 degrees, so derive the up vector from yaw and pitch.
    camera.up = {-std::sin(yaw_) * std::sin(pitch_), std::cos(pitch_),
                 -std::cos(yaw_) * std::sin(pitch_)};
    return camera;
}

void OrbitController::applyAnglePreset(CameraAnglePreset preset, bool hasMultipleFloors) {
    const std::array<std::pair<float, float>, 3> angles{
        {{10, hasMultipleFloors ? 36 : 56}, {0, 90}, {28, 16}}};
    yaw_ = qDegreesToRadians(angles[preset].first);
    pitch_ = qDegreesToRadians(angles[preset].second);
}

void OrbitController::fitToBounds(const Rect& floorBounds, double bottom, double top,
                                  bool isCircular) {
    floorBounds_ = floorBounds;
    extent_ = float(std::hypot(floorBounds.width(), floorBounds.height(), top - bottom));
    target_ = convertMazePointToWorld3D(floorBounds.center(), (bottom + top) / 2);
    std::vector<Point> outline;
    for (int corner = 0; corner < 16; ++corner) {
        const Point outward = Point{1, 0}.rotated(corner * twoPi / 16);
        outline.push_back(isCircular
                              ? floorBounds.center() + outward * (floorBounds.width() / 2)
                              : floorBounds.clampPoint(floorBounds.center() + outward * 1e12));
    }
    // The projected size is nonlinear in the distance, so fit it iteratively.
    distance_ = 3 * extent_ * float(std::max(1.0, viewSize_.height() / viewSize_.width())) + 3;
    for (int iteration = 0; iteration < 24; ++iteration) {
        const QMatrix4x4 matrix = createCamera().computeViewProjection();
        Rect projectedBounds;
        for (const Point point : outline) {
            for (const double height : {bottom, top + 1}) {
                const QVector3D projected = matrix.map(convertMazePointToWorld3D(point, height));
                projectedBounds =
                    projectedBounds.united(Rect::fromCenter({projected.x(), projected.y()}));
            }
        }
        const double fillRatio = std::max({-projectedBounds.left, projectedBounds.right,
                                           -projectedBounds.top, projectedBounds.bottom}) /
                                 0.94;
        pan(QPointF(-projectedBounds.center().x * viewSize_.width(),
                    projectedBounds.center().y * viewSize_.height()) /
            6);
        distance_ *= float(std::sqrt(fillRatio));
    }
}

void OrbitController::rotate(QPointF pixelDelta) {
    yaw_ -= float(pixelDelta.x()) * 0.007F;
    pitch_ = std::clamp(pitch_ + float(pixelDelta.y()) * 0.007F, qDegreesToRadians(8.0F),
                        qDegreesToRadians(90.0F));
}

void OrbitController::pan(QPointF pixelDelta) {
    const Point step =
        Point{pixelDelta.x(), pixelDelta.y() / std::max(0.4F, std::sin(pitch_))}.rotated(-yaw_) *
        (1 / createCamera().computePixelsPerCellAtDistance(distance_));
    target_ = convertMazePointToWorld3D(
        floorBounds_.clampPoint(Point{target_.x(), target_.z()} - step), target_.y());
}

void OrbitController::zoom(double factor, QPointF pixel) {
    const float newDistance = std::clamp(distance_ / float(factor), 2.0F, 12 * extent_ + 12);
    pan((QRectF({}, viewSize_).center() - pixel) * (1 - newDistance / distance_));
    distance_ = newDistance;
}

} // namespace mazewright
