#pragma once

#include "mazecore/geometry/scene.h"

namespace mazewright {

/// A flat square maze as (2W+1)×(2H+1) blocks, with walls as wide as passages.
class BlockMap {
public:
    enum Kind : uint8_t { Passage, Wall, Start, Exit, Solution, Outside };

    explicit BlockMap(const Scene& scene);

    int width() const { return 2 * maze_.grid().tiling().columnCount() + 1; }
    int height() const { return 2 * maze_.grid().tiling().rowCount() + 1; }
    std::vector<Kind> computeBlockKindsInRow(int y) const;
    /// The column and row of a cell's own block.
    CellCoordinates getBlockCoordinatesOfCell(CellId cell) const;

private:
    const Maze& maze_;
    BitSet routeCells_;
    BitSet routeEdges_;
};

} // namespace mazewright
