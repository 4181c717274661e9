#pragma once

#include "mazecore/trace/trace.h"

namespace mazewright {

/// Builds a `Trace`. Once it exceeds `maxBytes`, only snapshots are stored, at increasing
/// intervals.
class Recorder {
public:
    explicit Recorder(size_t maxBytes = size_t{96} << 20) : maxBytes_(maxBytes) {}

    void beginTrace(const Grid& grid, const BitSet& walls, const BitSet& cells,
                    CellState initialState);
    /// Discards the recorded steps, and makes the current state the initial state.
    void discardStepsAndKeepState();
    CellState cellState(CellId cell) const { return cellStates_[cell]; }
    void setCellState(CellId cell, CellState state);
    void setWall(EdgeId edge, bool present);
    /// Ends a step, which contains all changes since the previous step or the start of the trace.
    void recordStep(StepType type, CellId cell);
    /// Records the final step, with `walls` as the final wall state.
    void finishTrace(StepType type, CellId cell, const PagedBits& walls);

    /// Null if nothing was recorded.
    TracePtr trace() const { return trace_; }

private:
    bool isOverMemoryLimit() const { return !snapshotCellStates_.empty(); }
    void appendStep(StepType type, CellId cell);

    size_t maxBytes_;
    const Grid* grid_ = nullptr;
    std::shared_ptr<Trace> trace_;
    PagedBits walls_;
    CellStates cellStates_;
    PagedBits snapshotWalls_;
    CellStates snapshotCellStates_;
    size_t nextSnapshotStep_ = 0;
    size_t snapshotInterval_ = 0;
};

} // namespace mazewright
