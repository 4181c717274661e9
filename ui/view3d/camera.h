#pragma once

#include "mazecore/geometry/ray.h"
#include "ui/editor/view_model.h"

#include <QMatrix4x4>
#include <QSizeF>

namespace mazewright {

/// Camera pose and projection. World x and z are the maze's x and y; world y is up.
struct Camera {
    QVector3D eye;
    QVector3D target;
    QSizeF viewSize{1, 1};
    float fieldOfView = 36;
    float nearPlane = 1;
    float farPlane = 100;
    QVector3D up{0, 1, 0};
    bool isInsideMaze = false; ///< Walk or fly view, with fog before the far plane.

    /// Returns the camera for the position and play mode of `avatar`.
    static Camera createForAvatar(const PlayerAvatarPose& avatar, const Rect& floorBounds,
                                  const MazeMeshParameters& meshParameters, QSizeF size);

    QMatrix4x4 computeViewProjection() const;
    /// Returns the projected width of one cell, in pixels, at `distance` from the eye.
    float computePixelsPerCellAtDistance(float distance) const;
    /// Conservative frustum test for the box that spans `area` from height `bottom` to `top`.
    bool intersectsFrustum(const Rect& area, float bottom, float top) const;
    Ray createRayThroughPixel(QPointF pixel) const;
    QPointF projectToPixel(QVector3D point) const;
};

inline QVector3D convertMazePointToWorld3D(Point point, double height) {
    return {float(point.x), float(height), float(point.y)};
}

} // namespace mazewright
