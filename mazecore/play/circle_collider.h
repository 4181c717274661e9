#pragma once

#include "mazecore/model/maze.h"

namespace mazewright {

/// A circle that collides with the walls and cannot leave the maze.
class CircleCollider {
public:
    /// Begins in the start cell. The radius is below `maxRadius` if the narrowest passage needs it.
    CircleCollider(Maze maze, double wallWidth, double maxRadius);

    const Maze& maze() const { return maze_; }
    Point position() const { return position_; }
    double radius() const { return radius_; }
    CellId cell() const { return cell_; }
    /// True in the lower passage of a crossing cell.
    bool isUnderBridge() const { return isUnderBridge_; }
    /// 0 on the ground and 1 on a bridge.
    double computeBridgeHeightFraction() const;

    /// Moves by `displacement`, which must be shorter than the radius, sliding along obstacles.
    /// Returns the collision normal, or zero if there was no collision.
    Point moveWithCollision(Point displacement);
    /// Moves to the center of `cell`.
    void moveToCell(CellId cell);

private:
    void collectNearbyObstacles();
    void addBridgeObstaclesAndRamps(const WeaveCrossing& crossing);
    double computeNearestObstacleDistance(Point point) const;

    Maze maze_;
    double radius_;
    double collisionDistance_; ///< Distance from the center to a wall's center line at contact.
    Point position_;
    CellId cell_ = noCell;
    bool isUnderBridge_ = false;
    std::vector<Curve> obstacles_;
    std::vector<Curve> ramps_;
};

} // namespace mazewright
