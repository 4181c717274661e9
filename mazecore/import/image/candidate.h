#pragma once

#include "mazecore/import/image/lattice.h"
#include "mazecore/import/image/recognize.h"
#include "mazecore/import/image/segmentation.h"

namespace mazewright {

/// One possible interpretation of an image, with its cost.
struct ScoredRecognitionCandidate {
    RecognitionResult recognition;
    /// 0 for a connected maze that explains all wall pixels; near 1 for an implausible result.
    double cost;
    double pitch;                     ///< Cell or tile size, in `ScaledImage` pixels.
    double wallThicknessFraction = 0; ///< Wall thickness divided by `pitch`.
};

/// A perspective-corrected quadrilateral region of a `ScaledImage`.
struct RectifiedRegion {
    RectifiedRegion(const ScaledImage& sourceImage, const cv::Mat1b& sourceLikelihood, int mode,
                    const Quad& quad)
        : scaledImage(sourceImage), segmentationMode(mode), rectifier(quad),
          likelihood(rectifier.rectifyImage(sourceLikelihood)) {}

    /// Region area divided by image area. A missing border is plausible only near 1, where the
    /// image edge may have cropped it.
    double computeImageAreaFraction() const {
        return double(rectifier.innerRect().area()) / double(scaledImage.colors.total());
    }

    const ScaledImage& scaledImage;
    int segmentationMode;
    PerspectiveRectifier rectifier;
    cv::Mat1b likelihood;
};

/// `allowsCenterStrokes` disables the penalty for wall-colored pixels inside cells, such as a
/// solution drawn in the wall color.
ScoredRecognitionCandidate recognizeRegionAsWallMaze(const RectifiedRegion& region,
                                                     const Lattice& lattice,
                                                     bool allowsCenterStrokes = false);
/// Returns std::nullopt if every tile is solid.
std::optional<ScoredRecognitionCandidate> recognizeRegionAsTileMaze(const RectifiedRegion& region,
                                                                    const Lattice& lattice);

} // namespace mazewright
