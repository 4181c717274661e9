#pragma once

#include "mazecore/trace/recorder.h"

namespace mazewright {

/// The arguments of one solver run.
struct SolveRequest {
    const Maze& maze;
    Progress progress{};
    Recorder* recorder = nullptr;
};

/// Cells from the start to an exit; empty if the solver found none.
using CellPath = std::vector<CellId>;

/// Graph access for searches: passages, endpoints, trace recording and progress reporting.
template <MazeGraph Graph>
class SearchContext {
public:
    SearchContext(Graph graph, const SolveRequest& request)
        : graph_(graph), maze_(request.maze), grid_(request.maze.grid()),
          recorder_(request.recorder), throttle_(request.progress, grid_.cellCount()),
          exits_(grid_.cellIdCount()) {
        for (const CellId exit : maze_.exits()) {
            exits_.set(exit);
        }
    }

    const Maze& maze() const { return maze_; }
    const Grid& grid() const { return grid_; }
    CellId start() const { return maze_.start(); }
    bool isExit(CellId cell) const { return exits_.test(cell); }
    int degree() const { return graph_.degree(); }
    Link link(CellId cell, int side) const { return graph_.link(cell, side); }

    /// One bit per side of `cell`, set if the side has no wall: a passage or a border opening.
    uint32_t computeUnwalledSideMask(CellId cell) const {
        if constexpr (std::is_same_v<Graph, SquareGridGraph>) {
            // The cell's west, north and east wall bits are consecutive.
            const auto wallBits =
                uint32_t(maze_.walls().read64BitsAt(SquareGridGraph::getWestEdgeId(cell)));
            return 15 ^ ((wallBits >> 1 & 3) |
                         uint32_t(maze_.hasWall(link(cell, SquareGridGraph::South).edge)) << 2 |
                         (wallBits & 1) << 3);
        }
        uint32_t bits = 0;
        for (int side = 0; side < degree(); ++side) {
            bits |= uint32_t(!maze_.hasWall(link(cell, side).edge)) << side;
        }
        return bits;
    }
    /// One bit per side of `cell`, set if the side is a passage to another cell.
    uint32_t computePassageSideMask(CellId cell) const {
        uint32_t bits = 0;
        for (int side = 0; side < degree(); ++side) {
            bits |= uint32_t(grid_.isCell(link(cell, side).to)) << side;
        }
        return bits & computeUnwalledSideMask(cell);
    }
    template <typename Visitor>
    void forEachPassage(CellId cell, Visitor visit) const {
        for (uint32_t remainingSides = computePassageSideMask(cell); remainingSides != 0;
             remainingSides &= remainingSides - 1) {
            visit(link(cell, std::countr_zero(remainingSides)));
        }
    }

    /// Calls `visit(cell, link)` for each edge between two cells; `cell` has the lower ID.
    template <typename Visitor>
    void forEachEdgeOnce(Visitor visit) {
        grid_.cells().forEachSetBit([&](CellId cell) {
            for (int side = 0; side < degree(); ++side) {
                if (const Link sideLink = link(cell, side);
                    sideLink.to > cell && grid_.isCell(sideLink.to)) {
                    visit(cell, sideLink);
                }
            }
            countIteration();
        });
    }
    template <typename Visitor>
    void forEachPassageOnce(Visitor visit) {
        forEachEdgeOnce([&](CellId cell, Link sideLink) {
            if (!maze_.hasWall(sideLink.edge)) {
                visit(cell, sideLink);
            }
        });
    }

    bool isTracing() const { return recorder_ != nullptr; }
    void setCellState(CellId cell, CellState state) {
        if (isTracing()) [[unlikely]] {
            recorder_->setCellState(cell, state);
        }
    }
    void recordStep(StepType type, CellId cell) {
        if (isTracing()) [[unlikely]] {
            recorder_->recordStep(type, cell);
        }
        countIteration();
    }
    void countIteration() { throttle_.countIteration(); }
    const Progress& progress() const { return throttle_.progress(); }

private:
    Graph graph_;
    const Maze& maze_;
    const Grid& grid_;
    Recorder* recorder_;
    ProgressThrottle throttle_;
    BitSet exits_;
};

/// Calls `algorithm(context)` with a `SearchContext` instantiated for the maze's graph type.
template <typename Algorithm>
auto runWithSearchContext(const SolveRequest& request, Algorithm algorithm) {
    return request.maze.grid().callWithFastestGraph(
        [&](auto graph) {
            SearchContext context(graph, request);
            return algorithm(context);
        },
        request.progress);
}

} // namespace mazewright
