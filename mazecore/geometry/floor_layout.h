#pragma once

#include "mazecore/grid/grid.h"

namespace mazewright {

/// Side-by-side layout of a maze's floors, used by the 2D view and exported images.
class FloorLayout {
public:
    explicit FloorLayout(const Grid& grid);

    /// The translation from the coordinates of `floor` to layout coordinates.
    Point floorOffset(int floor) const;
    Rect floorBounds(int floor) const { return tilingBounds_.translated(floorOffset(floor)); }
    /// Includes the floor labels if there is more than one floor.
    Rect bounds() const;
    int findNearestFloor(Point point) const;
    /// The height of the strip above each floor that holds its label.
    double labelHeight() const { return labelHeight_; }

private:
    Rect tilingBounds_;
    int floorCount_;
    int columnCount_ = 1;
    double labelHeight_ = 0;
    Point pitch_;
};

} // namespace mazewright
