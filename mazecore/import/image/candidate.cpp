#include "mazecore/import/image/candidate.h"

#include "mazecore/analyze/statistics.h"
#include "mazecore/import/image/sampling.h"
#include "mazecore/import/image/shape.h"
#include "mazecore/solve/solvers.h"

#include <QLineF>

namespace mazewright {

namespace {

/// `inset` moves the corners inward, in tiles.
ImageGridFrame computeGridFrameFromLattice(const RectifiedRegion& region, const Lattice& lattice,
                                           double inset) {
    const cv::Size2d offset = lattice.pitch() * inset;
    const cv::Rect2d box(
        cv::Point2d(lattice.xs.front() + offset.width, lattice.ys.front() + offset.height),
        cv::Point2d(lattice.xs.back() - offset.width, lattice.ys.back() - offset.height));
    ImageGridFrame frame{
        {}, lattice.columnCount(), lattice.rowCount(), false, region.segmentationMode};
    for (const cv::Point2d& corner :
         {box.tl(), cv::Point2d(box.br().x, box.y), box.br(), cv::Point2d(box.x, box.br().y)}) {
        const cv::Point2f pixel = region.rectifier.mapToImage(corner);
        frame.corners << QPointF(pixel.x, pixel.y) / region.scaledImage.scale;
    }
    return frame;
}

std::vector<double> selectEvenIndexedGridLines(const std::vector<double>& lines) {
    std::vector<double> evenLines;
    for (size_t line = 0; line < lines.size(); line += 2) {
        evenLines.push_back(lines[line]);
    }
    return evenLines;
}

double computeNonSquareCellPenalty(const Lattice& lattice) {
    return std::max(0.0, std::abs(std::log(lattice.pitch().aspectRatio())) - 0.45);
}

/// Excludes the toolbars of a screenshot: top or bottom rows that contain all `ambiguousTiles`.
cv::Rect computeRectWithoutToolbars(const std::vector<CellCoordinates>& ambiguousTiles, int width,
                                    int height) {
    int top = 0;
    int bottom = height;
    for (const CellCoordinates tile : ambiguousTiles) {
        if (tile.row * 6 < height) {
            top = std::max(top, tile.row + 1);
        } else if (tile.row * 8 > height * 7) {
            bottom = std::min(bottom, tile.row);
        } else {
            return {0, 0, width, height};
        }
    }
    return ambiguousTiles.size() < 4 || bottom - top < 8 ? cv::Rect(0, 0, width, height)
                                                         : cv::Rect(0, top, width, bottom - top);
}

/// Inverts a map in which the passages were segmented as walls. Marker tiles are never segmented as
/// walls, and remain open.
void invertKeepingMarkersOpen(TileMap& map, const MarkedEndpointCells& markers) {
    for (const auto* coordinateList : {&markers.starts, &markers.exits, &markers.unclassified}) {
        for (const CellCoordinates coordinates : *coordinateList) {
            map.setSolid(coordinates.column, coordinates.row);
        }
    }
    map.invert();
}

/// Penalizes disconnected regions and a high ratio of loops to cells, both unlikely in a maze.
double computeRegionAndLoopPenalty(const Maze& maze, bool isTileGrid) {
    const MazeStatistics statistics = computeStatistics(maze);
    const double cellCount = statistics.cellCount;
    const bool isUnsolvable =
        isTileGrid && statistics.regionCount > 1 && shortestRoute(maze).empty();
    return (isTileGrid ? 0.7 : 2) * (statistics.regionCount - 1) / cellCount +
           (isUnsolvable ? 0.08 : 0) +
           std::max(0.0, statistics.loopCount() / cellCount - (isTileGrid ? 0.8 : 0.35));
}

} // namespace

ScoredRecognitionCandidate recognizeRegionAsWallMaze(const RectifiedRegion& region,
                                                     const Lattice& lattice,
                                                     bool allowsCenterStrokes) {
    auto samples = sampleWallsFromLikelihood(region.likelihood, lattice);
    auto& walls = samples.first;
    auto& sampling = samples.second;
    if (allowsCenterStrokes) {
        sampling.unexplainedFraction = 0;
        sampling.filledCellCount = 0;
    } else if (isGridOversampled(walls)) {
        return recognizeRegionAsWallMaze(
            region,
            {selectEvenIndexedGridLines(lattice.xs), selectEvenIndexedGridLines(lattice.ys)}, true);
    }
    if (const auto framedSides = detectSidesWithOuterFrameGap(walls);
        std::ranges::count(framedSides, true) > 0) {
        return recognizeRegionAsWallMaze(
            region,
            lattice.extractSublattice({cv::Point(int(framedSides[3]), int(framedSides[0])),
                                       cv::Point(lattice.columnCount() - int(framedSides[1]),
                                                 lattice.rowCount() - int(framedSides[2]))}));
    }
    BitSet shapeMask = computeShapeMaskFromWalls(walls);
    const bool isShaped = !shapeMask.empty();
    if (isShaped) {
        // Crop the lattice to the bounding box of the shape.
        cv::Rect usedRect;
        shapeMask.forEachSetBit([&](CellId cell) {
            const CellCoordinates coordinates = walls.tiling()->cellCoordinates(cell);
            usedRect |= cv::Rect(coordinates.column, coordinates.row, 1, 1);
        });
        if (usedRect.size() != cv::Size(lattice.columnCount(), lattice.rowCount())) {
            return recognizeRegionAsWallMaze(region, lattice.extractSublattice(usedRect));
        }
    }
    const int restoredSideCount = isShaped ? 0 : addWallsToMissingBorderSides(walls);
    const cv::Mat3b colors = region.rectifier.rectifyImage(region.scaledImage.colors);
    const MarkedEndpointCells markers =
        detectEndpointMarkersByColor(colors, lattice, [](int, int) { return true; });
    const std::optional<CellCoordinates> occludedCell =
        isShaped ? std::nullopt : findCellOccludedInPhoto(colors, lattice, walls);
    RecognitionResult recognition{walls.buildMaze(markers, std::move(shapeMask)),
                                  computeGridFrameFromLattice(region, lattice, 0)};
    const BitSet edges = recognition.importResult.maze.grid().computeWallableEdgeMask();
    for (const bool isWest : {true, false}) {
        for (const CellCoordinates coordinates :
             isWest ? sampling.ambiguousWestEdges : sampling.ambiguousNorthEdges) {
            const EdgeId edge = isWest ? walls.getWestEdgeId(coordinates.column, coordinates.row)
                                       : walls.getNorthEdgeId(coordinates.column, coordinates.row);
            if (edges.test(edge)) {
                recognition.ambiguousEdges.push_back(edge);
            }
        }
    }

    const double cellCount = double(lattice.columnCount()) * lattice.rowCount();
    const double filledCellFraction = double(sampling.filledCellCount) / cellCount;
    const double borderGapFraction =
        std::max(0.0, 1 - computeClosedBorderFraction(recognition.importResult.maze) -
                          2.0 / (lattice.columnCount() + lattice.rowCount()));
    auto& warnings = recognition.importResult.warnings;
    if (!recognition.ambiguousEdges.empty()) {
        const MazeStatistics statistics = computeStatistics(recognition.importResult.maze);
        warnings.emplace_back(
            translateNoop("core",
                          "Some walls are faint or broken. Check those near cell %1, and any "
                          "other anomalies (loops: %2, isolated regions: %3)."),
            cellName(recognition.importResult.maze.grid().placeOf(
                recognition.importResult.maze.grid().findCellAdjacentToEdge(
                    recognition.ambiguousEdges.front()))),
            statistics.loopCount(), statistics.regionCount - 1);
    }
    if (occludedCell) {
        warnings.emplace_back(
            translateNoop("core",
                          "A coloured object covers the maze near cell %1 and may hide walls."),
            cellName(*occludedCell));
    }
    if (filledCellFraction > 0.06 && sampling.filledCellCount > 4) {
        warnings.emplace_back(
            translateNoop(
                "core",
                "Many cells (%1) contain pixels of the wall colour, so the grid may be wrong."),
            sampling.filledCellCount);
    }
    const QPolygonF& corners = recognition.frame.corners;
    if (const QRectF box = corners.boundingRect();
        std::abs(std::log(lattice.pitch().aspectRatio())) > 0.17 &&
        QLineF(corners[0], box.topLeft()).length() +
                QLineF(corners[2], box.bottomRight()).length() <
            box.width() / 100) {
        warnings.emplace_back(
            translateNoop("core", "The detected cells are not square, so the grid may be wrong."));
    }
    if (borderGapFraction > 0.03 ||
        (restoredSideCount > 0 && region.computeImageAreaFraction() < 0.9)) {
        warnings.emplace_back(translateNoop(
            "core", "The border has wide gaps, so a part of the maze may be missing."));
    }
    // Slanted, curved and hand-drawn walls deviate from the grid lines.
    const bool hasSlantedWalls =
        sampling.slopeDeviation > (lattice.pitch().width > 14 ? 0.04 : 0.12);
    const double fitError =
        (hasSlantedWalls ? 0.3 : 0) + 0.6 * std::max(0.0, sampling.unexplainedFraction - 0.06) +
        3.0 * double(sampling.ambiguousEdgeCount()) / double(sampling.sampleCount) +
        0.3 * filledCellFraction + borderGapFraction +
        (region.computeImageAreaFraction() > 0.9 ? 0.002 : 0.02) * restoredSideCount *
            restoredSideCount +
        (isShaped ? 0.03 : 0) + computeNonSquareCellPenalty(lattice) +
        computeRegionAndLoopPenalty(recognition.importResult.maze, false);
    // Penalize small grids, which fit almost any image.
    return {std::move(recognition), fitError * (1 + 30 / cellCount) + 4 / (cellCount * cellCount),
            lattice.pitch().width, sampling.wallThickness / lattice.pitch().width};
}

std::optional<ScoredRecognitionCandidate> recognizeRegionAsTileMaze(const RectifiedRegion& region,
                                                                    const Lattice& lattice) {
    auto samples = sampleTileMapFromLikelihood(region.likelihood, lattice);
    TileMap& map = samples.first;
    const LatticeFitStatistics& sampling = samples.second;
    if (const cv::Rect croppedRect =
            computeRectWithoutToolbars(sampling.ambiguousWestEdges, map.width(), map.height());
        croppedRect.area() < map.width() * map.height()) {
        return recognizeRegionAsTileMaze(region, lattice.extractSublattice(croppedRect));
    }
    const MarkedEndpointCells markers =
        detectEndpointMarkersByColor(region.rectifier.rectifyImage(region.scaledImage.colors),
                                     lattice, [&](int x, int y) { return !map.isSolid(x, y); });
    const bool isInverted = map.computeSolidBorderFraction() < 0.1;
    if (isInverted) {
        invertKeepingMarkersOpen(map, markers);
    }
    int64_t openTileCount = 0;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            openTileCount += int(!map.isSolid(x, y));
        }
    }
    if (openTileCount == 0) {
        return std::nullopt;
    }
    const bool hasPostAndCellPattern = map.hasPostAndCellPattern();
    RecognitionResult recognition{
        map.toMaze(markers),
        computeGridFrameFromLattice(region, lattice, hasPostAndCellPattern ? 0.5 : 0)};
    const Grid& grid = recognition.importResult.maze.grid();
    recognition.frame.columnCount = grid.tiling().columnCount();
    recognition.frame.rowCount = grid.tiling().rowCount();
    recognition.frame.isTileGrid = !hasPostAndCellPattern;
    for (const CellCoordinates tile : sampling.ambiguousWestEdges) {
        const CellId cell = grid.findCellAtCoordinates(
            hasPostAndCellPattern ? CellCoordinates{tile.column / 2, tile.row / 2} : tile);
        for (const Link side : cell == noCell ? AdjacencyList() : grid.sides(cell)) {
            recognition.ambiguousEdges.push_back(side.edge);
        }
    }
    if (sampling.ambiguousEdgeCount() > 0) {
        recognition.importResult.warnings.emplace_back(
            translateNoop("core",
                          "Some tiles (%1) are neither clearly solid nor clearly open, and may "
                          "have been recognized incorrectly."),
            sampling.ambiguousEdgeCount());
    }
    if (isInverted) {
        recognition.importResult.warnings.emplace_back(translateNoop(
            "core",
            "The border colour was used as the wall colour. Walls and passages may be swapped."));
    }
    // Tiles under 3.5 source pixels fit any image, so their ambiguity has a higher weight.
    const double cost =
        (lattice.pitch().width < 3.5 * region.scaledImage.scale ? 200.0 : 8.0) *
            double(sampling.ambiguousEdgeCount()) / double(sampling.sampleCount) +
        (region.computeImageAreaFraction() > 0.7 ? 0.03 : 0.4) *
            std::max(0.0, 0.9 - map.computeSolidBorderFraction()) +
        (hasPostAndCellPattern ? 0 : 0.004) + (isInverted ? 0.05 : 0) +
        sampling.unexplainedFraction + computeNonSquareCellPenalty(lattice) +
        computeRegionAndLoopPenalty(recognition.importResult.maze, !hasPostAndCellPattern) +
        (sampling.sampleCount < 36 || openTileCount * 10 > sampling.sampleCount * 9 ? 0.5 : 0);
    return ScoredRecognitionCandidate{std::move(recognition), cost, lattice.pitch().width};
}

} // namespace mazewright
