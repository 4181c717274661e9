#pragma once

#include "mazecore/base/parallel.h"
#include "mazecore/generate/algorithms/side_set.h"
#include "mazecore/generate/generation_context.h"

#include <atomic>
#include <type_traits>

namespace mazewright {

/// Branchless `condition ? ifTrue : ifFalse`, for random conditions that defeat branch prediction.
inline uint32_t selectBranchless(bool condition, uint32_t ifTrue, uint32_t ifFalse) {
    return ifFalse ^ ((ifTrue ^ ifFalse) & (0 - uint32_t(condition)));
}
inline Link selectBranchless(bool condition, Link ifTrue, Link ifFalse) {
    return {selectBranchless(condition, ifTrue.to, ifFalse.to),
            selectBranchless(condition, ifTrue.edge, ifFalse.edge)};
}

/// Graph access for generators: filters masked cells and excluded edges, rejects cycles, applies
/// the bias, records the trace and reports progress. `unchecked = true` compiles these checks out
/// for an unconstrained square grid without a recorder, and produces the same maze.
template <MazeGraph Graph, bool unchecked = false>
class PassageCarver {
public:
    static constexpr bool isUnchecked = unchecked;

    PassageCarver(Graph graph, GenerationContext& context)
        : PassageCarver(graph, context, context.random.createIndependentGenerator(), context.walls,
                        context.carvableCellMask(), context.progress) {}

    const Grid& grid() const { return context_.grid; }
    const GenerationContext& context() const { return context_; }
    const std::vector<ConnectedRegionRootAndSize>& regions() const { return context_.regions; }
    Random& random() { return random_; }
    int degree() const { return graph_.degree(); }
    Link link(CellId cell, int side) const { return graph_.link(cell, side); }

    const BitSet& carvableCellMask() const { return carvableCellMask_; }
    bool isCell(CellId cellId) const { return carvableCellMask_.test(cellId); }
    /// Like `isCell`, for a `cellId` known to be inside a row.
    bool isCarvableCellWithinRow(CellId cellId) const { return unchecked || isCell(cellId); }
    const BitSet& unvisitedCellMask() const { return unvisitedCellMask_; }
    void markVisited(CellId cell, CellState state = CellState::Visited) {
        unvisitedCellMask_.reset(cell);
        setCellState(cell, state);
    }

    /// The non-excluded sides of `cell` whose neighbor satisfies `predicate`.
    template <typename Predicate>
    SideSet findSidesWhereNeighborMatches(CellId cell, Predicate predicate) const {
        uint32_t bits = 0;
        for (int side = 0; side < degree(); ++side) {
            bits |= uint32_t(predicate(link(cell, side).to)) << side;
        }
        if (!unchecked && hasExcludedEdges_) [[unlikely]] {
            for (int side = 0; side < degree(); ++side) {
                bits &= ~(uint32_t(context_.constraints.excludedEdges.test(link(cell, side).edge))
                          << side);
            }
        }
        return SideSet(bits);
    }
    SideSet findSidesWithNeighborIn(CellId cell, const BitSet& cells) const {
        return findSidesWhereNeighborMatches(cell, [&](CellId to) { return cells.test(to); });
    }
    SideSet findSidesWithNeighborIn(CellId cell, CellIdRange span) const {
        return findSidesWhereNeighborMatches(
            cell, [&](CellId to) { return span.contains(to) && isCell(to); });
    }
    SideSet findCarvableSides(CellId cell) const {
        return findSidesWithNeighborIn(cell, carvableCellMask_);
    }
    SideSet findSidesToUnvisitedNeighbors(CellId cell) const {
        return findSidesWithNeighborIn(cell, unvisitedCellMask_);
    }

    bool hasDirectionBias() const { return !unchecked && bias_ != 0; }
    /// The weight of a passage along a row, out of `totalWeight`; the rest is for vertical ones.
    uint32_t horizontalPassageWeight() const { return totalWeight / 2 + (unchecked ? 0 : bias_); }
    static constexpr uint32_t totalWeight = 200;

    bool randomlyChooseHorizontal() {
        return hasDirectionBias() ? random_.nextBernoulli(horizontalPassageWeight(), totalWeight)
                                  : random_.nextBits<1>() != 0;
    }

    /// Uses rejection sampling on square grids, so that the next random number does not depend on
    /// the previous step's result.
    int selectRandomCarvableSide(CellId cell) {
        if (!isSquare || hasDirectionBias()) {
            return selectRandomSide(cell, findCarvableSides(cell));
        }
        while (true) {
            const auto side = int(random_.nextBits<2>());
            if (const Link sideLink = link(cell, side);
                isCell(sideLink.to) &&
                (unchecked || !context_.constraints.isEdgeExcluded(sideLink.edge))) {
                return side;
            }
        }
    }

