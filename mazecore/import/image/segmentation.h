#pragma once

#include <QImage>

#include <opencv2/core.hpp>

namespace mazewright {

/// An RGB copy of an image, scaled by an integer factor or divisor to at most `maxSidePixels`.
struct ScaledImage {
    ScaledImage(const QImage& image, int maxSidePixels);

    cv::Mat3b colors;
    double scale; ///< Scaled pixels per source pixel.
};

/// The number of wall segmentation modes. Lower modes are more likely to apply.
inline constexpr int segmentationModeCount = 9;
/// Modes from this index on select one of the dominant colors of the image.
inline constexpr int firstColorMode = 6;

/// Returns the wall likelihood of each pixel (0 to 255), corrected for uneven illumination. Empty
/// if `mode` is redundant with a lower mode for this image.
cv::Mat1b computeWallLikelihoodImage(const ScaledImage& scaledImage, int mode);
/// Returns a mask that is 255 where `likelihood` exceeds the wall threshold.
cv::Mat1b thresholdWallLikelihood(const cv::Mat1b& likelihood);

} // namespace mazewright
