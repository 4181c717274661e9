#pragma once

#include "mazecore/import/image/outline.h"

namespace mazewright {

/// Maps a quadrilateral of an image to an axis-aligned rectangle.
class PerspectiveRectifier {
public:
    explicit PerspectiveRectifier(const Quad& quad);

    /// In the result, the quadrilateral fills `innerRect()`, surrounded by a margin.
    cv::Mat rectifyImage(const cv::Mat& image) const;
    cv::Rect innerRect() const { return {margin_, margin_, size_.width, size_.height}; }
    cv::Point2f mapToImage(cv::Point2f point) const;

private:
    cv::Size size_;
    int margin_;
    cv::Matx33d homography_;
};

/// Grid line positions in a rectified image. Integer coordinates are pixel boundaries.
struct Lattice {
    std::vector<double> xs;
    std::vector<double> ys;

    int columnCount() const { return int(xs.size()) - 1; }
    int rowCount() const { return int(ys.size()) - 1; }
    Lattice extractSublattice(const cv::Rect& cells) const {
        return {{xs.begin() + cells.x, xs.begin() + cells.br().x + 1},
                {ys.begin() + cells.y, ys.begin() + cells.br().y + 1}};
    }
    cv::Size2d pitch() const {
        return {(xs.back() - xs.front()) / columnCount(), (ys.back() - ys.front()) / rowCount()};
    }
};

/// Returns candidate lattices whose lines follow the walls, most likely first.
std::vector<Lattice> detectWallLattices(const cv::Mat1b& likelihood, const cv::Rect& innerRect);
/// Returns candidate lattices whose lines follow the tile boundaries, most likely first.
std::vector<Lattice> detectTileLattices(const cv::Mat1b& likelihood, const cv::Rect& innerRect);
Lattice makeUniformLattice(const cv::Rect& innerRect, int columnCount, int rowCount);

} // namespace mazewright
