#pragma once

#include "mazecore/base/random.h"
#include "mazecore/grid/grid.h"

namespace mazewright {

/// Multi-level index of the fully visited blocks of an unconstrained square grid. Inside them, many
/// random walk steps can be sampled at once with the same distribution as single steps.
class VisitedBlockIndex {
public:
    explicit VisitedBlockIndex(const Tiling& tiling);

    void markVisited(CellId cell);

    /// Returns the position after the skipped steps: `cell` if an unvisited cell or the border is
    /// near.
    CellId skipRandomWalkSteps(CellId cell, Random& random) const {
        const uint32_t y = cell / stride_ - 1;
        const uint32_t x = cell % stride_ - 1;
        int stepCount = 0;
        for (const BlockLevel& level : levels_) {
            if (level.incompleteBlockCounts[level.getBlockIndexAt(x, y)] != 0) {
                break;
            }
            stepCount = 1 << level.shift;
        }
        // A square-lattice walk decomposes into two independent 1D walks along the diagonals.
        int diagonalSteps = 0;
        int antidiagonalSteps = 0;
        for (int remainingCount = stepCount; remainingCount > 0; remainingCount -= 32) {
            const uint64_t randomBits = random.nextUint64();
            const uint32_t bitMask = UINT32_MAX >> (32 - std::min(remainingCount, 32));
            diagonalSteps += std::popcount(uint32_t(randomBits) & bitMask);
            antidiagonalSteps += std::popcount(uint32_t(randomBits >> 32) & bitMask);
        }
        return cell + (diagonalSteps + antidiagonalSteps - stepCount) +
               (diagonalSteps - antidiagonalSteps) * stride_;
    }

private:
    /// Square blocks of side `1 << shift`, padded with a ring of blocks that are never complete.
    struct BlockLevel {
        int shift;
        uint32_t columnCount;
        std::vector<uint16_t> unvisitedCellCounts;
        std::vector<uint8_t>
            incompleteBlockCounts; ///< Blocks with unvisited cells in each 3×3 neighborhood.

        size_t getBlockIndexAt(uint32_t x, uint32_t y) const {
            return size_t((y >> shift) + 1) * columnCount + (x >> shift) + 1;
        }
    };

    uint32_t stride_;
    std::array<BlockLevel, 3> levels_;
};

} // namespace mazewright
