#pragma once

#include <cstdint>

namespace mazewright {

/// What happened in one step of an algorithm.
enum class StepType : uint8_t {
    Begin,
    Carve,
    Backtrack,
    Jump,
    Hunt,
    RemoveFromActiveList,
    JoinSets,
    KeepWall,
    RandomWalk,
    EraseLoop,
    AddFrontierCell,
    CarveDown,
    CloseRun,
    Divide,
    ConnectComponents,
    Braid,
    Expand,
    Advance,
    TurnBack,
    FillDeadEnd,
    Reflood,
    Snapshot,
    Finish,
    AdjustToTarget,
    Solved,
    Failed,
};

/// The untranslated caption for a step of this `type`; %1 is the placeholder for the step's cell.
const char* getStepCaptionTemplate(StepType type);

} // namespace mazewright
