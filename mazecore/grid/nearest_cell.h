#pragma once

#include "mazecore/grid/grid.h"

#include <functional>

namespace mazewright {

/// The cell nearest to `point` that satisfies `predicate`, on the floor whose first grid position
/// is `floorOffset`. Returns the floor's first cell if none does.
CellId findNearestMatchingCell(const Grid& grid, CellId floorOffset, Point point,
                               const std::function<bool(CellId)>& predicate);

} // namespace mazewright
