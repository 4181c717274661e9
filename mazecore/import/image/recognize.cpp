#include "mazecore/import/image/recognize.h"

#include "mazecore/import/image/candidate.h"
#include "mazecore/solve/solvers.h"

#include <opencv2/imgproc.hpp>

namespace mazewright {

namespace {

constexpr int defaultMaxSidePixels = 2100;
constexpr int highResolutionMaxSidePixels = 12'000;
/// A cost below `earlyExitCost` ends the search; above `maxAcceptedCost` a candidate is rejected as
/// not being a square maze.
constexpr double earlyExitCost = 0.012;
constexpr double warningCost = 0.1;
constexpr double maxAcceptedCost = 0.22;

class ImageGridDetector {
public:
    const std::optional<ScoredRecognitionCandidate>& bestCandidate() const { return best_; }
    /// Requires more than 50 cells, since a smaller low-cost grid may be only part of the maze.
    bool canStopSearch(int mode) const {
        return best_ && best_->recognition.frame.segmentationMode == mode &&
               best_->cost < earlyExitCost &&
               best_->recognition.importResult.maze.grid().cellCount() > 50;
    }
    /// Mode 1 (light walls) has a stricter threshold, since the page around the maze is also light.
    bool needsAnotherSegmentationMode() const {
        return !best_ ||
               best_->cost > (best_->recognition.frame.segmentationMode == 1 ? earlyExitCost / 4
                                                                             : warningCost / 2);
    }

    void detectGridWithSegmentationMode(const ScaledImage& scaledImage, int mode,
                                        const Progress& progress) {
        const cv::Mat1b likelihood = computeWallLikelihoodImage(scaledImage, mode);
        if (likelihood.empty()) {
            return;
        }
        const cv::Mat1b walls = thresholdWallLikelihood(likelihood);
        std::vector<Quad> triedQuads;
        const auto tryQuad = [&](const Quad& quad) {
            const auto isSame = [&](const Quad& other) {
                return std::ranges::equal(quad, other, [](cv::Point2f a, cv::Point2f b) {
                    return cv::norm(a - b) < 1.5;
                });
            };
            const cv::Rect box = cv::boundingRect(quad);
            if (!canStopSearch(mode) && std::ranges::none_of(triedQuads, isSame) &&
                cv::isContourConvex(quad) && std::min(box.width, box.height) > 8 &&
                box.width < 2 * likelihood.cols && box.height < 2 * likelihood.rows) {
                triedQuads.push_back(quad);
                progress.report(0);
                evaluateLatticesInRegion({scaledImage, likelihood, mode, quad});
            }
        };
        const std::vector<PixelPolygon> groups = findConvexHullsOfWallGroups(walls);
        for (const PixelPolygon& hull : groups) {
            tryQuad(fitQuadToOuterWalls(hull, walls));
            // Also try the bounding box: a shaped maze is not a quadrilateral, and a tile map may
            // have no border.
            tryQuad(convertRectToQuad(cv::boundingRect(hull)));
        }
        tryQuad(convertRectToQuad(cv::boundingRect(walls)));
        if (best_ && best_->recognition.frame.segmentationMode == mode) {
            warnAboutExcludedWalls(groups, walls, scaledImage.scale);
        }
    }

private:
    void warnAboutExcludedWalls(const std::vector<PixelPolygon>& groups, const cv::Mat1b& walls,
                                double scale) {
        const QRect frameRect = QTransform::fromScale(scale, scale)
                                    .mapRect(best_->recognition.frame.corners.boundingRect())
                                    .toRect();
        const cv::Rect mazeRect =
            cv::Rect(frameRect.x(), frameRect.y(), frameRect.width(), frameRect.height()) &
            cv::Rect({}, walls.size());
        ImportResult& importResult = best_->recognition.importResult;
        for (const PixelPolygon& hull : groups) {
            const cv::Rect groupRect = cv::boundingRect(hull);
            const double areaRatio = double(groupRect.area()) / mazeRect.area();
            const double overlapRatio = double((groupRect & mazeRect).area()) / mazeRect.area();
            const bool hasSimilarDensity =
                std::abs(std::log(cv::mean(walls(groupRect))[0] / cv::mean(walls(mazeRect))[0])) <
                0.4;
            if (hasSimilarDensity && (overlapRatio<0.1 ? areaRatio > 0.4 : areaRatio>(
                                         importResult.maze.grid().cellCount() < 50 ? 1.15 : 1.8))) {
                importResult.warnings.emplace_back(translateNoop(
                    "core", "The image has walls outside the recognized area: another maze, "
                            "or more of this one."));
                return;
            }
        }
    }