    /// A random element of `choices`, weighted by the bias.
    int selectRandomSide(CellId cell, SideSet choices) {
        if (hasDirectionBias()) [[unlikely]] {
            uint32_t weightSum = 0;
            int chosen = 0;
            for (const int side : choices) {
                const uint32_t weight = computeDirectionBiasWeight(cell, link(cell, side));
                weightSum += weight;
                chosen = random_.nextBernoulli(weight, weightSum) ? side : chosen;
            }
            return chosen;
        }
        return choices[random_.nextBelow(choices.size())];
    }
    Link selectRandomLink(CellId cell, SideSet choices) {
        return link(cell, selectRandomSide(cell, choices));
    }

    /// A random weight, lower in the direction of the bias.
    uint32_t generateRandomEdgeWeight(CellId cell, Link sideLink) {
        return uint32_t(random_.nextUint64() >> 32) / computeDirectionBiasWeight(cell, sideLink);
    }

    bool hasWall(Link sideLink) const { return walls_.test(sideLink.edge); }
    /// Removes a wall, unless that would create a cycle through fixed passages.
    void openPassageUnlessCycle(CellId from, Link sideLink) {
        if (unchecked || !hasCycleGuard_ || context_.cycleGuard->unite(from, sideLink.to)) {
            removeWall(sideLink);
        }
    }
    void openPassageIf(bool condition, CellId from, Link sideLink) {
        if constexpr (unchecked) {
            walls_.words()[sideLink.edge / 64] &= ~(uint64_t{condition} << (sideLink.edge % 64));
            removedWallCount_ += uint32_t(condition);
        } else if (condition) {
            openPassageUnlessCycle(from, sideLink);
        }
    }
    /// Removes a wall without checking for cycles.
    void removeWall(Link sideLink) {
        walls_.reset(sideLink.edge);
        ++removedWallCount_;
        if (isTracing()) [[unlikely]] {
            recorder_->setWall(sideLink.edge, false);
        }
    }
    /// Opens the passage to an unvisited cell and marks it visited, as one trace step.
    CellId carveToCellAndMarkVisited(CellId from, Link sideLink,
                                     CellState state = CellState::Visited) {
        openPassageUnlessCycle(from, sideLink);
        markVisited(sideLink.to, state);
        recordStep(StepType::Carve, sideLink.to);
        return sideLink.to;
    }

    bool isTracing() const { return !unchecked && recorder_ != nullptr; }
    Recorder& recorder() { return *recorder_; }
    void setCellState(CellId cell, CellState state) {
        if (isTracing()) [[unlikely]] {
            recorder_->setCellState(cell, state);
        }
    }
    void recordStep(StepType type, CellId cell) {
        if (isTracing()) [[unlikely]] {
            recorder_->recordStep(type, cell);
        }
        tickProgress();
    }
    /// Reports progress and checks for cancellation; call it in loops that record no steps.
    void tickProgress() {
        if (++tickCount_ % (1 << 15) == 0) [[unlikely]] {
            progress_.report(double(removedWallCount_) / grid().cellCount());
        }
    }

    /// Calls `visitRow(row, previousRow, nextRow)` for each row of each floor; a missing row is
    /// empty.
    template <typename Visitor>
    void forEachRow(Visitor visitRow) {
        const int rowCount = grid().tiling().rowCount();
        for (int floor = 0; floor < grid().floorCount(); ++floor) {
            CellIdRange previousRow;
            CellIdRange row = grid().rowCellIdRange(0, floor);
            for (int next = 1; next <= rowCount; ++next) {
                const CellIdRange nextRow =
                    next < rowCount ? grid().rowCellIdRange(next, floor) : CellIdRange{};
                visitRow(row, previousRow, nextRow);
                previousRow = std::exchange(row, nextRow);
            }
        }
    }
    /// Calls `processPartition(carver, partition)` for independent partitions. Each has its own
    /// random sequence, so the maze does not depend on the thread count.
    template <typename Function>
    void processPartitionsInParallel(size_t partitionCount, Function processPartition) {
        const uint64_t seed = random_.nextUint64();
        const size_t threadCount =
            unchecked && grid().cellCount() > 200'000
                ? std::min<size_t>({getWorkerThreadCount(), partitionCount, 4})
                : 1;
        if (threadCount == 1) {
            for (size_t partition = 0; partition < partitionCount; ++partition) {
                random_ = Random(seed + partition).createIndependentGenerator();
                processPartition(*this, partition);
            }
            return;
        }
        // Adjacent partitions share words of `walls_`, so each thread but the first writes to a
        // copy.
        std::vector<BitSet> wallCopies(threadCount - 1, walls_);
        std::atomic<size_t> nextPartition = 0;
        const Progress nullProgress;
        forEachInParallel(
            threadCount,
            [&](size_t threadIndex, const Progress& progress) {
                PassageCarver threadCarver(graph_, context_, random_,
                                           threadIndex == 0 ? walls_ : wallCopies[threadIndex - 1],
                                           {}, nullProgress);
                for (size_t partition = nextPartition++; partition < partitionCount;
                     partition = nextPartition++) {
                    progress.report(double(partition) / double(partitionCount));
                    threadCarver.random_ = Random(seed + partition).createIndependentGenerator();
                    processPartition(threadCarver, partition);
                }
            },
            progress_);
        for (const BitSet& copy : wallCopies) {
            walls_ &= copy;
        }
    }

