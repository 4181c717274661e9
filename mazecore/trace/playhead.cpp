#include "mazecore/trace/playhead.h"

namespace mazewright {

void Playhead::seek(size_t targetIndex) {
    targetIndex = std::min(targetIndex, trace_->lastStepIndex());
    const uint32_t first = trace_->steps[std::min(targetIndex, stepIndex_)].changesEnd;
    const uint32_t last = trace_->steps[std::max(targetIndex, stepIndex_)].changesEnd;
    for (const Trace::WallOrCellStateDelta change :
         std::span(trace_->changes).subspan(first, last - first)) {
        if (change.stateXor == 0) {
            walls_.flip(change.id);
        } else {
            cellStates_[change.id] = CellState(uint32_t(cellStates_[change.id]) ^ change.stateXor);
        }
    }
    stepIndex_ = targetIndex;
}

} // namespace mazewright
