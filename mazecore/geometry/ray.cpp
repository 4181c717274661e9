#include "mazecore/geometry/ray.h"

namespace mazewright {

namespace {

Point intersectHorizontalPlane(const Ray& ray, double height) {
    return ray.origin.xy +
           ray.direction.xy *
               std::max(0.0, (height - ray.origin.height) / std::min(ray.direction.height, -1e-4));
}

} // namespace

Point intersectGroundPlane(int floor, const Ray& ray, const MazeMeshParameters& parameters) {
    return intersectHorizontalPlane(ray, floor * parameters.floorSpacing);
}

std::optional<Point> findRayHitOnWallOrGround(const Maze& maze, int floor, const Ray& ray,
                                              const MazeMeshParameters& parameters) {
    const Grid& grid = maze.grid();
    if (ray.direction.height >= 0 || ray.origin.height < floor * parameters.floorSpacing) {
        return std::nullopt;
    }
    const Curve descent{
        intersectHorizontalPlane(ray, floor * parameters.floorSpacing + parameters.wallHeight),
        intersectGroundPlane(floor, ray, parameters)};
    const int sampleCount =
        int(std::min(descent.length() / (parameters.wallWidth / 3), 2000.0)) + 1;
    for (int sample = 0; sample <= sampleCount; ++sample) {
        const HitTestResult hit =
            hitTest(grid, floor, descent.pointAtFraction(double(sample) / sampleCount));
        if (hit.cell != noCell && maze.hasWall(grid.sides(hit.cell)[hit.side].edge) &&
            grid.side(hit.cell, hit.side).computeDistanceToPoint(hit.point) <=
                parameters.wallWidth / 2) {
            return hit.point;
        }
    }
    const HitTestResult groundHit = hitTest(grid, floor, descent.to);
    return groundHit.cell != noCell ? std::optional(descent.to) : std::nullopt;
}

} // namespace mazewright
