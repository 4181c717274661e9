#pragma once

#include "mazecore/trace/trace.h"

namespace mazewright {

/// The walls and cell states at one step of a trace.
class Playhead {
public:
    explicit Playhead(TracePtr trace)
        : trace_(std::move(trace)), walls_(trace_->initialWalls),
          cellStates_(trace_->initialCellStates) {}

    /// Moves forward or backward to `targetIndex`, clamped to the last step.
    void seek(size_t targetIndex);

    const Trace& trace() const { return *trace_; }
    size_t stepIndex() const { return stepIndex_; }
    bool isAtEnd() const { return stepIndex_ == trace_->lastStepIndex(); }
    CellId currentCell() const { return trace_->steps[stepIndex_].cell; }
    StepType stepType() const { return StepType(trace_->steps[stepIndex_].type); }
    const PagedBits& walls() const { return walls_; }
    const CellStates& cellStates() const { return cellStates_; }

private:
    TracePtr trace_;
    PagedBits walls_;
    CellStates cellStates_;
    size_t stepIndex_ = 0;
};

} // namespace mazewright
