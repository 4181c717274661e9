#pragma once

#include "mazecore/geometry/hit_test.h"
#include "mazecore/geometry/meshing.h"

namespace mazewright {

struct Ray {
    Point3D origin;
    Point3D direction;
};

/// The first intersection of a downward `ray` with a wall or the ground of `floor`, if any.
std::optional<Point> findRayHitOnWallOrGround(const Maze& maze, int floor, const Ray& ray,
                                              const MazeMeshParameters& parameters);

/// The intersection of `ray` with the ground plane of `floor`, inside or outside the maze.
Point intersectGroundPlane(int floor, const Ray& ray, const MazeMeshParameters& parameters);

} // namespace mazewright
