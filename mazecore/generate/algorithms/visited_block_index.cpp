#include "mazecore/generate/algorithms/visited_block_index.h"

namespace mazewright {

VisitedBlockIndex::VisitedBlockIndex(const Tiling& tiling) : stride_(tiling.columnCount() + 2) {
    for (int shift = 3; BlockLevel& level : levels_) {
        const uint32_t columnCount = (tiling.columnCount() >> shift) + 3;
        const size_t blockCount = size_t{columnCount} * ((tiling.rowCount() >> shift) + 3);
        // A block clipped by the border has fewer cells, so its count never reaches 0.
        level = {shift, columnCount, std::vector<uint16_t>(blockCount, uint16_t(1 << (2 * shift))),
                 std::vector<uint8_t>(blockCount, 9)};
        shift += 2;
    }
}

void VisitedBlockIndex::markVisited(CellId cell) {
    for (BlockLevel& level : levels_) {
        const size_t block = level.getBlockIndexAt(cell % stride_ - 1, cell / stride_ - 1);
        if (--level.unvisitedCellCounts[block] == 0) {
            for (const size_t middle :
                 {block - level.columnCount, block, block + level.columnCount}) {
                std::for_each_n(&level.incompleteBlockCounts[middle - 1], 3,
                                [](uint8_t& count) { --count; });
            }
        }
    }
}

} // namespace mazewright
