#include "mazecore/solve/algorithms.h"
#include "mazecore/solve/loop_erased_path.h"

#include <queue>

namespace mazewright {

namespace {

/// Each cell's distance to the nearest exit, assuming that only the walls sensed so far exist.
template <MazeGraph Graph>
class MicromouseDistanceMap {
public:
    static constexpr uint32_t unreachable = UINT32_MAX;

    explicit MicromouseDistanceMap(SearchContext<Graph>& context)
        : context_(context), knownWalls_(context.grid().edgeCount()),
          distances_(context.grid().cellIdCount(), unreachable) {
        for (const CellId exit : context.maze().exits()) {
            sources_.emplace_back(0, exit);
        }
        propagateDistances();
    }

    uint32_t distanceToExit(CellId cell) const { return distances_[cell]; }
    /// The cells whose distance was set by the last propagateDistances() call.
    const std::vector<CellId>& updatedCells() const { return updatedCells_; }

    CellId findNeighborCloserToExit(CellId cell) const {
        CellId closer = noCell;
        forEachOpenNeighbor(cell, [&](CellId to) {
            closer = distances_[to] < distances_[cell] && closer == noCell ? to : closer;
        });
        return closer;
    }

    void recordWallsAroundCell(CellId cell) {
        for (int side = 0; side < context_.degree(); ++side) {
            const Link link = context_.link(cell, side);
            if (context_.grid().isCell(link.to) && context_.maze().hasWall(link.edge) &&
                !knownWalls_.test(link.edge)) {
                knownWalls_.set(link.edge);
                cellsToRecheck_.insert(cellsToRecheck_.end(), {cell, link.to});
            }
        }
    }

    /// Invalidates the distances that depend on a wall sensed since the last update, and recomputes
    /// only those.
    void recomputeDistancesForNewWalls() {
        std::vector<CellId> invalidatedCells;
        for (; !cellsToRecheck_.empty(); context_.countIteration()) {
            const CellId cell = cellsToRecheck_.back();
            cellsToRecheck_.pop_back();
            if (distances_[cell] != unreachable && distances_[cell] != 0 &&
                findNeighborCloserToExit(cell) == noCell) {
                const uint32_t oldDistance = std::exchange(distances_[cell], unreachable);
                invalidatedCells.push_back(cell);
                forEachOpenNeighbor(cell, [&](CellId to) {
                    if (distances_[to] == oldDistance + 1) {
                        cellsToRecheck_.push_back(to);
                    }
                });
            }
        }
        for (const CellId cell : invalidatedCells) {
            uint32_t minDistance = unreachable;
            forEachOpenNeighbor(
                cell, [&](CellId to) { minDistance = std::min(minDistance, distances_[to]); });
            if (minDistance != unreachable) {
                sources_.emplace_back(minDistance + 1, cell);
            }
        }
        propagateDistances();
    }

private:
    template <typename Visitor>
    void forEachOpenNeighbor(CellId cell, Visitor visit) const {
        for (int side = 0; side < context_.degree(); ++side) {
            const Link link = context_.link(cell, side);
            if (context_.grid().isCell(link.to) && !knownWalls_.test(link.edge)) {
                visit(link.to);
            }
        }
    }

    /// Breadth-first search from `sources_`, each of which has its own initial distance.
    void propagateDistances() {
        std::ranges::sort(sources_, std::greater());
        updatedCells_.clear();
        const auto assignDistance = [&](CellId cell, uint32_t steps) {
            if (distances_[cell] == unreachable) {
                distances_[cell] = steps;
                updatedCells_.push_back(cell);
            }
        };
        for (size_t head = 0; head < updatedCells_.size() || !sources_.empty();
             context_.countIteration()) {
            if (!sources_.empty() &&
                (head == updatedCells_.size() ||
                 sources_.back().first <= distances_[updatedCells_[head]] + 1)) {
                assignDistance(sources_.back().second, sources_.back().first);
                sources_.pop_back();
            } else {
                const CellId cell = updatedCells_[head++];
                forEachOpenNeighbor(cell,
                                    [&](CellId to) { assignDistance(to, distances_[cell] + 1); });
            }
        }
    }

    SearchContext<Graph>& context_;
    BitSet knownWalls_;
    std::vector<uint32_t> distances_;
    std::vector<CellId> cellsToRecheck_;
    std::vector<std::pair<uint32_t, CellId>> sources_;
    std::vector<CellId> updatedCells_;
};

} // namespace

/// Senses only the walls of the current cell, and always moves to a neighbor with a lower distance
/// in the map.
CellPath solveByMicromouseFloodFill(const SolveRequest& request) {
    return runWithSearchContext(request, [](auto& context) {
        MicromouseDistanceMap map(context);
        LoopErasedPath walk(context);
        const uint64_t heatmapMaxDistance =
            2 * uint64_t{map.distanceToExit(map.updatedCells().back())};
        const auto recordDistances = [&](StepType type) {
            for (size_t index = 0; context.isTracing() && index < map.updatedCells().size();
                 ++index) {
                if (const CellId cell = map.updatedCells()[index]; !walk.contains(cell)) {
                    context.setCellState(cell, mapDistanceToHeatmapCellState(
                                                   map.distanceToExit(cell), heatmapMaxDistance));
                }
            }
            context.recordStep(type, walk.currentCell());
        };
        recordDistances(StepType::Expand);
        while (!context.isExit(walk.currentCell())) {
            map.recordWallsAroundCell(walk.currentCell());
            if (map.findNeighborCloserToExit(walk.currentCell()) == noCell) {
                map.recomputeDistancesForNewWalls();
                recordDistances(StepType::Reflood);
            }
            if (map.distanceToExit(walk.currentCell()) == map.unreachable) {
                return CellPath();
            }
            walk.advanceAndEraseLoop(map.findNeighborCloserToExit(walk.currentCell()));
        }
        return walk.path();
    });
}

} // namespace mazewright
