#include "mazecore/import/tile_map.h"

#include <algorithm>

namespace mazewright {

namespace {

constexpr uint64_t evenTileMask = SquareGridGraph::westEdgeMask;

} // namespace

TileMap::TileMap(int64_t width, int64_t height)
    : width_(int(width)), height_(int(height)), wordsPerRow_((width + 63) / 64) {
    makeTiling("square", std::max<int64_t>(width / 2, 1), std::max<int64_t>(height / 2, 1));
    words_.resize(wordsPerRow_ * height);
}

void TileMap::invert() {
    std::ranges::transform(words_, words_.begin(), std::bit_not());
}

uint64_t TileMap::computeInBoundsMaskForWord(size_t wordIndex) const {
    return wordIndex + 1 < wordsPerRow_ ? ~uint64_t{0}
                                        : ~uint64_t{0} >> (64 * wordsPerRow_ - width_);
}

bool TileMap::hasPostAndCellPattern() const {
    if (width_ % 2 == 0 || height_ % 2 == 0 || width_ < 3 || height_ < 3) {
        return false;
    }
    for (int y = 0; y < height_; ++y) {
        for (size_t wordIndex = 0; wordIndex < wordsPerRow_; ++wordIndex) {
            const uint64_t mismatchedBits =
                y % 2 == 0 ? ~row(y)[wordIndex] & evenTileMask : row(y)[wordIndex] & ~evenTileMask;
            if ((mismatchedBits & computeInBoundsMaskForWord(wordIndex)) != 0) {
                return false;
            }
        }
    }
    return true;
}

double TileMap::computeSolidBorderFraction() const {
    int64_t solidCount = 0;
    for (int x = 0; x < width_; ++x) {
        solidCount += int(isSolid(x, 0)) + int(isSolid(x, height_ - 1));
    }
    for (int y = 0; y < height_; ++y) {
        solidCount += int(isSolid(0, y)) + int(isSolid(width_ - 1, y));
    }
    return double(solidCount) / (2.0 * (width_ + height_));
}

ImportResult TileMap::toMaze(MarkedEndpointCells markers) const {
    return hasPostAndCellPattern() ? toMazeWithOddTilesAsCells(std::move(markers))
                                   : toCellPerTileMaze(markers);
}

/// A row of wall bits interleaves the even tiles of map row y + 1 (west walls) and the odd tiles of
/// map row y (north walls).
ImportResult TileMap::toMazeWithOddTilesAsCells(MarkedEndpointCells markers) const {
    SquareMazeBuilder walls(width_ / 2, height_ / 2);
    const auto wallWords = walls.wallBits().words();
    for (int y = 0; y < height_; y += 2) {
        for (size_t wordIndex = 0; wordIndex < wordsPerRow_; ++wordIndex) {
            const uint64_t westBits = y + 1 < height_ ? row(y + 1)[wordIndex] & evenTileMask : 0;
            const uint64_t bits = (westBits | (row(y)[wordIndex] & ~evenTileMask)) &
                                  computeInBoundsMaskForWord(wordIndex);
            const size_t firstBit = walls.getWestEdgeId(0, y / 2) + 64 * wordIndex;
            wallWords[firstBit / 64] |= bits << (firstBit % 64);
            if (const uint64_t carryBits = bits >> 1 >> (63 - firstBit % 64); carryBits != 0) {
                wallWords[firstBit / 64 + 1] |= carryBits;
            }
        }
    }
    for (auto* coordinateList :
         {&markers.starts, &markers.exits, &markers.unclassified, &markers.hints}) {
        for (CellCoordinates& coordinates : *coordinateList) {
            coordinates = {std::min(coordinates.column, width_ - 2) / 2,
                           std::min(coordinates.row, height_ - 2) / 2};
        }
    }
    return walls.buildMaze(markers);
}

ImportResult TileMap::toCellPerTileMaze(const MarkedEndpointCells& markers) const {
    SquareMazeBuilder walls(width_, height_);
    BitSet mask(walls.tiling()->cellIdCount());
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (!isSolid(x, y)) {
                mask.set(walls.cellIdAt(x, y));
                continue;
            }
            for (const EdgeId edge : {walls.getWestEdgeId(x, y), walls.getWestEdgeId(x + 1, y),
                                      walls.getNorthEdgeId(x, y), walls.getNorthEdgeId(x, y + 1)}) {
                walls.wallBits().set(edge);
            }
        }
    }
    if (mask.count() == 0) {
        throw Error(translateNoop("core", "Every tile of the map is a wall."));
    }
    ImportResult importResult = walls.buildMaze(markers, std::move(mask));
    // Close the border except at the endpoints, so that a map without a border gets one.
    Maze& maze = importResult.maze;
    const auto closeBorderEdge = [&](int x, int y, EdgeId edge) {
        if (!isSolid(x, y) && !maze.endpoints().contains(walls.cellIdAt(x, y))) {
            maze.setWall(edge, true);
        }
    };
    for (int x = 0; x < width_; ++x) {
        closeBorderEdge(x, 0, walls.getNorthEdgeId(x, 0));
        closeBorderEdge(x, height_ - 1, walls.getNorthEdgeId(x, height_));
    }
    for (int y = 0; y < height_; ++y) {
        closeBorderEdge(0, y, walls.getWestEdgeId(0, y));
        closeBorderEdge(width_ - 1, y, walls.getWestEdgeId(width_, y));
    }
    return importResult;
}

} // namespace mazewright
