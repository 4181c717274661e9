#pragma once

#include "mazecore/import/import_result.h"

namespace mazewright {

/// A maze stored as a bitmap of tiles, each solid or open.
class TileMap {
public:
    /// Throws `Error` if `width` and `height` exceed the maze size limit.
    TileMap(int64_t width, int64_t height);

    int width() const { return width_; }
    int height() const { return height_; }
    bool isSolid(int x, int y) const { return ((row(y)[x / 64] >> (x % 64)) & 1) != 0; }
    void setSolid(int x, int y) { row(y)[x / 64] |= uint64_t{1} << (x % 64); }
    /// One bit per tile, from the left; 1 is solid. Bits at `width()` and above are ignored.
    std::span<uint64_t> row(int y) { return {&words_[y * wordsPerRow_], wordsPerRow_}; }
    std::span<const uint64_t> row(int y) const { return {&words_[y * wordsPerRow_], wordsPerRow_}; }
    void invert();

    /// Whether both dimensions are odd and at least 3, every (even, even) tile is solid and every
    /// (odd, odd) tile is open.
    bool hasPostAndCellPattern() const;
    double computeSolidBorderFraction() const;
    /// If `hasPostAndCellPattern()`, each (odd, odd) tile becomes a cell; otherwise each open tile
    /// does. `markers` are in tile coordinates.
    ImportResult toMaze(MarkedEndpointCells markers = {}) const;

private:
    uint64_t computeInBoundsMaskForWord(size_t wordIndex) const;
    ImportResult toMazeWithOddTilesAsCells(MarkedEndpointCells markers) const;
    ImportResult toCellPerTileMaze(const MarkedEndpointCells& markers) const;

    int width_;
    int height_;
    size_t wordsPerRow_;
    std::vector<uint64_t> words_;
};

} // namespace mazewright