    void evaluateLatticesInRegion(const RectifiedRegion& region) {
        // `lattices` is sorted by profile evidence, so a later one must have a 30% lower cost.
        const auto selectBestCandidate = [](const std::vector<Lattice>& lattices, double minPitch,
                                            auto recognizeLattice) {
            std::optional<ScoredRecognitionCandidate> best;
            for (const Lattice& lattice : lattices) {
                if ((!best || best->cost > warningCost) && lattice.pitch().width > minPitch) {
                    std::optional<ScoredRecognitionCandidate> nextCandidate =
                        recognizeLattice(lattice);
                    best = nextCandidate && (!best || nextCandidate->cost < best->cost * 0.7)
                               ? nextCandidate
                               : best;
                }
            }
            return best;
        };
        auto wallCandidate = selectBestCandidate(
            detectWallLattices(region.likelihood, region.rectifier.innerRect()), 0,
            [&](const Lattice& lattice) { return recognizeRegionAsWallMaze(region, lattice); });
        if (wallCandidate && wallCandidate->cost < earlyExitCost &&
            wallCandidate->wallThicknessFraction < 0.42) {
            updateBestCandidate(std::move(wallCandidate));
            return;
        }
        // Thin walls also fit a tile grid of very small pitch; `minPitch` excludes that grid.
        const double minPitch =
            wallCandidate && wallCandidate->cost < warningCost ? wallCandidate->pitch * 0.42 : 3;
        auto tileCandidate = selectBestCandidate(
            detectTileLattices(region.likelihood, region.rectifier.innerRect()), minPitch,
            [&](const Lattice& lattice) { return recognizeRegionAsTileMaze(region, lattice); });
        if (tileCandidate && tileCandidate->cost < 3 * earlyExitCost &&
            tileCandidate->recognition.frame.isTileGrid) {
            wallCandidate.reset();
        }
        updateBestCandidate(std::move(wallCandidate));
        updateBestCandidate(std::move(tileCandidate));
    }

    void updateBestCandidate(std::optional<ScoredRecognitionCandidate> nextCandidate) {
        if (!nextCandidate || nextCandidate->cost > maxAcceptedCost) {
            return;
        }
        // Penalize a smaller area, since a part of the maze may have a lower cost than the whole.
        const auto computeArea = [](const ScoredRecognitionCandidate& candidate) {
            const QRectF box = candidate.recognition.frame.corners.boundingRect();
            return box.width() * box.height();
        };
        const double logAreaRatio =
            best_ ? std::log(computeArea(*best_) / computeArea(*nextCandidate)) : 0;
        const bool hasModePenalty =
            best_ &&
            best_->recognition.frame.segmentationMode !=
                nextCandidate->recognition.frame.segmentationMode &&
            (nextCandidate->recognition.frame.segmentationMode >= firstColorMode ||
             best_->recognition.frame.columnCount != nextCandidate->recognition.frame.columnCount ||
             nextCandidate->recognition.frame.isTileGrid);
        if (!best_ || nextCandidate->cost + std::clamp(logAreaRatio, -1.5, 1.5) * 0.08 +
                              (hasModePenalty ? 0.03 : 0) <
                          best_->cost) {
            best_ = std::move(nextCandidate);
        }
    }

