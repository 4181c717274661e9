#include "mazecore/import/image/lattice.h"

#include <algorithm>
#include <set>

#include <opencv2/imgproc.hpp>

namespace mazewright {

namespace {

using ProjectionProfile = std::vector<float>;

/// Returns the mean of each column (`isAlongX`) or row, averaged over the extent of `innerRect`.
/// The profile includes the margins.
ProjectionProfile computeProjectionProfile(const cv::Mat1b& image, const cv::Rect& innerRect,
                                           bool isAlongX) {
    cv::Mat1f means;
    cv::reduce(isAlongX ? image.rowRange(innerRect.y, innerRect.br().y)
                        : image.colRange(innerRect.x, innerRect.br().x),
               means, isAlongX ? 0 : 1, cv::REDUCE_AVG, CV_32F);
    return {means.begin(), means.end()};
}

/// Returns candidate cell counts: 2 to 14, and those near the 8 strongest DFT peaks of `profile`.
std::set<int> listCandidateCellCountsFromSpectrum(const ProjectionProfile& profile, int first,
                                                  int length) {
    constexpr int oversampling = 4;
    const int size = cv::getOptimalDFTSize(oversampling * length);
    cv::Mat1f padded = cv::Mat1f::zeros(1, size);
    std::copy_n(profile.begin() + first, length, padded.begin());
    padded.colRange(0, length) -= cv::mean(padded.colRange(0, length));
    cv::Mat2f spectrum;
    cv::dft(padded, spectrum, cv::DFT_COMPLEX_OUTPUT);
    std::vector<std::pair<double, int>> peaks;
    for (int bin = 8 * oversampling; bin < size / 2; ++bin) {
        const double power = cv::norm(spectrum(bin));
        if (power > cv::norm(spectrum(bin - 1)) && power >= cv::norm(spectrum(bin + 1))) {
            peaks.emplace_back(-power, cvRound(double(bin) * length / size));
        }
    }
    std::ranges::sort(peaks);
    peaks.resize(std::min<size_t>(peaks.size(), 8));
    std::set<int> counts{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
    for (const auto& [power, count] : peaks) {
        counts.insert({count - 2, count - 1, count, count + 1, (count + 1) / 2, (count + 1) / 3});
    }
    std::erase_if(counts, [&](int count) { return count < 2 || count * 2 > length; });
    return counts;
}

struct PeriodicGridLineFit {
    double first = 0;
    double last = 0;
    int cellCount = 0;
    double contrast = 0;

    double pitch() const { return (last - first) / cellCount; }
    double positionAt(double index) const { return first + index * pitch(); }
};

/// Searches the positions of the first and last of `count` + 1 evenly spaced lines for the maximum
/// contrast between lines and midpoints. The contrast excludes the border lines, which would favor
/// a low `count`.
PeriodicGridLineFit findBestEvenlySpacedGridLines(const ProjectionProfile& profile, int first,
                                                  int length, int count) {
    const double pitch = double(length) / count;
    ProjectionProfile peaks;
    cv::dilate(profile, peaks, cv::Mat1b::ones(1, int(pitch / 14) * 2 + 1));
    const auto samplePeaks = [&](double position) {
        return peaks[std::clamp(int(position), 0, int(peaks.size()) - 1)];
    };
    PeriodicGridLineFit best;
    double bestScore = 0;
    for (int left = -2; left <= 6; ++left) {
        for (int right = -2; right <= 6; ++right) {
            PeriodicGridLineFit fit{first + left * pitch / 12, first + length - right * pitch / 12,
                                    count};
            for (int line = 1; line < count; ++line) {
                fit.contrast += (samplePeaks(fit.positionAt(line)) -
                                 std::max(samplePeaks(fit.positionAt(line - 0.5)),
                                          samplePeaks(fit.positionAt(line + 0.5)))) /
                                double(count - 1);
            }
            const double score = fit.contrast * (1 - 0.01 * std::abs(left - right)) +
                                 (samplePeaks(fit.first) + samplePeaks(fit.last)) * 0.02;
            if (score > bestScore) {
                best = fit;
                bestScore = score;
            }
        }
    }
    return best;
}

/// Moves each line of `fit` to the centroid of the nearby ridge in `profile`, which compensates for
/// page curvature.
std::vector<double> snapGridLinesToProfilePeaks(const PeriodicGridLineFit& fit,
                                                const ProjectionProfile& profile) {
    std::vector<double> lines;
    const double searchRadius = fit.pitch() * 0.4;
    for (int line = 0; line <= fit.cellCount; ++line) {
        const auto toClampedIndex = [&](double position) {
            return std::clamp(int(position), 0, int(profile.size()) - 1);
        };
        const int from = toClampedIndex(fit.positionAt(line) - searchRadius);
        const int to = toClampedIndex(fit.positionAt(line) + searchRadius);
        const auto [low, high] = std::minmax_element(&profile[from], &profile[to] + 1);
        double weight = 0;
        double moment = 0;
        for (int position = from; position <= to; ++position) {
            const double excess = std::max(0.0F, profile[position] - (*low + *high) / 2);
            weight += excess;
            moment += excess * (position + 0.5);
        }
        const bool hasDistinctRidge = *high - *low > fit.contrast * 0.3 && weight > 0;
        lines.push_back(hasDistinctRidge ? moment / weight : fit.positionAt(line));
    }
    return lines;
}

/// Returns up to 4 candidate sets of line positions, most likely first.
std::vector<std::vector<double>> detectGridLineCandidates(const ProjectionProfile& profile,
                                                          int first, int length) {
    std::vector<PeriodicGridLineFit> fits;
    double maxContrast = 0;
    for (const int count : listCandidateCellCountsFromSpectrum(profile, first, length)) {
        const PeriodicGridLineFit& fit =
            fits.emplace_back(findBestEvenlySpacedGridLines(profile, first, length, count));
        // Discount fits with a low `count`, whose contrast may be high by chance.
        maxContrast = std::max(maxContrast, fit.contrast * (1 - 0.7 / count));
    }
    // A fit with a third of the lines scores as well as the correct one, so select the smallest
    // pitch with sufficient contrast.
    PeriodicGridLineFit best;
    for (const PeriodicGridLineFit& fit : fits) {
        // At equal pitch, the fit with more lines extends closer to the border.
        const double ratio = best.cellCount == 0 ? 0 : fit.pitch() / best.pitch();
        const bool isFiner = ratio < 0.7 || (fit.cellCount < 15 && std::abs(ratio - 1) < 0.03);
        if (fit.contrast > maxContrast * 0.68 && (isFiner || fit.contrast > best.contrast * 0.95)) {
            best = fit;
        }
    }
    if (best.cellCount == 0) {
        return {};
    }
    std::vector<std::vector<double>> lines{snapGridLinesToProfilePeaks(best, profile)};
    std::ranges::sort(fits, std::greater(), [](const PeriodicGridLineFit& fit) {
        return fit.contrast * (1 - 1.0 / fit.cellCount);
    });
    for (const PeriodicGridLineFit& fit : fits) {
        if (fit.cellCount != best.cellCount && fit.contrast > maxContrast * 0.4 &&
            lines.size() < 4) {
            lines.push_back(snapGridLinesToProfilePeaks(fit, profile));
        }
    }
    return lines;
}

/// Returns the lattice of the most likely lines on both axes, followed by other combinations with
/// nearly square cells.
std::vector<Lattice> buildCandidateLattices(const ProjectionProfile& xProfile,
                                            const ProjectionProfile& yProfile,
                                            const cv::Rect& innerRect) {
    std::vector<Lattice> lattices;
    const auto candidateYs = detectGridLineCandidates(yProfile, innerRect.y, innerRect.height);
    for (const auto& xs : detectGridLineCandidates(xProfile, innerRect.x, innerRect.width)) {
        for (const auto& ys : candidateYs) {
            const Lattice lattice{xs, ys};
            if (lattices.empty() || std::abs(std::log(lattice.pitch().aspectRatio())) < 0.2) {
                lattices.push_back(lattice);
            }
        }
    }
    return lattices;
}

} // namespace

PerspectiveRectifier::PerspectiveRectifier(const Quad& quad)
    : size_(
          std::max(2, cvRound(std::max(cv::norm(quad[1] - quad[0]), cv::norm(quad[2] - quad[3])))),
          std::max(2, cvRound(std::max(cv::norm(quad[3] - quad[0]), cv::norm(quad[2] - quad[1]))))),
      margin_(std::min(40, 4 + std::max(size_.width, size_.height) / 30)),
      homography_(cv::getPerspectiveTransform(convertRectToQuad(innerRect()).data(), quad.data())) {
}

cv::Mat PerspectiveRectifier::rectifyImage(const cv::Mat& image) const {
    const auto makeTranslation = [](double offset) {
        return cv::Matx33d(1, 0, offset, 0, 1, offset, 0, 0, 1);
    };
    cv::Mat rectified;
    cv::warpPerspective(
        image, rectified, makeTranslation(-0.5) * homography_ * makeTranslation(0.5),
        size_ + cv::Size(2 * margin_, 2 * margin_), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
    return rectified;
}

cv::Point2f PerspectiveRectifier::mapToImage(cv::Point2f point) const {
    const cv::Vec3d mapped = homography_ * cv::Vec3d(point.x, point.y, 1);
    return {float(mapped[0] / mapped[2]), float(mapped[1] / mapped[2])};
}

std::vector<Lattice> detectWallLattices(const cv::Mat1b& likelihood, const cv::Rect& innerRect) {
    return buildCandidateLattices(computeProjectionProfile(likelihood, innerRect, true),
                                  computeProjectionProfile(likelihood, innerRect, false),
                                  innerRect);
}

std::vector<Lattice> detectTileLattices(const cv::Mat1b& likelihood, const cv::Rect& innerRect) {
    const auto computeGradientProfile = [&](bool isAlongX) {
        cv::Mat1b gradient;
        cv::morphologyEx(likelihood, gradient, cv::MORPH_GRADIENT,
                         isAlongX ? cv::Mat1b::ones(1, 2) : cv::Mat1b::ones(2, 1));
        return computeProjectionProfile(gradient, innerRect, isAlongX);
    };
    return buildCandidateLattices(computeGradientProfile(true), computeGradientProfile(false),
                                  innerRect);
}

Lattice makeUniformLattice(const cv::Rect& innerRect, int columnCount, int rowCount) {
    const auto makeUniformLines = [](int first, double length, int count) {
        std::vector<double> lines(count + 1);
        for (int line = 0; line <= count; ++line) {
            lines[line] = first + length * line / count;
        }
        return lines;
    };
    return {makeUniformLines(innerRect.x, innerRect.width, columnCount),
            makeUniformLines(innerRect.y, innerRect.height, rowCount)};
}

} // namespace mazewright
