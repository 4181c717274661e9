#include "mazecore/trace/step_type.h"

#include "mazecore/base/error.h"

namespace mazewright {

const char* getStepCaptionTemplate(StepType type) {
    switch (type) {
    case StepType::Begin:
        return translateNoop("core", "Ready to begin.");
    case StepType::Carve:
        return translateNoop("core", "Carve a passage to %1.");
    case StepType::Backtrack:
        return translateNoop("core", "Nothing new at %1, so back up.");
    case StepType::Jump:
        return translateNoop("core", "Stuck, so jump to %1.");
    case StepType::Hunt:
        return translateNoop("core", "Stuck. The hunt finds %1 beside the maze and joins it.");
    case StepType::RemoveFromActiveList:
        return translateNoop("core", "%1 has no unvisited neighbour, so it leaves the list.");
    case StepType::JoinSets:
        return translateNoop("core", "The wall at %1 parts two sets: remove it.");
    case StepType::KeepWall:
        return translateNoop("core", "Keep the wall at %1.");
    case StepType::RandomWalk:
        return translateNoop("core", "Wander to %1.");
    case StepType::EraseLoop:
        return translateNoop("core", "The walk meets itself at %1: erase the loop.");
    case StepType::AddFrontierCell:
        return translateNoop("core", "Add %1 from the frontier to the maze.");
    case StepType::CarveDown:
        return translateNoop("core", "Carry the set on to %1 in the next row.");
    case StepType::CloseRun:
        return translateNoop("core", "End the run, and open it to the row before at %1.");
    case StepType::Divide:
        return translateNoop("core", "Divide the region, leaving a door at %1.");
    case StepType::ConnectComponents:
        return translateNoop("core", "Join two parts that are still apart at %1.");
    case StepType::Braid:
        return translateNoop("core", "Open the dead end at %1.");
    case StepType::Expand:
        return translateNoop("core", "Look round from %1.");
    case StepType::Advance:
        return translateNoop("core", "Walk on to %1.");
    case StepType::TurnBack:
        return translateNoop("core",
                             "A new passage leads to %1, which is marked already: turn round.");
    case StepType::FillDeadEnd:
        return translateNoop("core", "%1 is a dead end: fill it.");
    case StepType::Reflood:
        return translateNoop("core", "New walls at %1 change the distances: flood again.");
    case StepType::Snapshot:
        return translateNoop("core", "Many steps at once: the run is too long to keep each one.");
    case StepType::Finish:
        return translateNoop("core", "The maze is finished.");
    case StepType::AdjustToTarget:
        return translateNoop("core", "A few walls move, to meet the target.");
    case StepType::Solved:
        return translateNoop("core", "The route reaches the exit at %1.");
    case StepType::Failed:
        return translateNoop("core", "The search ends without a route.");
    }
    return "";
}

} // namespace mazewright