    std::optional<ScoredRecognitionCandidate> best_;
};

} // namespace

QTransform RecognitionResult::computeGridToImageTransform() const {
    QTransform transform;
    QTransform::squareToQuad(frame.corners, transform);
    return QTransform::fromScale(1.0 / frame.columnCount, 1.0 / frame.rowCount) * transform;
}

std::optional<RecognitionResult> recognizeSquareMazeInImage(const QImage& image,
                                                            const Progress& progress) {
    ImageGridDetector detector;
    const ScaledImage scaledImage(image, defaultMaxSidePixels);
    for (int mode = 0; mode < segmentationModeCount && detector.needsAnotherSegmentationMode();
         ++mode) {
        detector.detectGridWithSegmentationMode(
            scaledImage, mode, progress.subrange(double(mode) / (segmentationModeCount + 2), 1));
    }
    // Retry at a higher resolution if there is no result or the pitch is below 7 pixels.
    const auto& best = detector.bestCandidate();
    if (scaledImage.scale < 1 && (!best || best->pitch < 7)) {
        detector = {};
        const ScaledImage highResolutionImage(image, highResolutionMaxSidePixels);
        for (int mode = 0; mode < 2 && detector.needsAnotherSegmentationMode(); ++mode) {
            detector.detectGridWithSegmentationMode(
                highResolutionImage, mode,
                progress.subrange(
                    double(segmentationModeCount + mode) / (segmentationModeCount + 2), 1));
        }
    }
    if (!best) {
        return std::nullopt;
    }
    RecognitionResult recognition = best->recognition;
    auto& warnings = recognition.importResult.warnings;
    if (shortestRoute(recognition.importResult.maze).empty()) {
        warnings.emplace_back(translateNoop("core",
                                            "No route connects the start and the exit, so a wall "
                                            "may have been recognized incorrectly."));
    }
    if (warnings.empty() && recognition.frame.segmentationMode >= firstColorMode) {
        warnings.emplace_back(translateNoop("core",
                                            "The walls were detected by colour only, so lines of "
                                            "other colours, such as bridges, were ignored."));
    }
    if (warnings.empty() && best->cost > warningCost) {
        warnings.emplace_back(
            translateNoop("core", "The recognized maze has isolated regions or large open "
                                  "areas. The grid may be wrong."));
    }
    return recognition;
}

RecognitionResult recognizeMazeInGivenGridFrame(const QImage& image, const ImageGridFrame& frame) {
    const ScaledImage scaledImage(image,
                                  std::clamp(8 * std::max(frame.columnCount, frame.rowCount),
                                             defaultMaxSidePixels, highResolutionMaxSidePixels));
    Quad quad;
    std::ranges::transform(frame.corners, quad.begin(), [&](QPointF corner) {
        return cv::Point2f(float(corner.x() * scaledImage.scale),
                           float(corner.y() * scaledImage.scale));
    });
    std::optional<ScoredRecognitionCandidate> best;
    for (const int mode : {frame.segmentationMode, 0, 1}) {
        const cv::Mat1b likelihood = best && best->cost < maxAcceptedCost
                                         ? cv::Mat1b()
                                         : computeWallLikelihoodImage(scaledImage, mode);
        if (!likelihood.empty()) {
            const RectifiedRegion region(scaledImage, likelihood, mode, quad);
            const Lattice lattice =
                makeUniformLattice(region.rectifier.innerRect(), frame.columnCount, frame.rowCount);
            auto nextCandidate = frame.isTileGrid ? recognizeRegionAsTileMaze(region, lattice)
                                                  : recognizeRegionAsWallMaze(region, lattice);
            best = nextCandidate && (!best || nextCandidate->cost < best->cost - warningCost)
                       ? nextCandidate
                       : best;
        }
    }
    if (!best) {
        throw Error(translateNoop("core", "Every tile of the map is a wall."));
    }
    return best->recognition;
}

} // namespace mazewright
