#include "mazecore/edit/repair.h"

#include "mazecore/base/disjoint_sets.h"
#include "mazecore/base/random.h"
#include "mazecore/edit/drawn_route.h"
#include "mazecore/solve/solvers.h"

#include <deque>

namespace mazewright {

namespace {

/// The order in which edges are considered for the spanning tree. Passages precede walls, which
/// minimizes the number of changes; the other distinctions only break ties.
enum SpanningTreeEdgePriority {
    LockedPassage,
    RoutePassage,
    CrossingPassage,
    PlainPassage,
    PlainWall,
    StairsWall,
    CrossingWall,
    PriorityCount
};

SpanningTreeEdgePriority computeSpanningTreeEdgePriority(const Maze& maze, CellId cell, Link link,
                                                         const BitSet& onRoute) {
    const Grid& grid = maze.grid();
    const bool atCrossing = grid.isCellOrNeighborCrossing(cell, link) ||
                            grid.findEdgeAtOtherEndOfTunnel(link.edge) != link.edge;
    if (maze.hasWall(link.edge)) {
        return atCrossing                                                  ? CrossingWall
               : grid.getFloorOfCell(cell) != grid.getFloorOfCell(link.to) ? StairsWall
                                                                           : PlainWall;
    }
    if (maze.isLocked(link.edge)) {
        return LockedPassage;
    }
    return onRoute.test(cell) && onRoute.test(link.to) ? RoutePassage
           : atCrossing                                ? CrossingPassage
                                                       : PlainPassage;
}

} // namespace

RepairResult repairToPerfectMaze(const Maze& maze, const Progress& progress) {
    const Grid& grid = maze.grid();
    BitSet onRoute(grid.cellIdCount());
    for (const CellId cell : shortestRoute(maze, progress.subrange(0, 0))) {
        onRoute.set(cell);
    }
    RepairResult result{maze};
    DisjointSets components(grid.cellIdCount(), progress);
    runWithSearchContext({maze, progress.subrange(0, 0.9)}, [&](auto& context) {
        const uint32_t degree = context.degree();
        std::array<std::vector<uint32_t>, PriorityCount> edgesByPriority;
        grid.cells().forEachSetBit([&](CellId cell) {
            for (uint32_t side = 0; side < degree; ++side) {
                const Link link = context.link(cell, side);
                if (link.to > cell && grid.isCell(link.to) &&
                    !(maze.isLocked(link.edge) && maze.hasWall(link.edge))) {
                    edgesByPriority[computeSpanningTreeEdgePriority(maze, cell, link, onRoute)]
                        .push_back(cell * degree + side);
                }
            }
            context.countIteration();
        });
        // Random order, because sequential order would turn an open room into parallel corridors.
        Random random(grid.cellCount());
        for (int priority = 0; priority < PriorityCount; ++priority) {
            for (; !edgesByPriority[priority].empty() &&
                   (priority < PlainWall ||
                    components.getSizeOfSetContaining(maze.start()) < grid.cellCount());
                 context.countIteration()) {
                const uint32_t entry = random.popRandomItem(edgesByPriority[priority]);
                const Link link = context.link(entry / degree, int(entry % degree));
                const bool isNeeded = components.unite(entry / degree, link.to);
                if (priority == LockedPassage) {
                    result.blockedByLocks = result.blockedByLocks || !isNeeded;
                } else if (isNeeded == (priority >= PlainWall)) {
                    result.maze.setWall(link.edge, !isNeeded);
                    (isNeeded ? result.removedWalls : result.addedWalls).push_back(link.edge);
                }
            }
        }
    });
    result.blockedByLocks =
        result.blockedByLocks || components.getSizeOfSetContaining(maze.start()) < grid.cellCount();
    return result;
}

/// 0-1 breadth-first search: a passage costs 0 and a wall costs 1.
RepairResult removeFewestWallsToMakeSolvable(const Maze& maze, const Progress& progress) {
    return runWithSearchContext({maze, progress}, [&](auto& context) {
        const Grid& grid = maze.grid();
        HugePageVector<CellId> predecessors =
            makeFilledVector(grid.cellIdCount(), noCell, progress);
        std::deque<std::pair<CellId, CellId>> queue{{maze.start(), maze.start()}};
        RepairResult result{maze};
        for (; !queue.empty(); context.countIteration()) {
            auto [cell, from] = queue.front();
            queue.pop_front();
            if (predecessors[cell] != noCell) {
                continue;
            }
            predecessors[cell] = from;
            if (context.isExit(cell)) {
                for (; cell != maze.start(); cell = predecessors[cell]) {
                    if (const EdgeId edge =
                            findCarvableLinkBetweenCells(maze, cell, predecessors[cell])
                                .value()
                                .edge;
                        maze.hasWall(edge)) {
                        result.maze.setWall(edge, false);
                        result.removedWalls.push_back(edge);
                    }
                }
                return result;
            }
            for (int side = 0; side < context.degree(); ++side) {
                const Link link = context.link(cell, side);
                if (!grid.isCell(link.to) || predecessors[link.to] != noCell) {
                    continue;
                }
                if (!maze.hasWall(link.edge)) {
                    queue.emplace_front(link.to, cell);
                } else if (!maze.isLocked(link.edge)) {
                    queue.emplace_back(link.to, cell);
                }
            }
        }
        result.blockedByLocks = true;
        return result;
    });
}

} // namespace mazewright
