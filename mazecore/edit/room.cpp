#include "mazecore/edit/room.h"

#include "mazecore/base/disjoint_sets.h"
#include "mazecore/graph/search_context.h"

namespace mazewright {

Maze carveRoomFromSelection(const Maze& maze, const Selection& room, const Progress& progress) {
    Maze result = clearWallsInSelection(maze, room);
    const Grid& grid = result.grid();
    std::vector<std::pair<CellId, Link>> doors;
    forEachSideOfSelectedCells(grid, room, [&](CellId cell, int, Link link) {
        if (!room.contains(link.to) && result.isPassage(link) &&
            !grid.isCellOrNeighborCrossing(cell, link)) {
            result.setWall(link.edge, true);
            doors.emplace_back(cell, link);
        }
    });
    DisjointSets components(grid.cellIdCount(), progress);
    runWithSearchContext({result, progress}, [&](auto& context) {
        context.forEachPassageOnce(
            [&](CellId cell, Link link) { components.unite(cell, link.to); });
    });
    // Prefer doors near the middle of a side to doors at a corner.
    std::ranges::stable_sort(doors, {}, [&](const auto& door) {
        return std::llround((grid.center(door.second.to) - room.bounds().center()).length() * 100);
    });
    for (const auto& [cell, link] : doors) {
        if (components.unite(cell, link.to)) {
            result.setWall(link.edge, false);
        }
    }
    return result;
}

} // namespace mazewright
