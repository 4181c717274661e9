#include "mazecore/geometry/scene.h"

#include <cstring>

namespace mazewright {

namespace {

constexpr size_t maxDirtyRegionCount = 4096;
/// Radius around a cell's center that covers its walls and the route into its neighbors.
constexpr double dirtyRegionRadius = 2.2;

/// Collects changed cells, and stops once there are more than `maxDirtyRegionCount`.
class ChangedCellCollector {
public:
    bool hasOverflowed() const { return cells_.size() > maxDirtyRegionCount; }
    const std::vector<CellId>& cells() const { return cells_; }
    void add(CellId cell) {
        if (!hasOverflowed()) {
            cells_.push_back(cell);
        }
    }

    void addDifferingCells(const CellStates& before, const CellStates& after) {
        constexpr size_t blockSize = 256;
        for (size_t first = 0; first < after.size() && !hasOverflowed(); first += blockSize) {
            const size_t count = std::min(blockSize, after.size() - first);
            if (std::memcmp(&before[first], &after[first], count) != 0) {
                for (size_t cellId = first; cellId < first + count; ++cellId) {
                    if (before[cellId] != after[cellId]) {
                        add(CellId(cellId));
                    }
                }
            }
        }
    }

    void addDifferingCells(std::span<const CellId> before, std::span<const CellId> after) {
        const size_t prefixLength =
            std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first -
            before.begin();
        before = before.subspan(prefixLength);
        after = after.subspan(prefixLength);
        const size_t suffixLength =
            std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
            before.rbegin();
        for (const auto& path : {before, after}) {
            const size_t differingCount = std::min(path.size() - suffixLength + 1, path.size());
            for (const CellId cell :
                 path.first(std::min(differingCount, maxDirtyRegionCount + 1))) {
                add(cell);
            }
        }
    }

private:
    std::vector<CellId> cells_;
};

} // namespace

bool SceneChange::affectsArea(int floor, const Rect& area) const {
    return needsFullRedraw || std::ranges::any_of(dirtyRegions, [&](const DirtyRegion& region) {
               return region.floor == floor && region.area.intersects(area);
           });
}

SceneChange computeSceneChange(const Scene& before, const Scene& after) {
    const Grid& grid = after.maze.grid();
    const Grid& previousGrid = before.maze.grid();
    if (!grid.tiling().hasSameKindAndSize(previousGrid.tiling()) ||
        grid.floorCount() != previousGrid.floorCount()) {
        return {true, true};
    }
    auto walls =
        after.maze.walls().findDifferingBitIndices(before.maze.walls(), maxDirtyRegionCount);
    const auto locks = after.maze.hasLockedEdges() == before.maze.hasLockedEdges()
                           ? after.maze.lockedEdgeMask().findDifferingBitIndices(
                                 before.maze.lockedEdgeMask(), maxDirtyRegionCount)
                           : std::nullopt;
    if (!walls || !locks || bool(before.cellStates) != bool(after.cellStates) ||
        grid != previousGrid) {
        return {false, true};
    }
    walls->insert(walls->end(), locks->begin(), locks->end());
    ChangedCellCollector changed;
    for (const EdgeId edge : *walls) {
        const CellId cell = grid.findCellAdjacentToEdge(edge);
        changed.add(cell);
        if (grid.getFloorOfCell(cell) + 1 < grid.floorCount() &&
            edge == grid.getStairsUpEdgeId(cell)) {
            changed.add(cell + grid.getCellIdOffsetOfFloor(1));
        }
    }
    if (before.maze.endpoints() != after.maze.endpoints()) {
        // When zoomed out, the endpoint markers cover many cells.
        return {false, true};
    }
    if (before.cellStates != after.cellStates) {
        changed.addDifferingCells(*before.cellStates, *after.cellStates);
    }
    if (before.route != after.route) {
        const auto routeCells = [](const RouteGeometryPtr& route) {
            return route ? std::span(route->cells()) : std::span<const CellId>();
        };
        changed.addDifferingCells(routeCells(before.route), routeCells(after.route));
    }
    if (changed.hasOverflowed()) {
        return {false, true};
    }
    SceneChange change;
    for (const CellId cell : changed.cells()) {
        change.dirtyRegions.push_back(
            {grid.getFloorOfCell(cell), Rect::fromCenter(grid.center(cell), dirtyRegionRadius)});
    }
    return change;
}

Scene createSceneAtPlaybackStep(const Playhead& playhead, const Scene& result) {
    Scene scene{result.maze, playhead.isAtEnd() ? result.route : nullptr,
                std::make_shared<CellStates>(playhead.cellStates()),
                playhead.isAtEnd() ? noCell : playhead.currentCell()};
    scene.maze.setWalls(playhead.walls());
    return scene;
}

} // namespace mazewright
