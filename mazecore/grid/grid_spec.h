#pragma once

#include "mazecore/grid/mask_shape.h"

namespace mazewright {

/// The source of a mask. It is rasterized for each grid, so it adapts to size changes.
struct MaskSource {
    enum class Type { None, Outline, Text, Image, Grid };

    static MaskSource fromShapePresetName(const std::string& name);
    /// The cells of `grid`; `Type::None` if it has no mask.
    static MaskSource fromGrid(const GridPtr& grid);
    /// Calls `loadMaskShape` now, and caches its result for later calls.
    void loadAndCacheMaskShape();

    Type type = Type::None;
    std::string value{}; ///< The outline's name, the text, or the image's path.
    std::function<MaskShape()>
        loadMaskShape{}; ///< May be slow, and may throw. Empty for `Type::None`.
    GridPtr grid{};
};

/// The description of a grid that the command line, the editor, books and samples share.
struct GridSpec {
    static GridSpec fromGrid(const GridPtr& grid);

    /// Throws if the name or the size is invalid. Takes constant time for a periodic tiling.
    TilingPtr createTiling() const { return makeTiling(tiling, columnCount, rowCount); }
    GridPtr createGrid(const Progress& progress = {}) const;

    std::string tiling = "square";
    int64_t columnCount = 20; ///< Unused unless the tiling `hasColumnCount`.
    int64_t rowCount = 20;
    int floorCount = 1;
    MaskSource mask{};
};

} // namespace mazewright
