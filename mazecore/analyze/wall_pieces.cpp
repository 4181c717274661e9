#include "mazecore/analyze/wall_pieces.h"

#include "mazecore/base/disjoint_sets.h"

#include <map>
#include <ranges>

namespace mazewright {

std::vector<ConnectedWallsRepresentative> findWallGroupRepresentatives(const Maze& maze, int floor,
                                                                       const Progress& progress) {
    const Grid& grid = maze.grid();
    ProgressThrottle throttle(progress, size_t{2} * grid.cellCount());
    const auto forEachWall = [&](auto visit) {
        forEachCellInRect(grid, floor, grid.tiling().bounds().expanded(1), [&](CellId cell) {
            const AdjacencyList sides = grid.sides(cell);
            const CornerIds corners = grid.tiling().cornerIds(grid.toFirstFloorCellId(cell));
            for (int side = 0; side < sides.size(); ++side) {
                if (maze.hasWall(sides[side].edge)) {
                    visit(ConnectedWallsRepresentative{cell, grid.isCell(sides[side].to)
                                                                 ? sides[side].to
                                                                 : noCell},
                          corners[side], corners[(side + 1) % sides.size()]);
                }
            }
            throttle.countIteration();
        });
    };
    DisjointSets sets(grid.tiling().cornerCount());
    forEachWall(
        [&](ConnectedWallsRepresentative, uint32_t from, uint32_t to) { sets.unite(from, to); });

    std::map<uint32_t, ConnectedWallsRepresentative> groups;
    forEachWall([&](ConnectedWallsRepresentative wall, uint32_t corner, uint32_t) {
        // Prefer an inner wall as representative: one cell can have border walls of two groups.
        ConnectedWallsRepresentative& group =
            groups.try_emplace(sets.find(corner), wall).first->second;
        if (group.neighbor == noCell && wall.neighbor != noCell) {
            group = wall;
        }
    });
    auto result = groups | std::views::values | std::ranges::to<std::vector>();
    std::ranges::stable_sort(result, {}, &ConnectedWallsRepresentative::cell);
    return result;
}

} // namespace mazewright
