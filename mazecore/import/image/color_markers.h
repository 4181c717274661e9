#pragma once

#include "mazecore/import/import_result.h"

namespace mazewright {

/// A cell with a colored center.
struct ColoredCellMarker {
    CellCoordinates coordinates;
    double hue;          ///< In degrees.
    double coverage = 1; ///< Fraction of the center pixels that are colored.
};

/// A hue that covers more cells than this is a solution path or a decoration.
inline constexpr size_t maxMarkerCellCount = 9;

/// Groups `colorMarkers` by hue. Green, or otherwise blue, denotes the start; red denotes an exit.
MarkedEndpointCells classifyMarkersAsEndpointsByHue(std::vector<ColoredCellMarker> colorMarkers);

} // namespace mazewright
