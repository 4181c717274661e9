#include "mazecore/analyze/problems.h"

#include "mazecore/analyze/free_walls.h"
#include "mazecore/base/disjoint_sets.h"
#include "mazecore/base/error.h"
#include "mazecore/graph/search_context.h"

#include <map>
#include <numeric>

namespace mazewright {

namespace {

/// A breadth-first tree in each region. Every passage outside the trees closes one loop.
template <MazeGraph Graph>
class SpanningForest {
public:
    SpanningForest(SearchContext<Graph>& solverContext, ProblemReport& report)
        : solverContext_(solverContext), maze_(solverContext.maze()), report_(report),
          visitIndices_(maze_.grid().cellIdCount()) {
        parents_.reserve(maze_.grid().cellCount() + 1);
        cells_.reserve(maze_.grid().cellCount() + 1);
    }

    void addSealedAreasToReport() {
        buildBreadthFirstTree(maze_.start());
        const size_t reachableCount = cells_.size();
        std::optional<DisjointSets> joinable;
        const auto isIsolatedByLockedEdges = [&](CellId cell) {
            if (maze_.hasLockedEdges() && !joinable) {
                joinable = uniteCellsAcrossMatchingEdges(
                    [&](EdgeId edge) { return !maze_.isLocked(edge) || !maze_.hasWall(edge); },
                    [](CellId) {});
            }
            return joinable && !joinable->isSameSet(cell, maze_.start());
        };
        if (std::ranges::none_of(maze_.exits(),
                                 [&](CellId exit) { return visitIndices_[exit] != 0; })) {
            report_.addProblem({MazeProblem::NoRoute, maze_.exits().front(), 0,
                                std::ranges::all_of(maze_.exits(), isIsolatedByLockedEdges)});
        }
        maze_.grid().cells().forEachSetBit([&](CellId cell) {
            if (visitIndices_[cell] == 0) {
                const size_t firstIndex = cells_.size();
                buildBreadthFirstTree(cell);
                report_.addProblem({MazeProblem::SealedArea, cell,
                                    uint32_t(cells_.size() - firstIndex),
                                    isIsolatedByLockedEdges(cell)});
            }
        });
        for (size_t index = reachableCount; index < cells_.size(); ++index) {
            report_.cellStates[cells_[index]] = CellState::Unreachable;
        }
    }

    /// Loops that share cells, as those of a room do, count as one problem.
    void addLoopsToReport() {
        if (nonTreeEdges_.empty()) {
            return;
        }
        DisjointSets loopGroups(cells_.size());
        std::vector<uint32_t> groupRoots(cells_.size());
        std::iota(groupRoots.begin(), groupRoots.end(), 0);
        for (auto [a, b] : nonTreeEdges_) {
            // The cell with the higher index is never the other's ancestor, so ascend from it.
            while ((a = groupRoots[loopGroups.find(a)]) != (b = groupRoots[loopGroups.find(b)])) {
                const uint32_t descendant = std::max(a, b);
                const uint32_t groupRoot = groupRoots[loopGroups.find(parents_[descendant])];
                report_.cellStates[cells_[descendant]] =
                    report_.cellStates[cells_[parents_[descendant]]] = CellState::Loop;
                loopGroups.unite(descendant, groupRoot);
                groupRoots[loopGroups.find(groupRoot)] = groupRoot;
                solverContext_.countIteration();
            }
        }
        std::map<uint32_t, MazeProblem> problemsByGroup;
        const auto problemAt = [&](uint32_t index) -> MazeProblem& {
            return problemsByGroup
                .try_emplace(groupRoots[loopGroups.find(index)],
                             MazeProblem{MazeProblem::Loops, cells_[index]})
                .first->second;
        };
        for (const auto& nonTreeEdge : nonTreeEdges_) {
            ++problemAt(nonTreeEdge.first).size;
        }
        if (maze_.hasLockedEdges()) {
            uniteCellsAcrossMatchingEdges(
                [&](EdgeId edge) { return maze_.isLocked(edge) && !maze_.hasWall(edge); },
                [&](CellId cell) {
                    problemAt(visitIndices_[cell]).causedByLocks = true;
                    problemAt(visitIndices_[cell]).cell = cell;
                });
        }
        for (const auto& entry : problemsByGroup) {
            report_.addProblem(entry.second);
        }
    }

private:
    void buildBreadthFirstTree(CellId root) {
        const auto enqueue = [&](CellId cell, size_t parent) {
            visitIndices_[cell] = uint32_t(cells_.size());
            cells_.push_back(cell);
            parents_.push_back(uint32_t(parent));
        };
        size_t head = cells_.size();
        for (enqueue(root, 0); head < cells_.size(); ++head, solverContext_.countIteration()) {
            solverContext_.forEachPassage(cells_[head], [&](Link link) {
                if (visitIndices_[link.to] == 0) {
                    enqueue(link.to, head);
                } else if (visitIndices_[link.to] > head) {
                    nonTreeEdges_.emplace_back(head, visitIndices_[link.to]);
                }
            });
        }
    }

