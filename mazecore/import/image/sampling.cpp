#include "mazecore/import/image/sampling.h"

#include "mazecore/import/image/color_markers.h"

#include <QColor>

#include <algorithm>

#include <opencv2/imgproc.hpp>

namespace mazewright {

namespace {

/// Returns the pixels whose centers are within `radius` of `center`, clamped to [0, `limit`). Never
/// empty.
cv::Range computePixelRangeAroundCenter(double center, double radius, int limit) {
    const int first = std::min(cvCeil(center - radius - 0.5), cvFloor(center));
    const int last = std::max(cvFloor(center + radius - 0.5), cvFloor(center));
    return {std::clamp(first, 0, limit - 1), std::clamp(last, 0, limit - 1) + 1};
}

cv::Rect computeCentralPixelRectOfCell(const Lattice& lattice, int column, int row, double fraction,
                                       cv::Size limit) {
    const cv::Range xs =
        computePixelRangeAroundCenter((lattice.xs[column] + lattice.xs[column + 1]) / 2,
                                      lattice.pitch().width * fraction, limit.width);
    const cv::Range ys =
        computePixelRangeAroundCenter((lattice.ys[row] + lattice.ys[row + 1]) / 2,
                                      lattice.pitch().height * fraction, limit.height);
    return {xs.start, ys.start, xs.size(), ys.size()};
}

/// Returns the minimum over `tangentRange` of the maximum over `normalRange`. A wall is continuous
/// along the edge, unlike a pencil line that crosses it.
uchar measureMinWallLikelihoodOnEdge(const cv::Mat1b& likelihood, cv::Range normalRange,
                                     cv::Range tangentRange, bool isVertical) {
    uchar minStrength = 255;
    for (int step = tangentRange.start; step < tangentRange.end; ++step) {
        uchar maxStrength = 0;
        for (int offset = normalRange.start; offset < normalRange.end; ++offset) {
            maxStrength = std::max(maxStrength, isVertical ? likelihood(step, offset)
                                                           : likelihood(offset, step));
        }
        minStrength = std::min(minStrength, maxStrength);
    }
    return minStrength;
}

/// A wall's center position and thickness, in pixels, perpendicular to an edge.
struct WallCrossSection {
    double center = 0;
    double thickness = 0;
};

WallCrossSection measureWallCenterAndThickness(const cv::Mat1b& likelihood, cv::Range normalRange,
                                               int tangentPosition, bool isVertical,
                                               double background) {
    double mass = 0;
    double moment = 0;
    double peak = 1;
    for (int offset = normalRange.start; offset < normalRange.end; ++offset) {
        const double value = std::max(0.0, (isVertical ? likelihood(tangentPosition, offset)
                                                       : likelihood(offset, tangentPosition)) -
                                               background);
        mass += value;
        moment += value * offset;
        peak = std::max(peak, value);
    }
    return {moment / std::max(mass, 1.0), mass / peak};
}

double computeQuantile(std::vector<double> values, double fraction) {
    if (values.empty()) {
        return 0;
    }
    const auto nth = values.begin() + std::ptrdiff_t(double(values.size() - 1) * fraction);
    std::ranges::nth_element(values, nth);
    return *nth;
}

/// The mean strengths of open and wall samples, separated by Otsu's method.
struct WallAndOpenIntensityLevels {
    double open = 0;
    double wall = 255;