    /// Calls `visitRow(carver, row, previousRow)`, for algorithms whose rows are independent.
    template <typename Visitor>
    void forEachIndependentRow(Visitor visitRow) {
        const int rowCount = grid().tiling().rowCount();
        processPartitionsInParallel(
            size_t(rowCount) * grid().floorCount(), [&](PassageCarver& carver, size_t partition) {
                const auto row = int(partition % rowCount);
                const auto floor = int(partition / rowCount);
                visitRow(carver, grid().rowCellIdRange(row, floor),
                         row > 0 ? grid().rowCellIdRange(row - 1, floor) : CellIdRange{});
            });
    }

    /// The side to the next cell of the row, if there is one.
    SideSet findSidesToNextCellInRow(CellId cell, CellIdRange row) const {
        return unchecked ? createSingleSideSetIf(SquareGridGraph::East, cell + 1 < row.last)
                         : findSidesWithNeighborIn(
                               cell, CellIdRange{cell + 1, std::min(cell + 2, row.last)});
    }
    SideSet findSidesToPreviousRow(CellId cell, CellIdRange previousRow) const {
        return unchecked ? createSingleSideSetIf(SquareGridGraph::North, previousRow.size() > 0)
                         : findSidesWithNeighborIn(cell, previousRow);
    }
    SideSet findSidesToNextRow(CellId cell, CellIdRange nextRow) const {
        return unchecked ? createSingleSideSetIf(SquareGridGraph::South, true)
                         : findSidesWithNeighborIn(cell, nextRow);
    }
    Link getLinkToNextCellInRow(CellId cell, SideSet nextCellSides) const {
        return link(cell, isSquare ? SquareGridGraph::East : nextCellSides[0]);
    }
    /// A random link to the previous (`rowStep` = -1) or next (1) row. A square cell has only one.
    Link selectRandomLinkToAdjacentRow(CellId cell, SideSet choices, int rowStep) {
        return isSquare ? link(cell, rowStep < 0 ? SquareGridGraph::North : SquareGridGraph::South)
                        : selectRandomLink(cell, choices);
    }

private:
    static constexpr bool isSquare = std::is_same_v<Graph, SquareGridGraph>;

    PassageCarver(Graph graph, GenerationContext& context, Random random, BitSet& walls,
                  BitSet unvisited, const Progress& progress)
        : graph_(graph), context_(context), random_(random), walls_(walls), progress_(progress),
          carvableCellMask_(context.carvableCellMask()), unvisitedCellMask_(std::move(unvisited)),
          recorder_(context.recorder),
          hasExcludedEdges_(!context.constraints.excludedEdges.empty()),
          hasCycleGuard_(context.cycleGuard.has_value()),
          bias_(context.parameters.bias * 95 / 100) {}

    static SideSet createSingleSideSetIf(int side, bool condition) {
        return SideSet(uint32_t(condition) << side);
    }

    uint32_t computeDirectionBiasWeight(CellId cell, Link sideLink) const {
        const bool alongRow = std::max(cell, sideLink.to) - std::min(cell, sideLink.to) == 1;
        return alongRow ? horizontalPassageWeight() : totalWeight - horizontalPassageWeight();
    }

    Graph graph_;
    GenerationContext& context_;
    Random random_;
    BitSet& walls_;
    const Progress& progress_;
    const BitSet& carvableCellMask_;
    BitSet unvisitedCellMask_;
    Recorder* recorder_;
    bool hasExcludedEdges_;
    bool hasCycleGuard_;
    int bias_;
    uint32_t removedWallCount_ = 0;
    uint32_t tickCount_ = 0;
};

/// Calls `algorithm` with a `PassageCarver` specialized for the graph type of `context.grid`.
template <typename Algorithm>
void runAlgorithmWithPassageCarver(GenerationContext& context, Algorithm algorithm) {
    if (context.isUnconstrainedSquareGrid() && context.recorder == nullptr) {
        PassageCarver<SquareGridGraph, true> carver(
            SquareGridGraph(context.grid.tiling().columnCount()), context);
        algorithm(carver);
        return;
    }
    context.grid.callWithFastestGraph(
        [&](auto graph) {
            PassageCarver carver(graph, context);
            algorithm(carver);
        },
        context.progress);
}

} // namespace mazewright