    /// Joins cells across edges that satisfy `predicate`; calls `onLoop(cell)` for each cycle.
    template <typename Predicate, typename OnLoop>
    DisjointSets uniteCellsAcrossMatchingEdges(Predicate predicate, OnLoop onLoop) {
        DisjointSets sets(visitIndices_.size());
        solverContext_.forEachEdgeOnce([&](CellId cell, Link link) {
            if (predicate(link.edge) && !sets.unite(cell, link.to)) {
                onLoop(cell);
            }
        });
        return sets;
    }

    SearchContext<Graph>& solverContext_;
    const Maze& maze_;
    ProblemReport& report_;
    std::vector<uint32_t> visitIndices_; ///< Each cell's index in `cells_`; 0 if unvisited.
    std::vector<CellId> cells_{noCell};
    std::vector<uint32_t> parents_{0};
    std::vector<std::pair<uint32_t, uint32_t>> nonTreeEdges_;
};

} // namespace

void ProblemReport::addProblem(const MazeProblem& problem) {
    ++totalCount;
    // Problems caused by locks are listed up to a separate, higher limit.
    if (++counts_[problem.kind] <= maxListedPerKind ||
        (problem.causedByLocks && listed.size() < 8 * defaultMaxListedCount)) {
        listed.push_back(problem);
    }
}

ProblemReport findProblems(const Maze& maze, const Progress& progress, size_t maxListedPerKind) {
    ProblemReport report;
    report.maxListedPerKind = maxListedPerKind;
    report.cellStates.resize(maze.grid().cellIdCount());
    runWithSearchContext({maze, progress}, [&](auto& solverContext) {
        SpanningForest forest(solverContext, report);
        forest.addSealedAreasToReport();
        forest.addLoopsToReport();
    });
    // A free-standing wall can exist only inside a loop.
    if (!report.listed.empty() && report.listed.back().kind == MazeProblem::Loops) {
        addFreeStandingWallsToReport(maze, report, progress);
    }
    return report;
}

const char* getProblemMessageTemplate(const MazeProblem& problem) {
    switch (problem.kind) {
    case MazeProblem::NoRoute:
        return problem.causedByLocks
                   ? translateNoop("core", "Locked walls leave no route to the exit at %1")
                   : translateNoop("core", "No route to the exit at %1");
    case MazeProblem::SealedArea:
        return problem.causedByLocks ? translateNoop("core", "Area locked shut at %1 (cells: %2)")
                                     : translateNoop("core", "Sealed area at %1 (cells: %2)");
    case MazeProblem::Loops:
        if (problem.size == 1) {
            return problem.causedByLocks ? translateNoop("core", "Locked loop at %1")
                                         : translateNoop("core", "Loop at %1");
        }
        return problem.causedByLocks ? translateNoop("core", "Locked loops at %1 (loops: %2)")
                                     : translateNoop("core", "Loops at %1 (loops: %2)");
    case MazeProblem::FreeWall:
        return translateNoop("core", "Free-standing wall at %1 (pieces: %2)");
    }
    return "";
}

} // namespace mazewright
