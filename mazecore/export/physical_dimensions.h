#pragma once

#include "mazecore/base/error.h"

#include <functional>
#include <optional>

namespace mazewright {

/// Lengths in millimeters for paper, cutters and 3D printers, and in meters for games. Each format
/// has its own defaults for unset values.
struct PhysicalDimensions {
    std::optional<double> cellSize{};
    std::optional<double> wallWidth{};
    std::optional<double> wallHeight{};
    double margin = 0;
    std::optional<double> baseThickness{};
    std::optional<double> marbleDiameter{};
    double kerf = 0;
    bool usesBlocks = false; ///< Walls and passages are each `cellSize` wide.

    /// Returns the distance between adjacent cell centers and the wall width.
    std::pair<double, double> computePitchAndWallWidth(double defaultCellSize,
                                                       double defaultWallWidth) const {
        const double cellWidth =
            cellSize.value_or(usesBlocks ? defaultCellSize / 2 : defaultCellSize);
        return usesBlocks
                   ? std::pair{2 * cellWidth, cellWidth}
                   : std::pair{cellWidth,
                               wallWidth.value_or(std::min(defaultWallWidth, cellWidth * 0.2))};
    }
};

/// Receives non-fatal export problems.
using WarningHandler = std::function<void(const Error&)>;

} // namespace mazewright
