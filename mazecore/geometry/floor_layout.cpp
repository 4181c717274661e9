#include "mazecore/geometry/floor_layout.h"

namespace mazewright {

FloorLayout::FloorLayout(const Grid& grid)
    : tilingBounds_(grid.tiling().bounds()), floorCount_(grid.floorCount()) {
    if (floorCount_ > 1) {
        columnCount_ = int(std::ceil(std::sqrt(floorCount_)));
        labelHeight_ = std::ceil(std::max(tilingBounds_.width(), tilingBounds_.height()) / 12);
    }
    pitch_ = {std::ceil(tilingBounds_.width()) + labelHeight_ + 1,
              std::ceil(tilingBounds_.height()) + 2 * labelHeight_};
}

Point FloorLayout::floorOffset(int floor) const {
    const int row = floor / columnCount_;
    return {floor % columnCount_ * pitch_.x, row * pitch_.y};
}

Rect FloorLayout::bounds() const {
    Rect totalBounds =
        tilingBounds_.united(floorBounds(columnCount_ - 1)).united(floorBounds(floorCount_ - 1));
    totalBounds.top -= labelHeight_;
    return totalBounds;
}

int FloorLayout::findNearestFloor(Point point) const {
    int best = 0;
    for (int floor = 1; floor < floorCount_; ++floor) {
        if ((floorBounds(floor).center() - point).length() <
            (floorBounds(best).center() - point).length()) {
            best = floor;
        }
    }
    return best;
}

} // namespace mazewright
