#include "mazecore/grid/grid_spec.h"

#include "mazecore/base/name_lookup.h"

namespace mazewright {

MaskSource MaskSource::fromShapePresetName(const std::string& name) {
    return name.empty() ? MaskSource()
                        : MaskSource{Type::Outline, name, [name] {
                                         return findEntryByNameOrThrow(getMaskShapePresets(), name)
                                             .createMaskShape();
                                     }};
}

MaskSource MaskSource::fromGrid(const GridPtr& grid) {
    return grid->mask().empty()
               ? MaskSource()
               : MaskSource{
                     Type::Grid, {}, [grid] { return createMaskShapeFromGridMask(grid); }, grid};
}

void MaskSource::loadAndCacheMaskShape() {
    if (loadMaskShape) {
        loadMaskShape = [maskShape = loadMaskShape()] { return maskShape; };
    }
}

GridSpec GridSpec::fromGrid(const GridPtr& grid) {
    const Tiling& source = grid->tiling();
    return {source.kind().name, source.columnCount(), source.rowCount(), grid->floorCount(),
            MaskSource::fromGrid(grid)};
}

GridPtr GridSpec::createGrid(const Progress& progress) const {
    const TilingPtr newTiling = createTiling();
    // Create the unmasked grid first, so that a size over the limit throws before rasterization.
    GridPtr unmasked = makeGrid(newTiling, floorCount);
    if (mask.type == MaskSource::Type::None) {
        return unmasked;
    }
    const bool reusesMask = mask.grid && mask.grid->tiling().hasSameKindAndSize(*newTiling);
    return makeGrid(
        newTiling, floorCount,
        reusesMask ? mask.grid->mask()
                   : rasterizeMaskShape(*newTiling, mask.loadMaskShape(), progress.subrange(0, 0)));
}

} // namespace mazewright
