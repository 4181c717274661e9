#pragma once

#include <cstdint>
#include <vector>

namespace mazewright {

/// The state of a cell in an algorithm's visualization, which determines its color.
enum class CellState : uint8_t {
    None,
    Unvisited,
    Visited,
    Stack,
    Frontier,
    Walk,
    Region,
    SecondRegion,
    Abandoned,
    Unreachable,
    Loop,
    FirstSetColor = 32,     ///< The first of `setColorCount` values that distinguish disjoint sets.
    FirstHeatmapLevel = 128 ///< Distance 0 on a heatmap scale that ends at 255.
};

/// Indexed by `CellId`, with one entry per grid position of the grid.
using CellStates = std::vector<CellState>;

inline constexpr uint32_t setColorCount = 96;

inline CellState mapSetIdToColorCellState(uint32_t setId) {
    return CellState(uint32_t(CellState::FirstSetColor) + setId % setColorCount);
}

inline CellState mapDistanceToHeatmapCellState(uint64_t distance, uint64_t maxDistance) {
    return CellState(distance >= maxDistance
                         ? 255
                         : uint32_t(CellState::FirstHeatmapLevel) + distance * 127 / maxDistance);
}

struct CellStateLegendEntry {
    CellState state;
    const char* label;
};

} // namespace mazewright
