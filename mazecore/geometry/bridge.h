#pragma once

#include "mazecore/grid/grid.h"

namespace mazewright {

/// Inset of the rails from a bridge's edges: half the wall width of a woven maze.
inline constexpr double railInset = 0.16;

/// Distance that a bridge's steps extend into the adjacent cell.
inline constexpr double rampLength = 0.4;

/// The outline of a crossing's bridge, clockwise: an end, a rail, the other end, the other rail.
std::array<Curve, 4> computeBridgeOutline(const Grid& grid, const WeaveCrossing& crossing);

/// The point where the lower passage entering through `side` passes under the deck.
Point computeUnderpassEntryPoint(const Grid& grid, const WeaveCrossing& crossing, int side);

} // namespace mazewright
