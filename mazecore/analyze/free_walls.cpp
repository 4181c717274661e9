#include "mazecore/analyze/free_walls.h"

#include "mazecore/base/disjoint_sets.h"

#include <map>

namespace mazewright {

void addFreeStandingWallsToReport(const Maze& maze, ProblemReport& report,
                                  const Progress& progress) {
    const Grid& grid = maze.grid();
    const Tiling& tiling = grid.tiling();
    const uint32_t border = tiling.cornerCount();
    ProgressThrottle throttle(progress, size_t{2} * grid.cellCount());
    DisjointSets cornerSets(0);
    for (int floor = 0; floor < grid.floorCount(); ++floor) {
        const auto forEachSide = [&](auto visit) {
            for (size_t cellId = grid.cells().findNextSetBit(grid.getCellIdOffsetOfFloor(floor));
                 cellId < grid.getCellIdOffsetOfFloor(floor + 1);
                 cellId = grid.cells().findNextSetBit(cellId + 1), throttle.countIteration()) {
                const auto cell = CellId(cellId);
                const AdjacencyList sides = grid.sides(cell);
                const CornerIds corners =
                    tiling.cornerIds(cell - grid.getCellIdOffsetOfFloor(floor));
                for (int side = 0; side < sides.size(); ++side) {
                    visit(cell, side, sides[side], corners[side],
                          corners[side + 1 == sides.size() ? 0 : side + 1]);
                }
            }
        };
        cornerSets.reset(border + 1);
        forEachSide([&](CellId cell, int side, Link link, uint32_t from, uint32_t to) {
            const WeaveCrossing* crossing = grid.findCrossingAtCell(cell);
            if (!grid.isCell(link.to)) {
                cornerSets.unite(from, border);
            } else if ((link.to < cell && maze.hasWall(link.edge)) ||
                       (crossing != nullptr && crossing->isUnderpassSide(side))) {
                cornerSets.unite(from, to);
            }
        });
        std::map<uint32_t, MazeProblem> groups;
        forEachSide([&](CellId cell, int, Link link, uint32_t from, uint32_t) {
            if (link.to < cell && maze.hasWall(link.edge) && !cornerSets.isSameSet(from, border)) {
                ++groups
                      .try_emplace(cornerSets.find(from), MazeProblem{MazeProblem::FreeWall, cell})
                      .first->second.size;
                report.freeWalls.push_back(link.edge);
            }
        });
        for (const auto& group : groups) {
            report.addProblem(group.second);
        }
    }
}

} // namespace mazewright
