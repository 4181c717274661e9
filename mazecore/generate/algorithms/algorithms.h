#pragma once

#include "mazecore/generate/generation_context.h"

namespace mazewright {

void carveBacktracker(GenerationContext& context);
void carveWalkAndJump(GenerationContext& context);
void carveKruskal(GenerationContext& context);
void carveKruskalUntilEndsConnect(GenerationContext& context);
void carveRandomFrontierPrim(GenerationContext& context);
void carveWeightedPrim(GenerationContext& context);
void carveWilson(GenerationContext& context);
void carveAldousBroder(GenerationContext& context);
void carveHuntAndKill(GenerationContext& context);
void carveGrowingTree(GenerationContext& context);
void carveEller(GenerationContext& context);
void carveSidewinder(GenerationContext& context);
void carveBinaryTree(GenerationContext& context);
void carveRecursiveDivision(GenerationContext& context);

/// Opens random walls between the components still disconnected in `context.cycleGuard`.
void openWallsBetweenComponents(GenerationContext& context);

/// Removes `context.parameters.braid` percent of the dead ends.
void braidDeadEnds(GenerationContext& context);

} // namespace mazewright
