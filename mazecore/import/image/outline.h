#pragma once

#include <array>
#include <vector>

#include <opencv2/core.hpp>

namespace mazewright {

using PixelPolygon = std::vector<cv::Point>;
/// Corners clockwise from the top left. Integer coordinates are pixel boundaries.
using Quad = std::array<cv::Point2f, 4>;

/// The convex hulls of the groups of walls that could be the maze, the largest first.
std::vector<PixelPolygon> findConvexHullsOfWallGroups(const cv::Mat1b& walls);
/// Fits a quadrilateral to the outer edges of the border walls enclosed by `hull`.
Quad fitQuadToOuterWalls(const PixelPolygon& hull, const cv::Mat1b& walls);
Quad convertRectToQuad(const cv::Rect& box);

} // namespace mazewright
