#pragma once

#include "mazecore/import/image/lattice.h"
#include "mazecore/import/tile_map.h"

namespace mazewright {

/// Measures of how well a lattice explains the wall likelihood image.
struct LatticeFitStatistics {
    int64_t sampleCount = 0;                           ///< Number of edges or tiles sampled.
    std::vector<CellCoordinates> ambiguousWestEdges{}; ///< For a tile grid, the ambiguous tiles.
    std::vector<CellCoordinates> ambiguousNorthEdges{};
    int64_t filledCellCount = 0; ///< Cells with wall pixels at their center.

    /// Fraction of wall pixels outside the detected walls; for a tile grid, a penalty for
    /// duplicate rows and columns.
    double unexplainedFraction = 0;
    double wallThickness = 0;  ///< Median, in pixels.
    double slopeDeviation = 0; ///< 60th percentile of wall slope relative to the grid line.

    int64_t ambiguousEdgeCount() const {
        return int64_t(ambiguousWestEdges.size() + ambiguousNorthEdges.size());
    }
};

std::pair<SquareMazeBuilder, LatticeFitStatistics>
sampleWallsFromLikelihood(cv::Mat1b likelihood, const Lattice& lattice);
std::pair<TileMap, LatticeFitStatistics> sampleTileMapFromLikelihood(const cv::Mat1b& likelihood,
                                                                     const Lattice& lattice);
/// Detects markers at the centers of the cells for which `isOpen(column, row)` is true.
MarkedEndpointCells detectEndpointMarkersByColor(const cv::Mat3b& colors, const Lattice& lattice,
                                                 const std::function<bool(int, int)>& isOpen);

/// Returns the first cell whose top left vertex has no walls and differs from the background color,
/// which indicates an occluding object such as a thumb.
std::optional<CellCoordinates> findCellOccludedInPhoto(const cv::Mat3b& colors,
                                                       const Lattice& lattice,
                                                       const SquareMazeBuilder& walls);

} // namespace mazewright
