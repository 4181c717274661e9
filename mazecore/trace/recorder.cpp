#include "mazecore/trace/recorder.h"

namespace mazewright {

void Recorder::beginTrace(const Grid& grid, const BitSet& walls, const BitSet& cells,
                          CellState initialState) {
    grid_ = &grid;
    walls_ = PagedBits(walls);
    cellStates_.assign(grid.cellIdCount(), CellState::None);
    cells.forEachSetBit([&](CellId cell) { cellStates_[cell] = initialState; });
    discardStepsAndKeepState();
}

void Recorder::discardStepsAndKeepState() {
    snapshotCellStates_.clear();
    snapshotInterval_ = grid_->cellCount() / 16 + 4;
    trace_ = std::make_shared<Trace>(Trace{walls_, cellStates_, {}, {}});
    appendStep(StepType::Begin, noCell);
}

void Recorder::setCellState(CellId cell, CellState state) {
    const uint32_t stateXor = uint32_t(std::exchange(cellStates_[cell], state)) ^ uint32_t(state);
    if (stateXor != 0 && !isOverMemoryLimit()) {
        trace_->changes.push_back({cell, stateXor});
    }
}

void Recorder::setWall(EdgeId edge, bool present) {
    for (const EdgeId affectedEdge : {edge, grid_->findEdgeAtOtherEndOfTunnel(edge)}) {
        if (walls_.test(affectedEdge) != present) {
            walls_.flip(affectedEdge);
            if (!isOverMemoryLimit()) {
                trace_->changes.push_back({affectedEdge, 0});
            }
        }
    }
}

void Recorder::recordStep(StepType type, CellId cell) {
    ++trace_->executedStepCount;
    if (!isOverMemoryLimit()) {
        appendStep(type, cell);
    } else if (trace_->executedStepCount >= nextSnapshotStep_) {
        snapshotInterval_ += snapshotInterval_ / 4;
        appendStep(StepType::Snapshot, cell);
    }
}

void Recorder::finishTrace(StepType type, CellId cell, const PagedBits& walls) {
    const auto changedEdges = walls.findDifferingBitIndices(walls_, walls.size());
    for (const EdgeId edge : changedEdges.value()) {
        setWall(edge, walls.test(edge));
    }
    ++trace_->executedStepCount;
    appendStep(type, cell);
}

void Recorder::appendStep(StepType type, CellId cell) {
    auto& changes = trace_->changes;
    if (isOverMemoryLimit()) {
        const auto changedEdges = walls_.findDifferingBitIndices(snapshotWalls_, walls_.size());
        for (const EdgeId edge : changedEdges.value()) {
            changes.push_back({edge, 0});
        }
        for (CellId cellId = 0; cellId < cellStates_.size(); ++cellId) {
            if (cellStates_[cellId] != snapshotCellStates_[cellId]) {
                changes.push_back({cellId, uint32_t(cellStates_[cellId]) ^
                                               uint32_t(snapshotCellStates_[cellId])});
            }
        }
    }
    trace_->steps.push_back({uint32_t(changes.size()), cell, uint32_t(type)});
    if (changes.size() * sizeof(Trace::WallOrCellStateDelta) +
            trace_->steps.size() * sizeof(Trace::Step) >
        maxBytes_) {
        snapshotWalls_ = walls_;
        snapshotCellStates_ = cellStates_;
        nextSnapshotStep_ = trace_->executedStepCount + snapshotInterval_;
    }
}

} // namespace mazewright
