#include "mazecore/import/image/outline.h"

#include <algorithm>
#include <optional>
#include <span>

#include <opencv2/imgproc.hpp>

namespace mazewright {

namespace {

struct ConnectedWallComponent {
    PixelPolygon hull;
    cv::Rect box;
};

int computeLongestRectSide(const cv::Rect& box) {
    return std::max(box.width, box.height);
}

std::vector<ConnectedWallComponent> findLargeWallComponents(const cv::Mat1b& walls) {
    std::vector<PixelPolygon> contours;
    std::vector<cv::Vec4i> hierarchy;
    cv::findContours(walls, contours, hierarchy, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    std::vector<ConnectedWallComponent> components;
    for (size_t index = 0; index < contours.size(); ++index) {
        const cv::Rect box = cv::boundingRect(contours[index]);
        if (hierarchy[index][3] < 0 &&
            computeLongestRectSide(box) * 50 > std::max(walls.cols, walls.rows)) {
            cv::convexHull(contours[index],
                           components.emplace_back(ConnectedWallComponent{{}, box}).hull);
        }
    }
    std::ranges::stable_sort(
        components, std::greater(),
        [](const ConnectedWallComponent& component) { return component.box.area(); });
    components.resize(std::min<size_t>(components.size(), 400));
    return components;
}

/// Returns the convex hull of `components[0]` and nearby components, since openings split the walls
/// into interlocking components. `components` is sorted by descending area, so an enclosing frame
/// is not merged; size thresholds exclude adjacent text.
PixelPolygon computeHullOfNearbyComponents(std::span<const ConnectedWallComponent> components,
                                           double maxGapFraction) {
    PixelPolygon points = components[0].hull;
    cv::Rect box = components[0].box;
    for (int pass = 0; pass < 2; ++pass) {
        for (const ConnectedWallComponent& component : components.subspan(1)) {
            const bool isLong = computeLongestRectSide(component.box) * 4 >
                                computeLongestRectSide(components[0].box);
            const int margin = isLong ? int(maxGapFraction * computeLongestRectSide(box)) : 0;
            const cv::Rect intersection =
                (box + cv::Size(2 * margin, 2 * margin) - cv::Point(margin, margin)) &
                component.box;
            if (isLong
                    ? !intersection.empty()
                    : intersection.area() * 2 > component.box.area() &&
                          computeLongestRectSide(component.box) * 8 > computeLongestRectSide(box)) {
                points.insert(points.end(), component.hull.begin(), component.hull.end());
                box |= component.box;
            }
        }
    }
    PixelPolygon hull;
    cv::convexHull(points, hull);
    return hull;
}

struct DirectedLine {
    cv::Point2f from;
    cv::Point2f to;

    cv::Point2f direction() const { return (to - from) / cv::norm(to - from); }
    cv::Point2f inwardNormal() const { return {-direction().y, direction().x}; }
    cv::Point2f computeIntersection(const DirectedLine& other) const {
        return from + direction() * float((other.from - from).cross(other.direction()) /
                                          direction().cross(other.direction()));
    }
};

/// Repeatedly removes the vertex whose removal loses the least area, until 4 remain.
Quad reduceHullToQuad(PixelPolygon hull) {
    while (hull.size() > 4) {
        const auto computeAreaLoss = [&](size_t index) {
            const cv::Point corner = hull[index];
            return std::abs((hull[(index + 1) % hull.size()] - corner)
                                .cross(hull[(index + hull.size() - 1) % hull.size()] - corner));
        };
        size_t minLossIndex = 0;
        for (size_t index = 1; index < hull.size(); ++index) {
            minLossIndex =
                computeAreaLoss(index) < computeAreaLoss(minLossIndex) ? index : minLossIndex;
        }
        hull.erase(hull.begin() + std::ptrdiff_t(minLossIndex));
    }
    Quad quad;
    std::ranges::transform(hull, quad.begin(), [](cv::Point corner) {
        return cv::Point2f(corner) + cv::Point2f(0.5F, 0.5F);
    });
    size_t topSide = 0;
    const auto computeDirectionX = [&](size_t side) {
        return DirectedLine{quad[side], quad[(side + 1) % 4]}.direction().x;
    };
    for (size_t side = 1; side < 4; ++side) {
        topSide = computeDirectionX(side) > computeDirectionX(topSide) ? side : topSide;
    }
    std::rotate(quad.begin(), quad.begin() + topSide, quad.end());
    return quad;
}

/// Casts rays inward across `estimate` and fits a line to the largest inlier set of the hits, so
/// that arrows, labels and openings do not bias it.
DirectedLine fitLineToOuterWall(const DirectedLine& estimate, const PixelPolygon& hull,
                                const cv::Mat1b& walls) {
    constexpr int rayCount = 48;
    const auto length = float(cv::norm(estimate.to - estimate.from));
    std::vector<cv::Point2f> borderPoints;
    for (int rayIndex = 0; rayIndex < rayCount; ++rayIndex) {
        const cv::Point2f origin =
            estimate.from + (estimate.to - estimate.from) * ((float(rayIndex) + 0.5F) / rayCount);
        for (int depth = -int(length * 0.1F); float(depth) < length * 0.15F; ++depth) {
            const cv::Point2f position = origin + estimate.inwardNormal() * float(depth);
            if (cv::Rect(0, 0, walls.cols, walls.rows)
                    .contains({cvFloor(position.x), cvFloor(position.y)}) &&
                walls(cvFloor(position.y), cvFloor(position.x)) != 0 &&
                cv::pointPolygonTest(hull, position, true) > -1.5) {
                borderPoints.emplace_back(float(cvFloor(position.x)) + 0.5F,
                                          float(cvFloor(position.y)) + 0.5F);
                break;
            }
        }
    }
    std::vector<cv::Point2f> bestInliers;
    for (size_t first = 0; first < borderPoints.size(); ++first) {
        for (size_t second = first + rayCount / 4; second < borderPoints.size(); second += 2) {
            const DirectedLine candidateLine{borderPoints[first], borderPoints[second]};
            std::vector<cv::Point2f> inliers;
            std::ranges::copy_if(borderPoints, std::back_inserter(inliers), [&](cv::Point2f point) {
                return std::abs((point - candidateLine.from).dot(candidateLine.inwardNormal())) <
                       0.9F + length / 500;
            });
            bestInliers = inliers.size() > bestInliers.size() ? inliers : bestInliers;
        }
    }
    DirectedLine side = estimate;
    if (bestInliers.size() * 3 > rayCount * 2) {
        cv::Vec4f fit;
        cv::fitLine(bestInliers, fit, cv::DIST_L1, 0, 0.01, 0.01);
        const cv::Point2f fittedDirection(fit[0], fit[1]);
        side = {{fit[2], fit[3]},
                cv::Point2f(fit[2], fit[3]) +
                    fittedDirection *
                        (fittedDirection.dot(estimate.direction()) < 0 ? -length : length)};
    }
    return {side.from - side.inwardNormal() / 2, side.to - side.inwardNormal() / 2};
}

} // namespace

std::vector<PixelPolygon> findConvexHullsOfWallGroups(const cv::Mat1b& walls) {
    const std::vector<ConnectedWallComponent> components = findLargeWallComponents(walls);
    std::vector<PixelPolygon> groups;
    const auto addGroup = [&](PixelPolygon hull) {
        if (hull.size() >= 3 && cv::contourArea(hull) * 60 > double(walls.total()) &&
            std::ranges::none_of(groups, [&](const PixelPolygon& other) {
                return cv::boundingRect(other) == cv::boundingRect(hull);
            })) {
            groups.push_back(std::move(hull));
        }
    };
    for (size_t seed = 0; seed < std::min<size_t>(components.size(), 4); ++seed) {
        if (seed == 0 || components[seed].box.area() * 8 > components[0].box.area()) {
            addGroup(computeHullOfNearbyComponents(std::span(components).subspan(seed), 0));
            addGroup(computeHullOfNearbyComponents(std::span(components).subspan(seed), 0.35));
        }
    }
    return groups;
}

Quad convertRectToQuad(const cv::Rect& box) {
    return {box.tl(), cv::Point(box.br().x, box.y), box.br(), cv::Point(box.x, box.br().y)};
}

Quad fitQuadToOuterWalls(const PixelPolygon& hull, const cv::Mat1b& walls) {
    if (hull.size() < 4) {
        return convertRectToQuad(cv::boundingRect(hull));
    }
    const Quad estimate = reduceHullToQuad(hull);
    std::array<DirectedLine, 4> sides;
    for (size_t side = 0; side < 4; ++side) {
        sides[side] = fitLineToOuterWall({estimate[side], estimate[(side + 1) % 4]}, hull, walls);
    }
    Quad quad;
    for (size_t corner = 0; corner < 4; ++corner) {
        const DirectedLine& previousSide = sides[(corner + 3) % 4];
        quad[corner] = previousSide.direction().cross(sides[corner].direction()) > 0.4
                           ? previousSide.computeIntersection(sides[corner])
                           : estimate[corner];
    }
    return quad;
}

} // namespace mazewright
