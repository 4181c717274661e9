#include "mazecore/generate/fixed_edges.h"

#include "mazecore/graph/search_context.h"

namespace mazewright {

Maze removeUnlockedCrossings(const Maze& maze) {
    const Grid& grid = maze.grid();
    std::vector<WeaveCrossing> lockedCrossings;
    for (const WeaveCrossing& crossing : grid.crossings()) {
        const AdjacencyList sides = grid.sides(crossing.cell);
        if (std::ranges::any_of(sides, [&](Link link) { return maze.isLocked(link.edge); })) {
            lockedCrossings.push_back(crossing);
        }
    }
    if (lockedCrossings.size() == grid.crossings().size()) {
        return maze;
    }
    Maze result(
        makeGrid(grid.sharedTiling(), grid.floorCount(), grid.mask(), std::move(lockedCrossings)),
        maze.walls().toBitSet(), maze.endpoints());
    result.setLockedEdgeMask(maze.lockedEdgeMask());
    return result;
}

FixedEdges FixedEdges::fromLocks(const Maze& maze) {
    return {removeUnlockedCrossings(maze), maze.hasLockedEdges() ? maze.lockedEdgeMask().toBitSet()
                                                                 : BitSet(maze.grid().edgeCount())};
}

FixedEdges FixedEdges::fromEdgesOutsideCells(const Maze& maze, const BitSet& cells,
                                             bool includeBoundary) {
    const Grid& grid = maze.grid();
    BitSet edges = grid.computeWallableEdgeMask();
    cells.forEachSetBit([&](CellId cell) {
        for (const Link link : grid.sides(cell)) {
            if ((includeBoundary ? grid.cells() : cells).test(link.to) &&
                !maze.isLocked(link.edge) && !grid.isCellOrNeighborCrossing(cell, link)) {
                edges.reset(link.edge);
            }
        }
    });
    return {maze, std::move(edges)};
}

CarvingEdgeConstraints FixedEdges::toConstraints(const Progress& progress) const {
    CarvingEdgeConstraints result{edges, {}};
    runWithSearchContext({maze, progress}, [&](auto& solverContext) {
        solverContext.forEachPassageOnce([&](CellId cell, Link link) {
            if (edges.test(link.edge)) {
                result.fixedPassages.push_back({cell, link});
            }
        });
    });
    return result;
}

BitSet FixedEdges::createInitialWalls(const Grid& grid) const {
    BitSet initialWalls = grid.computeWallableEdgeMask();
    for (size_t index = 0; index < initialWalls.words().size(); ++index) {
        initialWalls.words()[index] &=
            ~edges.words()[index] | maze.walls().read64BitsAt(64 * index);
    }
    return initialWalls;
}

} // namespace mazewright
