#include "ui/view3d/camera.h"

#include <QtMath>

namespace mazewright {

Camera Camera::createForAvatar(const PlayerAvatarPose& avatar, const Rect& floorBounds,
                               const MazeMeshParameters& meshParameters, QSizeF size) {
    const double groundHeight = avatar.floor * meshParameters.floorSpacing;
    const Point heading = Point{0, -1}.rotated(avatar.heading);
    if (avatar.mode == PlayMode::Walk) {
        const QVector3D eye = convertMazePointToWorld3D(
            avatar.position,
            groundHeight + 0.42 + avatar.elevation * meshParameters.bridgeDeckHeight());
        // Use a larger vertical field of view in portrait, or the horizontal one would be too
        // narrow.
        const float fieldOfViewDegrees = size.width() >= size.height() ? 68 : 82;
        return {eye,
                eye + 16 * convertMazePointToWorld3D(heading * std::cos(avatar.pitch),
                                                     std::sin(avatar.pitch)),
                size,
                fieldOfViewDegrees,
                0.03F,
                18,
                {0, 1, 0},
                true};
    }
    if (avatar.mode == PlayMode::Fly) {
        return {convertMazePointToWorld3D(avatar.position - heading * 3, groundHeight + 3.6),
                convertMazePointToWorld3D(avatar.position + heading, groundHeight),
                size,
                58,
                0.3F,
                26,
                {0, 1, 0},
                true};
    }
    // Tilt the camera in the opposite direction instead of tilting the maze; the image is the same.
    Camera camera{{}, {}, size};
    const double visibleCellCount =
        std::min(24.0, std::max(floorBounds.width(), floorBounds.height()) + 2);
    const double distance = visibleCellCount * camera.computePixelsPerCellAtDistance(1) /
                            std::min(size.width(), size.height());
    const Rect focusBounds =
        Rect::fromCenter(floorBounds.center())
            .united({floorBounds.left + visibleCellCount / 2 - 1, floorBounds.center().y,
                     floorBounds.right - visibleCellCount / 2 + 1, floorBounds.center().y})
            .united({floorBounds.center().x, floorBounds.top + visibleCellCount / 2 - 1,
                     floorBounds.center().x, floorBounds.bottom - visibleCellCount / 2 + 1});
    const Point focus = focusBounds.clampPoint(avatar.position);
    camera.target = convertMazePointToWorld3D(focus, groundHeight);
    camera.eye = convertMazePointToWorld3D(focus + (Point{0, 0.16} - avatar.tilt * 0.17) * distance,
                                           groundHeight + distance);
    camera.up = {0, 0, -1};
    camera.farPlane = float(3 * distance);
    return camera;
}

QMatrix4x4 Camera::computeViewProjection() const {
    QMatrix4x4 matrix;
    matrix.perspective(fieldOfView, float(viewSize.width() / viewSize.height()), nearPlane,
                       farPlane);
    matrix.lookAt(eye, target, up);
    return matrix;
}

float Camera::computePixelsPerCellAtDistance(float distance) const {
    return float(viewSize.height()) / (2 * distance * std::tan(qDegreesToRadians(fieldOfView / 2)));
}

bool Camera::intersectsFrustum(const Rect& area, float bottom, float top) const {
    const QMatrix4x4 matrix = computeViewProjection();
    uint32_t commonOutcode = 0xF;
    for (const Point corner : rectToPolygon(area)) {
        for (const float height : {bottom, top}) {
            const QVector4D clip = matrix * QVector4D(convertMazePointToWorld3D(corner, height), 1);
            commonOutcode &= uint32_t(clip.x() < -clip.w()) | uint32_t(clip.x() > clip.w()) << 1 |
                             uint32_t(clip.y() < -clip.w()) << 2 |
                             uint32_t(clip.y() > clip.w()) << 3;
        }
    }
    return commonOutcode == 0;
}

Ray Camera::createRayThroughPixel(QPointF pixel) const {
    const QVector3D forward = (target - eye).normalized();
    const QVector3D right = QVector3D::crossProduct(forward, up).normalized();
    const QPointF offset =
        (pixel - QRectF({}, viewSize).center()) / computePixelsPerCellAtDistance(1);
    const QVector3D direction = forward + right * float(offset.x()) -
                                QVector3D::crossProduct(right, forward) * float(offset.y());
    return {{{eye.x(), eye.z()}, eye.y()}, {{direction.x(), direction.z()}, direction.y()}};
}

QPointF Camera::projectToPixel(QVector3D point) const {
    const QVector3D projected = computeViewProjection().map(point);
    return {(1 + projected.x()) / 2 * viewSize.width(),
            (1 - projected.y()) / 2 * viewSize.height()};
}

} // namespace mazewright
