#pragma once

#include "mazecore/graph/search_context.h"

namespace mazewright {

/// Level-synchronous breadth-first search. It stores each cell's distance modulo 3, which suffices
/// to reconstruct a path because the distances of connected neighbors differ by at most 1.
template <MazeGraph Graph>
class BreadthFirstSearch {
public:
    explicit BreadthFirstSearch(SearchContext<Graph>& context)
        : context_(context), distanceCodes_(context.grid().cellIdCount() / 32 + 1) {}

    /// Restarts at distance 0 from `sources`. Cells reached by an earlier search remain reached.
    void restartFromSources(std::span<const CellId> sources) {
        frontier_.assign(sources.begin(), sources.end());
        distance_ = 0;
        for (const CellId source : sources) {
            setDistanceModulo3Code(source, encodeDistanceModulo3(0));
        }
        sources_ = frontier_;
        std::ranges::sort(sources_);
    }

    bool isReached(CellId cell) const { return getDistanceModulo3Code(cell) != 0; }
    const std::vector<CellId>& frontier() const { return frontier_; }
    uint32_t frontierDistance() const { return distance_; }

    /// Advances the frontier by one level. `onDiscover(cell)` is called for each new cell, and
    /// returns false to exclude it. `onExpanded(cell)` is called after each cell of the old
    /// frontier, and returns true to stop the search.
    template <typename DiscoverCallback, typename ExpandCallback>
    void expandFrontier(DiscoverCallback onDiscover, ExpandCallback onExpanded) {
        const uint8_t code = encodeDistanceModulo3(++distance_);
        nextFrontier_.clear();
        for (const CellId cell : frontier_) {
            // Building the side mask without branches leaves one unpredictable branch per cell.
            uint32_t unreachedSides = 0;
            for (int side = 0; side < context_.degree(); ++side) {
                unreachedSides |= uint32_t(!isReached(context_.link(cell, side).to)) << side;
            }
            for (unreachedSides &= context_.computeUnwalledSideMask(cell); unreachedSides != 0;
                 unreachedSides &= unreachedSides - 1) {
                const CellId to = context_.link(cell, std::countr_zero(unreachedSides)).to;
                if (context_.grid().isCell(to) && !isReached(to) && onDiscover(to)) {
                    setDistanceModulo3Code(to, code);
                    nextFrontier_.push_back(to);
                }
            }
            context_.countIteration();
            if (onExpanded(cell)) {
                break;
            }
        }
        frontier_.swap(nextFrontier_);
    }
    void expandFrontier() {
        expandFrontier([](CellId) { return true; }, [](CellId) { return false; });
    }

    /// The path from `cell`, which must be reached, back to a source.
    CellPath buildPathToSource(CellId cell) const {
        CellPath path;
        path.reserve(distance_ + 1);
        for (path.push_back(cell); !isSource(cell); path.push_back(cell)) {
            const uint32_t previousCode = (getDistanceModulo3Code(cell) + 1) % 3 + 1;
            uint32_t predecessorSides = 0;
            for (int side = 0; side < context_.degree(); ++side) {
                predecessorSides |=
                    uint32_t(getDistanceModulo3Code(context_.link(cell, side).to) == previousCode)
                    << side;
            }
            cell = context_
                       .link(cell, int(std::bit_width(predecessorSides &
                                                      context_.computeUnwalledSideMask(cell))) -
                                       1)
                       .to;
            context_.countIteration();
        }
        return path;
    }

private:
    uint32_t getDistanceModulo3Code(CellId cell) const {
        return (distanceCodes_[cell / 32] >> (cell % 32 * 2)) & 3;
    }
    void setDistanceModulo3Code(CellId cell, uint64_t code) {
        distanceCodes_[cell / 32] |= code << (cell % 32 * 2);
    }
    bool isSource(CellId cell) const { return std::ranges::binary_search(sources_, cell); }
    static uint8_t encodeDistanceModulo3(uint32_t distance) { return uint8_t(distance % 3 + 1); }

    SearchContext<Graph>& context_;
    HugePageVector<uint64_t>
        distanceCodes_; ///< Two bits per cell: 0 if unreached, else distance % 3 + 1.
    std::vector<CellId> sources_;
    std::vector<CellId> frontier_;
    std::vector<CellId> nextFrontier_;
    uint32_t distance_ = 0;
};

/// The shortest path from the start to any exit, through cells that satisfy `isAllowed`.
template <MazeGraph Graph, typename Predicate, typename ExpandCallback>
CellPath findShortestPathToExit(SearchContext<Graph>& context, Predicate isAllowed,
                                ExpandCallback onExpanded) {
    BreadthFirstSearch search(context);
    search.restartFromSources(std::array{context.start()});
    CellId reachedExit = context.isExit(context.start()) ? context.start() : noCell;
    while (reachedExit == noCell && !search.frontier().empty()) {
        search.expandFrontier(
            [&](CellId cell) {
                reachedExit = context.isExit(cell) ? cell : reachedExit;
                return isAllowed(cell);
            },
            [&](CellId cell) {
                onExpanded(cell);
                return reachedExit != noCell;
            });
    }
    CellPath path = reachedExit == noCell ? CellPath() : search.buildPathToSource(reachedExit);
    std::ranges::reverse(path);
    return path;
}

} // namespace mazewright
