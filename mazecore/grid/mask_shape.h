#pragma once

#include "mazecore/grid/grid.h"

#include <functional>

namespace mazewright {

/// A resolution-independent shape that can be rasterized to a mask for any tiling.
struct MaskShape {
    double aspectRatio = 1; ///< Width divided by height.
    /// Whether a point of the unit square is inside the shape. `cellSize` is the cell size as a
    /// fraction of the shape's height.
    std::function<bool(Point, double cellSize)> containsPoint;
};

struct MaskShapePreset {
    static constexpr const char* parameterName = "outline";

    const char* name;
    const char* title;
    MaskShape (*createMaskShape)();
};

std::span<const MaskShapePreset> getMaskShapePresets();

/// The shape covered by the cells of `grid`, for transferring a mask to another size or tiling.
MaskShape createMaskShapeFromGridMask(const GridPtr& grid);

/// The mask of the cells inside `mask shape`, scaled uniformly to the largest size that fits
/// `tiling`.
BitSet rasterizeMaskShape(const Tiling& tiling, const MaskShape& maskShape,
                          const Progress& progress = {});

/// The column and row counts that match the aspect ratio of `mask shape`, with `shortSideCellCount`
/// cells along the shorter side.
std::pair<int, int> computeGridSizeForMaskAspect(const TilingKind& kind, const MaskShape& maskShape,
                                                 int shortSideCellCount);

} // namespace mazewright
