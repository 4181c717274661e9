#include "mazecore/base/huge_page_allocator.h"
#include "mazecore/solve/algorithms.h"

#include <queue>

namespace mazewright {

namespace {

/// An admissible heuristic: a lower bound on the number of steps to the nearest exit.
class ExitDistanceHeuristic {
public:
    template <MazeGraph Graph>
    explicit ExitDistanceHeuristic(SearchContext<Graph>& context)
        : grid_(context.grid()), useManhattanDistance_(grid_.isPlanarSquareGrid()) {
        // Many exits are replaced by their bounding box, which keeps each estimate cheap.
        const bool useBoundingBox = context.maze().exits().size() > 8;
        for (const CellId exit : context.maze().exits()) {
            if (targets_.empty() || !useBoundingBox) {
                targets_.emplace_back();
            }
            targets_.back() = targets_.back().united(Rect::fromCenter(grid_.center(exit)));
        }
        if (!useManhattanDistance_) {
            grid_.cells().forEachSetBit([&](CellId cell) {
                context.forEachPassage(cell, [&](Link link) {
                    maxStepLength_ = std::max(
                        maxStepLength_, (grid_.center(cell) - grid_.center(link.to)).length());
                });
                context.countIteration();
            });
        }
    }

    uint32_t estimateStepsToNearestExit(CellId cell) const {
        const Point center = grid_.center(cell);
        double minDistance = std::numeric_limits<double>::max();
        for (const Rect& target : targets_) {
            const Point delta = target.clampPoint(center) - center;
            minDistance = std::min(minDistance, useManhattanDistance_
                                                    ? std::abs(delta.x) + std::abs(delta.y)
                                                    : delta.length() / (maxStepLength_ + 1e-6));
        }
        return uint32_t(minDistance);
    }

private:
    const Grid& grid_;
    bool useManhattanDistance_;
    std::vector<Rect> targets_;
    double maxStepLength_ = 0.1;
};

struct AStarOpenSetEntry {
    uint32_t estimatedTotalCost;
    uint32_t costFromStart;
    CellId cell;

    /// Puts the lowest `estimatedTotalCost` at the top of the queue; the highest `costFromStart`
    /// breaks ties.
    bool operator<(const AStarOpenSetEntry& other) const {
        return std::tie(other.estimatedTotalCost, costFromStart, cell) <
               std::tie(estimatedTotalCost, other.costFromStart, other.cell);
    }
};

} // namespace

/// Expands the cell with the lowest sum of path cost and heuristic distance to an exit.
CellPath solveByAStar(const SolveRequest& request) {
    return runWithSearchContext(request, [](auto& context) {
        const ExitDistanceHeuristic heuristic(context);
        HugePageVector<uint32_t> costs =
            makeFilledVector(context.grid().cellIdCount(), UINT32_MAX, context.progress());
        std::priority_queue<AStarOpenSetEntry> openSet;
        costs[context.start()] = 0;
        for (openSet.push({0, 0, context.start()});
             !openSet.empty() && !context.isExit(openSet.top().cell);) {
            const AStarOpenSetEntry best = openSet.top();
            openSet.pop();
            if (best.costFromStart > costs[best.cell]) {
                continue;
            }
            context.forEachPassage(best.cell, [&](Link link) {
                if (const uint32_t cost = best.costFromStart + 1; cost < costs[link.to]) {
                    costs[link.to] = cost;
                    openSet.push(
                        {cost + heuristic.estimateStepsToNearestExit(link.to), cost, link.to});
                    context.setCellState(link.to, CellState::Frontier);
                }
            });
            context.setCellState(best.cell, CellState::Visited);
            context.recordStep(StepType::Expand, best.cell);
        }
        if (openSet.empty()) {
            return CellPath();
        }
        CellPath path(costs[openSet.top().cell] + 1, openSet.top().cell);
        for (size_t index = path.size() - 1; index > 0; --index) {
            context.forEachPassage(path[index], [&](Link link) {
                path[index - 1] = costs[link.to] == index - 1 ? link.to : path[index - 1];
            });
        }
        return path;
    });
}

} // namespace mazewright
