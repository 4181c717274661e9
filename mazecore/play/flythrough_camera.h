#pragma once

#include "mazecore/graph/search_context.h"

namespace mazewright {

/// A camera that follows a smoothed route from slightly behind and above.
class FlythroughCamera {
public:
    FlythroughCamera(GridPtr grid, CellPath route)
        : grid_(std::move(grid)), route_(std::move(route)) {}

    void advanceAlongRoute(double deltaSeconds) {
        routePosition_ =
            std::min(routePosition_ + deltaSeconds * cellsPerSecond, double(route_.size() - 1));
    }
    bool isFinished() const { return routePosition_ >= double(route_.size() - 1); }
    int floor() const { return grid_->getFloorOfCell(route_[size_t(routePosition_)]); }
    Point position() const { return computeSmoothedPosition(routePosition_, 1.5); }
    /// Returns radians clockwise from the top of the map, exponentially smoothed for tight turns.
    double updateHeading(double deltaSeconds) {
        const Point direction = computeSmoothedPosition(routePosition_ + 2, 5) -
                                computeSmoothedPosition(routePosition_ - 2, 5);
        if (direction.length() > 1e-6) {
            heading_ += std::remainder(computeClockwiseAngleFromUp(direction) - heading_, twoPi) *
                        (deltaSeconds == 0 ? 1 : 1 - std::exp(-1.2 * deltaSeconds));
        }
        return heading_;
    }

private:
    static constexpr double cellsPerSecond = 4;

    Point computeSmoothedPosition(double routePosition, double windowRadius) const {
        Point sum;
        double weightSum = 0;
        for (auto index = int64_t(std::ceil(routePosition - windowRadius));
             double(index) < routePosition + windowRadius; ++index) {
            const double weight = windowRadius - std::abs(double(index) - routePosition);
            sum = sum +
                  grid_->center(route_[std::clamp<int64_t>(index, 0, int64_t(route_.size()) - 1)]) *
                      weight;
            weightSum += weight;
        }
        return sum * (1 / weightSum);
    }

    GridPtr grid_;
    CellPath route_;
    double routePosition_ = 0;
    double heading_ = 0;
};

} // namespace mazewright
