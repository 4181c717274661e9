#include "tests/support/maze_fixtures.h"

#include "mazecore/base/name_lookup.h"
#include "mazecore/base/random.h"
#include "mazecore/generate/generators.h"
#include "mazecore/grid/mask_shape.h"

#include <format>
#include <set>

namespace mazewright {

Maze generateTestMaze(const char* tiling, int columns, int rows, const char* algorithm,
                      uint64_t seed) {
    return generate({makeGrid(makeTiling(tiling, columns, rows)), {algorithm, seed}});
}

std::vector<Maze> createTestMazesForEachTiling(uint64_t seed) {
    std::vector<Maze> mazes;
    for (const TilingKind& kind : getTilingKinds()) {
        const TilingPtr tiling = makeTiling(kind.name, 13, !kind.hasColumnCount ? 6 : 10);
        for (const int featureFlags : {0, 1, 2, 4, 15}) {
            GeneratorParameters parameters{"kruskal", seed};
            parameters.weave =
                (featureFlags & 2) != 0 && findWeaveIncompatibilityReason(kind) == nullptr ? 70 : 0;
            parameters.braid = (featureFlags & 8) != 0 ? 60 : 0;
            const BitSet mask =
                (featureFlags & 1) != 0
                    ? rasterizeMaskShape(
                          *tiling,
                          findEntryByNameOrThrow(getMaskShapePresets(), "heart").createMaskShape())
                    : BitSet();
            mazes.push_back(
                generate({makeGrid(tiling, (featureFlags & 4) != 0 ? 2 : 1, mask), parameters}));
        }
    }
    return mazes;
}

CellId pickRandomCell(const Grid& grid, Random& random) {
    CellId cell = noCell;
    while (!grid.isCell(cell)) {
        cell = random.nextBelow(grid.cellIdCount());
    }
    return cell;
}

SelectionPtr createRandomPolygonSelection(const Grid& grid, Random& random) {
    const CellId cell = pickRandomCell(grid, random);
    std::vector<Point> corners =
        rectToPolygon(Rect::fromCenter(grid.center(cell), 1.2 + random.nextBelow(5)));
    corners.resize(3 + random.nextBelow(2));
    BitSet cells = findCellsInPolygon(grid, grid.getFloorOfCell(cell), corners);
    cells.set(cell);
    return Selection::fromCells(grid, std::move(cells));
}

Maze toggleRandomWalls(Maze maze, int wallCount, uint64_t seed) {
    std::vector<EdgeId> edges;
    maze.grid().computeWallableEdgeMask().forEachSetBit(
        [&](EdgeId edge) { edges.push_back(edge); });
    for (Random random(seed); wallCount > 0 && !edges.empty(); --wallCount) {
        const EdgeId edge = random.popRandomItem(edges);
        maze.setWall(edge, !maze.hasWall(edge));
    }
    return maze;
}

bool isSimplePathFromStartToExit(const Maze& maze, const CellPath& path) {
    const auto isBlocked = [&](CellId from, CellId to) {
        return std::ranges::none_of(maze.grid().graphLinksOfCell(from), [&](Link link) {
            return link.to == to && maze.isPassage(link);
        });
    };
    return !path.empty() && path.front() == maze.start() && maze.endpoints().isExit(path.back()) &&
           std::ranges::adjacent_find(path, isBlocked) == path.end() &&
           std::set(path.begin(), path.end()).size() == path.size();
}

QString captureThrownErrorMessage(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

QByteArray formatGridAndGeneratorParameters(const Maze& maze) {
    const Grid& grid = maze.grid();
    const GeneratorParameters parameters =
        maze.generatorParameters().value_or(GeneratorParameters{"none"});
    return QByteArray::fromStdString(std::format(
        "{} {}x{}, floors {}, cells {}, crossings {}, {} seed {}, ends {}, braid {}",
        grid.tiling().kind().name, grid.tiling().columnCount(), grid.tiling().rowCount(),
        grid.floorCount(), grid.cellCount(), grid.crossings().size(), parameters.algorithm,
        parameters.seed, parameters.endpointStrategy, parameters.braid));
}

} // namespace mazewright
