#include "mazecore/import/image/segmentation.h"

#include <QPainter>

#include <algorithm>
#include <span>

#include <opencv2/imgproc.hpp>

namespace mazewright {

namespace {

/// Composites `image` over white, or over black if its visible pixels are mostly light.
QImage compositeOverWhiteOrBlack(const QImage& image) {
    if (!image.hasAlphaChannel()) {
        return image.convertToFormat(QImage::Format_RGB888);
    }
    QImage opaqueImage = image.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(opaqueImage.constBits()),
                           size_t(opaqueImage.width()) * opaqueImage.height());
    int64_t darknessScore = 0;
    for (const QRgb pixel : pixels) {
        darknessScore += qAlpha(pixel) < 64 ? 0 : qGray(pixel) < 200 ? 4 : -1;
    }
    QPainter painter(&opaqueImage);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(opaqueImage.rect(), darknessScore > 0 ? Qt::white : Qt::black);
    painter.end();
    return opaqueImage.convertToFormat(QImage::Format_RGB888);
}

/// Divides `brightness` by the local background and inverts it. Dark areas wider than 1 /
/// `kernelDivisor` of the image are treated as shadow.
cv::Mat1b computeDarknessVersusBackground(const cv::Mat1b& brightness, int kernelDivisor) {
    const int step = std::max(1, std::max(brightness.cols, brightness.rows) / 160);
    cv::Mat1b background;
    cv::dilate(brightness, background, cv::Mat1b::ones(3, 3));
    cv::resize(background, background,
               {std::max(1, brightness.cols / step), std::max(1, brightness.rows / step)}, 0, 0,
               cv::INTER_AREA);
    const int kernelSize = std::max(background.cols, background.rows) / kernelDivisor | 1;
    cv::morphologyEx(background, background, cv::MORPH_CLOSE,
                     cv::Mat1b::ones(kernelSize, kernelSize));
    // Limit the background from below, so that a wide black area counts as wall, not shadow.
    double maxBrightness = 0;
    cv::minMaxLoc(background, nullptr, &maxBrightness);
    background = cv::max(background, kernelDivisor < 10 ? 0.3 * maxBrightness + 1 : 1);
    cv::resize(background, background, brightness.size(), 0, 0, cv::INTER_LINEAR);
    cv::Mat1b normalizedBrightness;
    cv::divide(brightness, background, normalizedBrightness, 255);
    return cv::Mat1b(~normalizedBrightness);
}

/// Returns the most frequent colors, in descending order, with pairwise RGB distance above 50.
std::vector<cv::Vec3b> findDominantColors(const cv::Mat3b& colors) {
    std::vector<cv::Vec4d> bins(512);
    for (int y = 0; y < colors.rows; y += 3) {
        for (int x = y % 5; x < colors.cols; x += 5) {
            const cv::Vec3b& color = colors(y, x);
            bins[color[0] / 32 * 64 + color[1] / 32 * 8 + color[2] / 32] +=
                cv::Vec4d(color[0], color[1], color[2], 1);
        }
    }
    std::ranges::sort(bins, std::greater(), [](const cv::Vec4d& bin) { return bin[3]; });
    std::vector<cv::Vec3b> dominantColors;
    for (const cv::Vec4d& bin : bins) {
        const cv::Vec3d mean = cv::Vec3d(bin[0], bin[1], bin[2]) / std::max(bin[3], 1.0);
        if (bin[3] * 50 > bins[0][3] &&
            std::ranges::all_of(dominantColors, [&](const cv::Vec3b& other) {
                return cv::norm(mean - cv::Vec3d(other)) > 50;
            })) {
            dominantColors.emplace_back(mean);
        }
    }
    return dominantColors;
}

std::pair<cv::Mat1b, cv::Mat1b> computeChannelMinMax(const cv::Mat& colors) {
    std::array<cv::Mat1b, 3> channels;
    cv::split(colors, channels.data());
    return {cv::min(cv::min(channels[0], channels[1]), channels[2]),
            cv::max(cv::max(channels[0], channels[1]), channels[2])};
}

cv::Mat1b computeDominantColorSimilarity(const cv::Mat3b& colors, size_t rank) {
    const std::vector<cv::Vec3b> dominantColors = findDominantColors(colors);
    if (rank >= dominantColors.size() || dominantColors.size() < 2) {
        return {};
    }
    double minDistance = 255;
    for (const cv::Vec3b& other : dominantColors) {
        minDistance =
            other == dominantColors[rank]
                ? minDistance
                : std::min(minDistance, cv::norm(cv::Vec3d(other) - cv::Vec3d(dominantColors[rank]),
                                                 cv::NORM_INF));
    }
    cv::Mat difference;
    cv::absdiff(colors, cv::Scalar(dominantColors[rank]), difference);
    return cv::Mat1b(255 - computeChannelMinMax(difference).second * (255 / minDistance));
}

} // namespace

ScaledImage::ScaledImage(const QImage& image, int maxSidePixels) {
    const QImage opaqueImage = compositeOverWhiteOrBlack(image);
    const cv::Mat view(opaqueImage.height(), opaqueImage.width(), CV_8UC3,
                       const_cast<uchar*>(opaqueImage.constBits()), opaqueImage.bytesPerLine());
    const int longestSide = std::max(opaqueImage.width(), opaqueImage.height());
    // Integer scale factors keep the wall thickness uniform.
    scale = longestSide > maxSidePixels ? 1 / std::ceil(double(longestSide) / maxSidePixels)
                                        : std::max(1, std::min(900, maxSidePixels) / longestSide);
    const cv::Size size(std::max(1, cvRound(opaqueImage.width() * scale)),
                        std::max(1, cvRound(opaqueImage.height() * scale)));
    cv::resize(view, colors, size, 0, 0, scale > 1 ? cv::INTER_NEAREST : cv::INTER_AREA);
}

cv::Mat1b computeWallLikelihoodImage(const ScaledImage& scaledImage, int mode) {
    if (mode >= firstColorMode) {
        return computeDominantColorSimilarity(scaledImage.colors, mode - firstColorMode);
    }
    auto [minChannel, maxChannel] = computeChannelMinMax(scaledImage.colors);
    if (mode % 2 == 1) {
        std::tie(minChannel, maxChannel) =
            std::pair<cv::Mat1b, cv::Mat1b>(~maxChannel, ~minChannel);
    }
    if (mode >= 4) {
        // Keep only thin lines, which separates the maze from adjacent dark objects.
        return computeDarknessVersusBackground(cv::Mat1b(minChannel / 2 + maxChannel / 2), 50);
    }
    if (mode < 2) {
        // Treat saturated colors as background, which removes markers and a drawn solution.
        return computeDarknessVersusBackground(
            cv::Mat1b(maxChannel + (maxChannel - minChannel) / 2), 7);
    }
    return cv::countNonZero(maxChannel - minChannel > 40) * 100 > minChannel.rows * minChannel.cols
               ? computeDarknessVersusBackground(minChannel, 7)
               : cv::Mat1b();
}

cv::Mat1b thresholdWallLikelihood(const cv::Mat1b& likelihood) {
    cv::Mat1b wallMask;
    const double otsuThreshold = cv::threshold(likelihood, wallMask, 0, 255, cv::THRESH_OTSU);
    // For a two-level image, Otsu's threshold equals the lower level.
    const double midpoint =
        (cv::mean(likelihood, wallMask)[0] + cv::mean(likelihood, ~wallMask)[0]) / 2;
    return cv::Mat1b(likelihood > std::max({otsuThreshold * 0.9, midpoint * 0.9, 20.0}));
}

} // namespace mazewright
