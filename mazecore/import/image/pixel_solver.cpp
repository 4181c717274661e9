#include "mazecore/import/image/outline.h"
#include "mazecore/import/image/recognize.h"
#include "mazecore/import/image/segmentation.h"

#include <queue>

#include <opencv2/imgproc.hpp>

namespace mazewright {

namespace {

constexpr int maxWorkingSidePixels = 2100;

struct WallAndHullPixelMasks {
    cv::Mat1b walls;
    cv::Mat1b hullMask;            ///< 255 inside the convex hull of the maze.
    double contourLengthRatio = 0; ///< Total wall contour length divided by the hull perimeter.
};

WallAndHullPixelMasks selectBestWallPixelMasks(const ScaledImage& scaledImage) {
    WallAndHullPixelMasks best;
    for (int mode = 0; mode < 4; ++mode) {
        const cv::Mat1b likelihood = computeWallLikelihoodImage(scaledImage, mode);
        const cv::Mat1b walls =
            likelihood.empty() ? likelihood : thresholdWallLikelihood(likelihood);
        for (const PixelPolygon& hull : likelihood.empty() ? std::vector<PixelPolygon>()
                                                           : findConvexHullsOfWallGroups(walls)) {
            cv::Mat1b hullMask = cv::Mat1b::zeros(walls.size());
            cv::fillConvexPoly(hullMask, hull, 255);
            std::vector<PixelPolygon> contours;
            cv::findContours(walls & hullMask, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
            const double perimeter = cv::arcLength(hull, true);
            double contourLengthRatio = 0;
            for (const PixelPolygon& contour : contours) {
                // Ignore short contours, such as text and noise.
                const double length = cv::arcLength(contour, true);
                contourLengthRatio += length > perimeter / 6 ? length / perimeter : 0;
            }
            // Drawn walls are thin and uniform in intensity, unlike blobs in a photograph or noise.
            cv::Scalar mean;
            cv::Scalar standardDeviation;
            cv::meanStdDev(likelihood, mean, standardDeviation, hullMask & ~walls);
            const bool isLineDrawing =
                cv::mean(walls, hullMask)[0] < 150 &&
                cv::mean(likelihood, hullMask & walls)[0] > mean[0] + 4 * standardDeviation[0];
            if (isLineDrawing && contourLengthRatio > best.contourLengthRatio * 1.3) {
                best = {walls, hullMask, contourLengthRatio};
            }
        }
    }
    return best;
}

cv::Mat1f computeDistanceTransform(const cv::Mat1b& pixels) {
    cv::Mat1f distance;
    cv::distanceTransform(~pixels, distance, cv::DIST_L2, cv::DIST_MASK_5);
    return distance;
}

/// Returns each pixel's distance from the walls, or 0 outside the maze. The outside is the area
/// reachable from beyond the hull by a disc wider than the passages.
cv::Mat1f computeWallDistanceMap(const WallAndHullPixelMasks& segmentation) {
    cv::Mat1f clearance = computeDistanceTransform(segmentation.walls);
    cv::Mat1f localMaximum;
    cv::dilate(clearance, localMaximum, cv::Mat());
    std::vector<cv::Point> ridge;
    cv::findNonZero((clearance >= localMaximum) & (clearance > 1) & segmentation.hullMask, ridge);
    if (!ridge.empty()) {
        const auto upperQuartile = ridge.begin() + std::ssize(ridge) * 3 / 4;
        std::ranges::nth_element(ridge, upperQuartile, {},
                                 [&](cv::Point position) { return clearance(position); });
        const float radius = clearance(*upperQuartile) * 2.5F;
        cv::Mat1b wideAreaMask;
        cv::copyMakeBorder(clearance > radius, wideAreaMask, 1, 1, 1, 1, cv::BORDER_CONSTANT, 255);
        cv::floodFill(wideAreaMask, {0, 0}, 1);
        clearance.setTo(0, computeDistanceTransform(
                               wideAreaMask(cv::Rect(1, 1, clearance.cols, clearance.rows)) == 1) <=
                               radius + 1);
    }
    clearance.setTo(0, ~segmentation.hullMask);
    // Remove small components between the outer wall and the outside; a point next to the maze
    // would otherwise snap to one.
    cv::Mat1i labels;
    cv::Mat1i componentStats;
    cv::Mat centers;
    cv::connectedComponentsWithStats(clearance > 0, labels, componentStats, centers, 4);
    const int minArea = cv::countNonZero(clearance) / 100;
    std::transform(clearance.begin(), clearance.end(), labels.begin(), clearance.begin(),
                   [&](float pixelClearance, int label) {
                       return componentStats(label, cv::CC_STAT_AREA) > minArea ? pixelClearance
                                                                                : 0;
                   });
    return clearance;
}

/// Finds the free pixel nearest to `target`, then ascends the `clearance` gradient to the center of
/// its passage.
std::optional<cv::Point> findNearestPassageCenter(const cv::Mat1f& clearance, cv::Point2d target) {
    std::vector<cv::Point> freePixels;
    cv::findNonZero(clearance > 1, freePixels);
    if (freePixels.empty()) {
        return std::nullopt;
    }
    cv::Point position = *std::ranges::min_element(
        freePixels, {}, [&](cv::Point pixel) { return cv::norm(cv::Point2d(pixel) - target); });
    for (cv::Point previous(-1, -1); std::exchange(previous, position) != position;) {
        for (const cv::Point& step :
             {cv::Point(1, 0), cv::Point(0, 1), cv::Point(-1, 0), cv::Point(0, -1)}) {
            const cv::Point next = previous + step;
            position =
                next.inside({{}, clearance.size()}) && clearance(next) > clearance(position) + 0.4F
                    ? next
                    : position;
        }
    }
    return position;
}

/// Estimates by bisection the largest clearance that a path from `from` to `to` can maintain. Used
/// to exclude small gaps in walls.
float computeBottleneckClearance(const cv::Mat1f& clearance, cv::Point from, cv::Point to) {
    float lowerBound = 0;
    float upperBound = std::min(clearance(from), clearance(to));
    for (int iteration = 0; iteration < 4; ++iteration) {
        const float threshold = (lowerBound + upperBound) / 2;
        cv::Mat1b passableMask = clearance > threshold;
        cv::floodFill(passableMask, from, 1);
        (passableMask(to) == 1 ? lowerBound : upperBound) = threshold;
    }
    return lowerBound;
}

/// Dijkstra's algorithm, with step cost inversely proportional to the squared clearance.
PixelPolygon findPixelPathAvoidingWalls(const cv::Mat1f& clearance, cv::Point from, cv::Point to,
                                        const Progress& progress) {
    const float minClearance = computeBottleneckClearance(clearance, from, to) * 0.6F;
    const std::array<cv::Point, 8> steps{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    cv::Mat1f costs(clearance.size(), INFINITY);
    cv::Mat1b incomingDirections(clearance.size());
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(costs(from) = 0, from.y * costs.cols + from.x);
    ProgressThrottle throttle(progress, costs.total());
    for (; !queue.empty() && queue.top().first < costs(to); throttle.countIteration()) {
        const auto [cost, index] = queue.top();
        queue.pop();
        const cv::Point position(index % costs.cols, index / costs.cols);
        // Diagonal steps require a clearance above 1.5, or they could cross a diagonal wall.
        for (int direction = 0;
             cost <= costs(position) && direction < (clearance(position) > 1.5F ? 8 : 4);
             ++direction) {
            const cv::Point next = position + steps[direction];
            if (next.inside({{}, costs.size()}) && clearance(next) > minClearance) {
                const float totalCost =
                    cost + (direction < 4 ? 1 : 1.414F) * 100 / (clearance(next) * clearance(next));
                if (totalCost < costs(next)) {
                    incomingDirections(next) = uchar(direction);
                    queue.emplace(costs(next) = totalCost, next.y * costs.cols + next.x);
                }
            }
        }
    }
    PixelPolygon path;
    if (std::isfinite(costs(to))) {
        for (path.push_back(to); path.back() != from;) {
            path.push_back(path.back() - steps[incomingDirections(path.back())]);
        }
    }
    return path;
}

} // namespace

bool imageHasMazeLikeContours(const QImage& image) {
    return selectBestWallPixelMasks(ScaledImage(image, maxWorkingSidePixels)).contourLengthRatio >
           2.5;
}

QPolygonF findRouteInImage(const QImage& image, QPointF from, QPointF to,
                           const Progress& progress) {
    const ScaledImage scaledImage(image, maxWorkingSidePixels);
    const WallAndHullPixelMasks segmentation = selectBestWallPixelMasks(scaledImage);
    if (segmentation.walls.empty()) {
        return {};
    }
    const cv::Mat1f clearance = computeWallDistanceMap(segmentation);
    const auto startPixel =
        findNearestPassageCenter(clearance, cv::Point2d(from.x(), from.y()) * scaledImage.scale);
    const auto endPixel =
        findNearestPassageCenter(clearance, cv::Point2d(to.x(), to.y()) * scaledImage.scale);
    PixelPolygon path = startPixel && endPixel ? findPixelPathAvoidingWalls(clearance, *endPixel,
                                                                            *startPixel, progress)
                                               : PixelPolygon();
    if (path.size() > 2) {
        cv::approxPolyDP(PixelPolygon(path), path, 0.8, false);
    }
    QPolygonF polyline;
    for (const cv::Point& pixel : path) {
        polyline << QPointF(pixel.x + 0.5, pixel.y + 0.5) / scaledImage.scale;
    }
    return polyline;
}

} // namespace mazewright
