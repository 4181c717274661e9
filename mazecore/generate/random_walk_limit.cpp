#include "mazecore/generate/random_walk_limit.h"

#include "mazecore/analyze/distances.h"
#include "mazecore/base/error.h"
#include "mazecore/graph/breadth_first_search.h"

namespace mazewright {

void checkRandomWalkDiameterLimit(const GenerationContext& context) {
    const Grid& grid = context.grid;
    const BitSet& excludedEdges = context.constraints.excludedEdges;
    // A walk can cross every edge that is not excluded, so only excluded edges are walls here.
    const Maze walkable({GridPtr(), &grid},
                        excludedEdges.empty() ? BitSet(grid.edgeCount()) : excludedEdges,
                        context.endpoints);
    const Progress progress = context.progress.subrange(0, 0);
    for (const ConnectedRegionRootAndSize& region : context.regions) {
        if (region.cellCount <= maxRandomWalkDistance) {
            continue;
        }
        const CellId farthest = findCellFarthestFromSources(walkable, {region.root}, progress);
        const uint32_t diameter =
            runWithSearchContext({walkable, progress}, [&](auto& solverContext) {
                BreadthFirstSearch search(solverContext);
                for (search.restartFromSources(std::array{farthest}); !search.frontier().empty();) {
                    search.expandFrontier();
                }
                return search.frontierDistance();
            });
        if (diameter > maxRandomWalkDistance) {
            throw Error(
                translateNoop("core",
                              "The longest path through this shape has %1 cells, and the limit "
                              "for a random walk is %2. Use another algorithm or a smaller size."),
                diameter, maxRandomWalkDistance);
        }
    }
}

} // namespace mazewright