    explicit WallAndOpenIntensityLevels(const cv::Mat1b& strengths) {
        cv::Mat1b wallMask;
        cv::threshold(strengths, wallMask, 0, 255, cv::THRESH_OTSU);
        open = cv::mean(strengths, ~wallMask)[0];
        wall = std::max(cv::mean(strengths, wallMask)[0], open + 25);
    }
    double normalizeStrength(double strength) const { return (strength - open) / (wall - open); }
    bool isWall(double strength) const { return normalizeStrength(strength) > 0.42; }
    bool isAmbiguous(double strength) const {
        return normalizeStrength(strength) > 0.3 && normalizeStrength(strength) < 0.54;
    }
};

cv::Vec2d computeChroma(const cv::Vec3b& color) {
    return {color[0] - (color[1] + color[2]) / 2.0, (color[1] - color[2]) * 0.866};
}

} // namespace

std::pair<SquareMazeBuilder, LatticeFitStatistics>
sampleWallsFromLikelihood(cv::Mat1b likelihood, const Lattice& lattice) {
    const int columnCount = lattice.columnCount();
    const int rowCount = lattice.rowCount();
    const cv::Size2d pitch = lattice.pitch();
    cv::Mat1b strengths(1, (columnCount + 1) * rowCount + columnCount * (rowCount + 1));
    const auto forEachEdge = [&](auto visit) {
        int index = 0;
        for (int row = 0; row <= rowCount; ++row) {
            for (int column = 0; column <= columnCount; ++column) {
                if (row < rowCount) {
                    visit(strengths(index++), column, row, true);
                }
                if (column < columnCount) {
                    visit(strengths(index++), column, row, false);
                }
            }
        }
    };
    const auto computeEdgeMidpoint = [&](int column, int row, bool isVertical) {
        return cv::Point2d(
            isVertical ? lattice.xs[column] : (lattice.xs[column] + lattice.xs[column + 1]) / 2,
            isVertical ? (lattice.ys[row] + lattice.ys[row + 1]) / 2 : lattice.ys[row]);
    };
    const auto measureStrengths = [&] {
        forEachEdge([&](uchar& strength, int column, int row, bool isVertical) {
            const cv::Point2d midpoint = computeEdgeMidpoint(column, row, isVertical);
            const cv::Range xs = computePixelRangeAroundCenter(
                midpoint.x, pitch.width * (isVertical ? 0.18 : 0.22), likelihood.cols);
            const cv::Range ys = computePixelRangeAroundCenter(
                midpoint.y, pitch.height * (isVertical ? 0.22 : 0.18), likelihood.rows);
            strength = measureMinWallLikelihoodOnEdge(likelihood, isVertical ? xs : ys,
                                                      isVertical ? ys : xs, isVertical);
        });
        return WallAndOpenIntensityLevels(strengths);
    };
    WallAndOpenIntensityLevels levels = measureStrengths();

    std::vector<double> thicknesses;
    std::vector<double> slopes;
    forEachEdge([&](uchar strength, int column, int row, bool isVertical) {
        if (levels.isWall(strength) && thicknesses.size() < 5000) {
            const cv::Point2d midpoint = computeEdgeMidpoint(column, row, isVertical);
            const double span = isVertical ? pitch.width : pitch.height;
            const cv::Range normalRange =
                computePixelRangeAroundCenter(isVertical ? midpoint.x : midpoint.y, span * 0.35,
                                              isVertical ? likelihood.cols : likelihood.rows);
            const cv::Range tangentRange =
                computePixelRangeAroundCenter(isVertical ? midpoint.y : midpoint.x, span * 0.22,
                                              isVertical ? likelihood.rows : likelihood.cols);
            const WallCrossSection first =
                measureWallCenterAndThickness(likelihood, normalRange, tangentRange.start,
                                              isVertical, (levels.open + strength) / 2);
            const WallCrossSection last =
                measureWallCenterAndThickness(likelihood, normalRange, tangentRange.end - 1,
                                              isVertical, (levels.open + strength) / 2);
            thicknesses.push_back(first.thickness);
            slopes.push_back(std::abs(first.center - last.center) / tangentRange.size());
        }
    });
    // If the walls are thick, blur to suppress pencil marks and noise.
    if (const int kernelSize = int(computeQuantile(thicknesses, 0.2) * 0.8); kernelSize >= 4) {
        cv::Mat1b blurred;
        cv::blur(likelihood, blurred, {kernelSize, kernelSize});
        likelihood = blurred;
        levels = measureStrengths();
    }

    SquareMazeBuilder walls(columnCount, rowCount);
    LatticeFitStatistics statistics{strengths.cols};
    statistics.wallThickness = computeQuantile(thicknesses, 0.5);
    statistics.slopeDeviation = computeQuantile(slopes, 0.6);
    forEachEdge([&](uchar strength, int column, int row, bool isVertical) {
        walls.wallBits().assign(isVertical ? walls.getWestEdgeId(column, row)
                                           : walls.getNorthEdgeId(column, row),
                                levels.isWall(strength));
        if (levels.isAmbiguous(strength)) {
            (isVertical ? statistics.ambiguousWestEdges : statistics.ambiguousNorthEdges)
                .push_back({column, row});
        }
    });
    for (int row = 0; row < rowCount; ++row) {
        for (int column = 0; column < columnCount; ++column) {
            const cv::Mat1b centerPixels = likelihood(
                computeCentralPixelRectOfCell(lattice, column, row, 0.12, likelihood.size()));
            statistics.filledCellCount += int(levels.normalizeStrength(*std::max_element(
                                                  centerPixels.begin(), centerPixels.end())) > 0.6);
        }
    }
    cv::Mat1b unexplainedMask = likelihood > (levels.open + levels.wall) / 2;
    const double foregroundPixelCount = cv::countNonZero(unexplainedMask);
    const double radius =
        computeQuantile(thicknesses, 0.7) / 2 + std::min(pitch.width, pitch.height) * 0.12;
    forEachEdge([&](uchar strength, int column, int row, bool isVertical) {
        if (levels.isWall(strength)) {
            const cv::Point2d midpoint = computeEdgeMidpoint(column, row, isVertical);
            unexplainedMask(
                computePixelRangeAroundCenter(
                    midpoint.y, radius + (isVertical ? pitch.height / 2 : 0), likelihood.rows),
                computePixelRangeAroundCenter(
                    midpoint.x, radius + (isVertical ? 0 : pitch.width / 2), likelihood.cols)) = 0;
        }
    });
    const cv::Rect gridRect(cv::Point2d(lattice.xs.front(), lattice.ys.front()),
                            cv::Point2d(lattice.xs.back(), lattice.ys.back()));
    statistics.unexplainedFraction =
        cv::countNonZero(unexplainedMask(gridRect & cv::Rect({}, likelihood.size()))) /
        std::max(foregroundPixelCount, 1.0);
    return {std::move(walls), std::move(statistics)};
}

std::pair<TileMap, LatticeFitStatistics> sampleTileMapFromLikelihood(const cv::Mat1b& likelihood,
                                                                     const Lattice& lattice) {
    cv::Mat1b means(lattice.rowCount(), lattice.columnCount());
    cv::Mat1b standardDeviations(means.size());
    for (int row = 0; row < means.rows; ++row) {
        for (int column = 0; column < means.cols; ++column) {
            cv::Scalar mean;
            cv::Scalar standardDeviation;
            cv::meanStdDev(likelihood(computeCentralPixelRectOfCell(lattice, column, row, 0.27,
                                                                    likelihood.size())),
                           mean, standardDeviation);
            means(row, column) = uchar(mean[0]);
            standardDeviations(row, column) = uchar(standardDeviation[0]);
        }
    }
    const WallAndOpenIntensityLevels levels(means);
    TileMap map(means.cols, means.rows);
    LatticeFitStatistics statistics{int64_t(means.total())};
    for (int row = 0; row < means.rows; ++row) {
        for (int column = 0; column < means.cols; ++column) {
            if (levels.isWall(means(row, column))) {
                map.setSolid(column, row);
            }
            if (levels.isAmbiguous(means(row, column)) ||
                standardDeviations(row, column) > 0.27 * (levels.wall - levels.open)) {
                statistics.ambiguousWestEdges.push_back({column, row});
            }
        }
    }
    // Identical adjacent rows or columns indicate that the lattice is too fine.
    const auto computeDuplicateRowFraction = [&](const cv::Mat1b& solid) {
        int duplicateRowCount = 0;
        for (int row = 1; row < solid.rows; ++row) {
            duplicateRowCount += int(cv::countNonZero(solid.row(row) != solid.row(row - 1)) == 0);
        }
        return double(duplicateRowCount) / solid.rows;
    };
    const cv::Mat1b solid = means > (levels.open + levels.wall) / 2;
    statistics.unexplainedFraction =
        std::max(0.0, computeDuplicateRowFraction(solid) + computeDuplicateRowFraction(solid.t()) -
                          0.2) /
        2;
    return {std::move(map), std::move(statistics)};
}

MarkedEndpointCells detectEndpointMarkersByColor(const cv::Mat3b& colors, const Lattice& lattice,
                                                 const std::function<bool(int, int)>& isOpen) {
    const auto forEachCell = [&](double fraction, auto visit) {
        for (int row = 0; row < lattice.rowCount(); ++row) {
            for (int column = 0; column < lattice.columnCount(); ++column) {
                if (isOpen(column, row)) {
                    visit(CellCoordinates{column, row},
                          colors(computeCentralPixelRectOfCell(lattice, column, row, fraction,
                                                               colors.size())));
                }
            }
        }
    };
    // Estimate the background color so that it is not detected as a marker.
    std::array<std::vector<double>, 3> backgroundSamples;
    forEachCell(0, [&](CellCoordinates, const cv::Mat3b& centerPixels) {
        backgroundSamples[0].push_back(computeChroma(centerPixels(0))[0]);
        backgroundSamples[1].push_back(computeChroma(centerPixels(0))[1]);
        backgroundSamples[2].push_back(centerPixels(0)[1]);
    });
    const cv::Vec2d backgroundChroma(computeQuantile(backgroundSamples[0], 0.5),
                                     computeQuantile(backgroundSamples[1], 0.5));
    const double backgroundLightness = computeQuantile(backgroundSamples[2], 0.5);
    std::vector<ColoredCellMarker> colorMarkers;
    std::vector<CellCoordinates> grayBlobCells;
    forEachCell(0.2, [&](CellCoordinates coordinates, const cv::Mat3b& centerPixels) {
        cv::Vec2d sum;
        size_t coloredCount = 0;
        size_t grayCount = 0;
        for (const cv::Vec3b& color : centerPixels) {
            if (const cv::Vec2d chroma = computeChroma(color);
                cv::norm(chroma - backgroundChroma) > 70 && cv::norm(chroma) > 60) {
                sum += chroma;
                ++coloredCount;
            }
            grayCount += size_t(std::abs(color[1] - backgroundLightness) > 90);
        }
        if (coloredCount * 8 > centerPixels.total()) {
            colorMarkers.push_back({coordinates, std::atan2(sum[1], sum[0]) * 360 / twoPi,
                                    double(coloredCount) / double(centerPixels.total())});
        } else if (grayCount * 5 > centerPixels.total()) {
            grayBlobCells.push_back(coordinates);
        }
    });
    MarkedEndpointCells markers = classifyMarkersAsEndpointsByHue(colorMarkers);
    markers.hints =
        markers.hints.empty() && grayBlobCells.size() <= 2 ? grayBlobCells : markers.hints;
    return markers;
}

std::optional<CellCoordinates> findCellOccludedInPhoto(const cv::Mat3b& colors,
                                                       const Lattice& lattice,
                                                       const SquareMazeBuilder& walls) {
    std::array<std::vector<double>, 3> backgroundSamples;
    for (int step = 0; step < 200; ++step) {
        const cv::Vec3b color = colors(
            computeCentralPixelRectOfCell(lattice, step * 7 % lattice.columnCount(),
                                          step * lattice.rowCount() / 200, 0, colors.size()))(0);
        for (int channel = 0; channel < 3; ++channel) {
            backgroundSamples[channel].push_back(color[channel]);
        }
    }
    const cv::Vec2d backgroundChroma = computeChroma(cv::Vec3d(
        computeQuantile(backgroundSamples[0], 0.5), computeQuantile(backgroundSamples[1], 0.5),
        computeQuantile(backgroundSamples[2], 0.5)));
    for (int row = 1; row < lattice.rowCount(); ++row) {
        for (int column = 1; column < lattice.columnCount(); ++column) {
            if (walls.isIsolatedVertex(column, row) &&
                cv::norm(
                    computeChroma(colors(
                        computePixelRangeAroundCenter(lattice.ys[row], 0, colors.rows).start,
                        computePixelRangeAroundCenter(lattice.xs[column], 0, colors.cols).start)) -
                    backgroundChroma) > 35) {
                return CellCoordinates{column, row};
            }
        }
    }
    return std::nullopt;
}

} // namespace mazewright
