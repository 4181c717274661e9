#pragma once

#include "mazecore/graph/search_context.h"

namespace mazewright {

/// The path of a walk from the start, with each loop removed as soon as it closes.
template <MazeGraph Graph>
class LoopErasedPath {
public:
    explicit LoopErasedPath(SearchContext<Graph>& context)
        : context_(context), onPath_(context.grid().cellIdCount()) {
        appendCell(context.start());
    }

    CellId currentCell() const { return path_.back(); }
    const CellPath& path() const { return path_; }

    void advanceAndEraseLoop(CellId cell) {
        if (!onPath_.test(cell)) {
            appendCell(cell);
        }
        for (; currentCell() != cell; path_.pop_back()) {
            onPath_.reset(currentCell());
            context_.setCellState(currentCell(), CellState::Abandoned);
        }
        context_.recordStep(StepType::Advance, cell);
    }
    bool contains(CellId cell) const { return onPath_.test(cell); }

private:
    void appendCell(CellId cell) {
        path_.push_back(cell);
        onPath_.set(cell);
        context_.setCellState(cell, CellState::Walk);
    }

    SearchContext<Graph>& context_;
    CellPath path_;
    BitSet onPath_;
};

} // namespace mazewright
