#pragma once

#include "mazecore/generate/generation_context.h"

namespace mazewright {

/// A random walk needs time proportional to the square of the distance that it must cover.
inline constexpr int maxRandomWalkDistance = 30'000;

/// Throws if a region's diameter, estimated by two breadth-first searches, is over the limit.
void checkRandomWalkDiameterLimit(const GenerationContext& context);

} // namespace mazewright
