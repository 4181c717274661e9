#include "mazecore/import/image/shape.h"

namespace mazewright {

/// Flood-fills isolated vertices from the grid boundary. The cells around them are outside, because
/// every vertex of a passage touches a wall.
BitSet computeShapeMaskFromWalls(const SquareMazeBuilder& walls) {
    const int columnCount = walls.columnCount();
    const int rowCount = walls.rowCount();

    BitSet mask = createAllCellsMask(*walls.tiling());
    BitSet visited(mask.size());
    std::vector<CellCoordinates> pendingVertices;
    int interiorVertexCount = 0;
    const auto visitVertex = [&](int x, int y) {
        if (x >= 0 && y >= 0 && x <= columnCount && y <= rowCount &&
            !visited.test(walls.cellIdAt(x, y)) && walls.isIsolatedVertex(x, y)) {
            visited.set(walls.cellIdAt(x, y));
            pendingVertices.push_back({x, y});
            interiorVertexCount += int(x > 0 && y > 0 && x < columnCount && y < rowCount);
        }
    };
    for (int offset = 0; offset <= std::max(columnCount, rowCount); ++offset) {
        visitVertex(offset, 0);
        visitVertex(offset, rowCount);
        visitVertex(0, offset);
        visitVertex(columnCount, offset);
    }
    while (!pendingVertices.empty()) {
        const CellCoordinates vertex = pendingVertices.back();
        pendingVertices.pop_back();
        for (int y = vertex.row - 1; y <= vertex.row + 1; ++y) {
            for (int x = vertex.column - 1; x <= vertex.column + 1; ++x) {
                visitVertex(x, y);
                if (x <= vertex.column && y <= vertex.row) {
                    mask.reset(walls.cellIdAt(x, y));
                }
            }
        }
    }
    return interiorVertexCount >= 4 && mask.count() * 8 > size_t(columnCount) * rowCount ? mask
                                                                                         : BitSet();
}

int addWallsToMissingBorderSides(SquareMazeBuilder& walls) {
    int restoredCount = 0;
    for (int side = 0; side < 4; ++side) {
        const bool isHorizontal = side % 2 == 0;
        std::vector<EdgeId> edges(isHorizontal ? walls.columnCount() : walls.rowCount());
        for (int offset = 0; offset < int(edges.size()); ++offset) {
            edges[offset] = isHorizontal
                                ? walls.getNorthEdgeId(offset, side / 2 * walls.rowCount())
                                : walls.getWestEdgeId(side / 2 * walls.columnCount(), offset);
        }
        if (std::ranges::none_of(edges, [&](EdgeId edge) { return walls.wallBits().test(edge); })) {
            std::ranges::for_each(edges, [&](EdgeId edge) { walls.wallBits().set(edge); });
            ++restoredCount;
        }
    }
    return restoredCount;
}

double computeClosedBorderFraction(const Maze& maze) {
    const SquareGridGraph graph(maze.grid().tiling().columnCount());
    int64_t borderEdgeCount = 0;
    int64_t wallCount = 0;
    maze.grid().cells().forEachSetBit([&](CellId cell) {
        for (int side = 0; side < SquareGridGraph::degree(); ++side) {
            if (const Link link = graph.link(cell, side); !maze.grid().isCell(link.to)) {
                ++borderEdgeCount;
                wallCount += int(maze.hasWall(link.edge));
            }
        }
    });
    return double(wallCount) / double(borderEdgeCount);
}

std::array<bool, 4> detectSidesWithOuterFrameGap(const SquareMazeBuilder& walls) {
    std::array<bool, 4> framed{};
    for (int side = 0; side < 4 && std::min(walls.columnCount(), walls.rowCount()) > 4; ++side) {
        const bool isHorizontal = side % 2 == 0;
        const int length = isHorizontal ? walls.columnCount() : walls.rowCount();
        const int outerIndex = side == 0 || side == 3
                                   ? 0
                                   : (isHorizontal ? walls.rowCount() : walls.columnCount()) - 1;
        int transverseWallCount = 0;
        int innerWallCount = 0;
        for (int offset = 1; offset + 1 < length; ++offset) {
            transverseWallCount +=
                int(offset > 1 &&
                    walls.wallBits().test(isHorizontal ? walls.getWestEdgeId(offset, outerIndex)
                                                       : walls.getNorthEdgeId(outerIndex, offset)));
            innerWallCount += int(walls.wallBits().test(
                isHorizontal ? walls.getNorthEdgeId(offset, std::max(outerIndex, 1))
                             : walls.getWestEdgeId(std::max(outerIndex, 1), offset)));
        }
        framed[side] = transverseWallCount == 0 && innerWallCount + 1 >= length - 2;
    }
    // Require at least 3 sides, since one or two long corridors may belong to the maze.
    return std::ranges::count(framed, true) >= 3 ? framed : std::array<bool, 4>();
}

bool isGridOversampled(const SquareMazeBuilder& walls) {
    if (walls.columnCount() % 2 != 0 || walls.rowCount() % 2 != 0 ||
        walls.columnCount() * walls.rowCount() < 100) {
        return false;
    }
    int halfWallCount = 0;
    for (int row = 0; row < walls.rowCount(); row += 2) {
        for (int column = 0; column < walls.columnCount(); column += 2) {
            halfWallCount += int(walls.wallBits().test(walls.getWestEdgeId(column, row)) !=
                                 walls.wallBits().test(walls.getWestEdgeId(column, row + 1))) +
                             int(walls.wallBits().test(walls.getNorthEdgeId(column, row)) !=
                                 walls.wallBits().test(walls.getNorthEdgeId(column + 1, row)));
        }
    }
    return halfWallCount * 100 < walls.columnCount() * walls.rowCount();
}

} // namespace mazewright
