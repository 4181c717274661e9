#include "mazecore/play/circle_collider.h"

#include "mazecore/geometry/bridge.h"

namespace mazewright {

namespace {

double computeMinCellSideLength(const Tiling& tiling) {
    double minLength = 0.75; // Lower bound for the polar tiling.
    for (int row = 0; tiling.kind().isPeriodic() && row < 2; ++row) {
        const std::vector<Point> corners = tiling.kind().corners(0, row);
        for (Point from = corners.back(); const Point to : corners) {
            minLength = std::min(minLength, (std::exchange(from, to) - to).length());
        }
    }
    return tiling.kind().hasUnitSquareCells ? 1 : minLength;
}

} // namespace

CircleCollider::CircleCollider(Maze maze, double wallWidth, double maxRadius)
    : maze_(std::move(maze)),
      radius_(std::min(maxRadius,
                       (computeMinCellSideLength(maze_.grid().tiling()) - wallWidth) / 2 - 0.04)),
      // A square wall cap extends further than a round one.
      collisionDistance_(radius_ + wallWidth / 2 *
                                       (maze_.grid().tiling().kind().hasUnitSquareCells
                                            ? std::numbers::sqrt2
                                            : 1)) {
    moveToCell(maze_.start());
}

void CircleCollider::moveToCell(CellId cell) {
    cell_ = cell;
    isUnderBridge_ = false;
    position_ = maze_.grid().center(cell);
    collectNearbyObstacles();
}

double CircleCollider::computeBridgeHeightFraction() const {
    if (maze_.grid().findCrossingAtCell(cell_) != nullptr) {
        return isUnderBridge_ ? 0 : 1;
    }
    double maxElevation = 0;
    for (const Curve& rampTop : ramps_) {
        maxElevation =
            std::max(maxElevation, 1 - rampTop.computeDistanceToPoint(position_) / rampLength);
    }
    return maxElevation;
}

void CircleCollider::collectNearbyObstacles() {
    const Grid& grid = maze_.grid();
    obstacles_.clear();
    ramps_.clear();
    forEachCellInRect(grid, grid.getFloorOfCell(cell_), Rect::fromCenter(grid.center(cell_), 2.2),
                      [&](CellId cell) {
                          const AdjacencyList sides = grid.sides(cell);
                          for (int side = 0; side < sides.size(); ++side) {
                              if (!maze_.isPassage(sides[side])) {
                                  obstacles_.push_back(grid.side(cell, side));
                              }
                          }
                          if (const WeaveCrossing* crossing = grid.findCrossingAtCell(cell)) {
                              addBridgeObstaclesAndRamps(*crossing);
                          }
                      });
}

/// The rails bound the upper passage, and the two ends of the bridge bound the lower one.
void CircleCollider::addBridgeObstaclesAndRamps(const WeaveCrossing& crossing) {
    const auto deck = computeBridgeOutline(maze_.grid(), crossing);
    const AdjacencyList sides = maze_.grid().sides(crossing.cell);
    const bool isInside = cell_ == crossing.cell;
    for (size_t end = 0; end < 2; ++end) {
        if (sides[crossing.over[end]].to == cell_) {
            ramps_.push_back(deck[2 * end]);
        }
        if (isInside) {
            obstacles_.push_back(deck[2 * end + (isUnderBridge_ ? 0 : 1)]);
        }
    }
    for (const Curve& edge : deck) {
        obstacles_.push_back({edge.from, edge.from});
    }
}

double CircleCollider::computeNearestObstacleDistance(Point point) const {
    double minDistance = collisionDistance_;
    for (const Curve& obstacle : obstacles_) {
        minDistance = std::min(minDistance, obstacle.computeDistanceToPoint(point));
    }
    return minDistance;
}

Point CircleCollider::moveWithCollision(Point displacement) {
    Point next = position_ + displacement;
    for (int pass = 0; pass < 3; ++pass) {
        for (const Curve& obstacle : obstacles_) {
            const Point separation = next - obstacle.findNearestPoint(next);
            if (const double distance = separation.length();
                distance < collisionDistance_ && distance > 0) {
                next = next + separation * (collisionDistance_ / distance - 1);
            }
        }
    }
    // In an acute corner the corrections do not converge; keep the previous position.
    if (computeNearestObstacleDistance(next) <
        std::min(collisionDistance_ - 1e-3, computeNearestObstacleDistance(position_))) {
        next = position_;
    }
    const Point correction = next - (position_ + displacement);
    position_ = next;
    const Grid& grid = maze_.grid();
    if (const CellId cell = grid.getCellIdOffsetOfFloor(grid.getFloorOfCell(cell_)) +
                            grid.tiling().findCellAtPoint(next);
        cell != cell_) {
        const WeaveCrossing* crossing = grid.findCrossingAtCell(cell);
        isUnderBridge_ = crossing != nullptr && std::ranges::any_of(crossing->under, [&](int side) {
                             return grid.sides(cell)[side].to == cell_;
                         });
        cell_ = cell;
        collectNearbyObstacles();
    }
    return correction.length() > 1e-9 ? correction.normalized() : Point{};
}

} // namespace mazewright
