#include "mazecore/analyze/statistics.h"

#include "mazecore/graph/breadth_first_search.h"

namespace mazewright {

MazeStatistics computeStatistics(const Maze& maze, const Progress& progress) {
    return runWithSearchContext({maze, progress}, [](auto& solverContext) {
        MazeStatistics statistics{solverContext.grid().cellCount()};
        uint64_t degreeSum = 0;
        BreadthFirstSearch search(solverContext);
        solverContext.grid().cells().forEachSetBit([&](CellId cell) {
            const int passageCount = std::popcount(solverContext.computePassageSideMask(cell));
            degreeSum += passageCount;
            statistics.deadEndCount += passageCount == 1 ? 1 : 0;
            statistics.junctionCount += passageCount >= 3 ? 1 : 0;
            if (!search.isReached(cell)) {
                ++statistics.regionCount;
                for (search.restartFromSources(std::array{cell}); !search.frontier().empty();) {
                    search.expandFrontier();
                }
            }
            solverContext.countIteration();
        });
        statistics.passageCount = uint32_t(degreeSum / 2);
        return statistics;
    });
}

} // namespace mazewright
