#pragma once

#include "mazecore/base/progress.h"
#include "mazecore/import/import_result.h"

#include <QImage>
#include <QPolygonF>
#include <QTransform>

namespace mazewright {

/// The position and dimensions of a square grid in an image.
struct ImageGridFrame {
    /// In pixels, clockwise from the top left: on the center line of the outer walls, or on the
    /// outer edge of a tile grid.
    QPolygonF corners;
    int columnCount = 0;
    int rowCount = 0;
    bool isTileGrid = false; ///< Each square is a solid or open tile, without walls in between.
    int segmentationMode =
        0; ///< The `mode` argument of `computeWallLikelihoodImage` for this image.
};

struct RecognitionResult {
    ImportResult importResult;
    ImageGridFrame frame;
    std::vector<EdgeId> ambiguousEdges{}; ///< Edges classified with low confidence.

    /// Maps maze coordinates, in cells, to image pixels.
    QTransform computeGridToImageTransform() const;
};

/// Imports an image with one pixel per tile; returns std::nullopt for any other image. Unless
/// `keepsImage` is set, releases `image` before building the maze.
std::optional<ImportResult> importOnePixelPerTileMaze(QImage& image, bool keepsImage);
/// Returns std::nullopt if `image` contains no maze on a square grid.
std::optional<RecognitionResult> recognizeSquareMazeInImage(const QImage& image,
                                                            const Progress& progress = {});
/// Samples the walls on the user-specified `frame`, regardless of the cost of the fit.
RecognitionResult recognizeMazeInGivenGridFrame(const QImage& image, const ImageGridFrame& frame);

/// Whether the wall contours in `image` are long enough for a maze of any shape.
bool imageHasMazeLikeContours(const QImage& image);
/// Returns a polyline between the pixels `from` and `to` along the passage centers, inside the maze
/// outline. Empty if they are not connected.
QPolygonF findRouteInImage(const QImage& image, QPointF from, QPointF to,
                           const Progress& progress = {});

} // namespace mazewright
