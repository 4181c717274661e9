#include "mazecore/analyze/problems.h"
#include "mazecore/analyze/statistics.h"
#include "mazecore/base/disjoint_sets.h"
#include "mazecore/base/random.h"
#include "mazecore/edit/drawn_route.h"
#include "mazecore/edit/selection.h"
#include "mazecore/generate/generators.h"
#include "tests/support/document_fixtures.h"

#include <QTest>

using namespace mazewright;

namespace {

/// Locks `percent` % of the edges at random. With `toggleWalls`, a third of them are toggled first,
/// which may make a perfect maze impossible.
Maze lockRandomEdges(Maze maze, uint32_t percent, bool toggleWalls, Random& random) {
    maze.grid().computeWallableEdgeMask().forEachSetBit([&](EdgeId edge) {
        if (random.nextBernoulli(percent, 100)) {
            maze.setWall(edge, maze.hasWall(edge) != (toggleWalls && random.nextBernoulli(1, 3)));
            maze.setEdgeLocked(edge, true);
        }
    });
    return maze;
}

CellPath createRandomSelfAvoidingPath(const Maze& maze, Random& random) {
    CellPath route{pickRandomCell(maze.grid(), random)};
    for (int attempt = 0; attempt < 200; ++attempt) {
        const AdjacencyList links = maze.grid().graphLinksOfCell(route.back());
        const CellId next = links[int(random.nextBelow(links.size()))].to;
        if (findCarvableLinkBetweenCells(maze, route.back(), next) &&
            std::ranges::count(route, next) == 0) {
            route.push_back(next);
        }
    }
    return route;
}

/// Whether a perfect maze exists that satisfies the locks and crossings of `maze`.
bool canBePerfectWithLockedEdges(const Maze& maze) {
    const Grid& grid = maze.grid();
    DisjointSets forced(grid.cellIdCount());
    DisjointSets connectableCellSets(grid.cellIdCount());
    bool hasLoop = false;
    grid.cells().forEachSetBit([&](CellId cell) {
        for (const Link link : grid.graphLinksOfCell(cell)) {
            const bool fixed = maze.isLocked(link.edge);
            if (link.to > cell && grid.isCell(link.to) && !(fixed && maze.hasWall(link.edge))) {
                connectableCellSets.unite(cell, link.to);
                hasLoop = (fixed && !forced.unite(cell, link.to)) || hasLoop;
            }
        }
    });
    return !hasLoop && connectableCellSets.getSizeOfSetContaining(maze.start()) == grid.cellCount();
}

bool areLockedEdgesPreserved(const Maze& before, const Maze& after) {
    const auto changed = after.walls().findDifferingBitIndices(before.walls(), SIZE_MAX).value();
    return after.lockedEdgeMask() == before.lockedEdgeMask() &&
           std::ranges::none_of(changed, [&](EdgeId edge) { return before.isLocked(edge); });
}

template <typename Check>
void forEachTestMazeAndGeneratorPair(uint64_t seed, Check check) {
    Random random(seed);
    for (const Maze& maze : createTestMazesForEachTiling(seed)) {
        const TilingKind& kind = maze.grid().tiling().kind();
        for (const MazeGenerator& generator : getMazeGenerators()) {
            if (generator.findIncompatibilityReason(kind, 1, 1) == nullptr &&
                !QTest::currentTestFailed()) {
                GeneratorParameters parameters{generator.name, random.nextUint64()};
                parameters.weave =
                    findWeaveIncompatibilityReason(kind) == nullptr && random.nextBernoulli(1, 2)
                        ? 70
                        : 0;
                check(maze, generator, parameters, random);
            }
        }
    }
}

} // namespace

class ConstraintsTest : public QObject {
    Q_OBJECT

private slots:
    void preservesLocksAndReportsConflicts() {
        int perfectCount = 0;
        int conflictCount = 0;
        for (uint64_t seed = 1; seed <= 6; ++seed) {
            forEachTestMazeAndGeneratorPair(
                seed, [&](const Maze& original, const MazeGenerator& generator,
                          const GeneratorParameters& parameters, Random& random) {
                    const Maze locked = lockRandomEdges(original, 3 + random.nextBelow(60),
                                                        random.nextBernoulli(1, 2), random);
                    Recorder recorder;
                    const Maze maze =
                        generate({locked.sharedGrid(), parameters, {}, locked}, {{}, &recorder});
                    QVERIFY2(areLockedEdgesPreserved(locked, maze),
                             formatGridAndGeneratorParameters(maze));
                    QVERIFY2(parseNativeJsonDocument(serializeDocumentToJson(maze)).maze == maze,
                             formatGridAndGeneratorParameters(maze));
                    if (generator.hasTrait(MazeGenerator::Disconnected)) {
                        return;
                    }
                    if (canBePerfectWithLockedEdges(maze)) {
                        QVERIFY2(computeStatistics(maze).isPerfect(),
                                 formatGridAndGeneratorParameters(maze));
                        ++perfectCount;
                    } else {
                        QVERIFY2(findProblems(maze).hasLockConflict(),
                                 formatGridAndGeneratorParameters(maze));
                        ++conflictCount;
                    }
                    // Crossings added by the generator must not prevent a perfect maze that the
                    // locks allow.
                    QVERIFY2(!canBePerfectWithLockedEdges(locked) ||
                                 !locked.grid().crossings().empty() ||
                                 computeStatistics(maze).isPerfect(),
                             formatGridAndGeneratorParameters(maze));
                });
        }
        qInfo("%d perfect, %d with a conflict", perfectCount, conflictCount);
        QVERIFY(perfectCount > 500 && conflictCount > 500);
    }

    void makesLockedRouteTheUniqueSolution() {
        for (uint64_t seed = 1; seed <= 4; ++seed) {
            forEachTestMazeAndGeneratorPair(seed, [&](Maze drawn, const MazeGenerator& generator,
                                                      GeneratorParameters parameters,
                                                      Random& random) {
                const CellPath route = createRandomSelfAvoidingPath(drawn, random);
                carveAndLockSolutionRoute(drawn, route);
                parameters.braid = int(random.nextBelow(2)) * 100;
                parameters.endpointStrategy =
                    generator.hasTrait(MazeGenerator::Disconnected) ? "center" : "farthest";
                const Maze maze = generate({drawn.sharedGrid(), parameters, {}, drawn});
                QVERIFY2(areLockedEdgesPreserved(drawn, maze),
                         formatGridAndGeneratorParameters(maze));
                if (!canBePerfectWithLockedEdges(maze)) {
                    QVERIFY2(findProblems(maze).hasLockConflict(),
                             formatGridAndGeneratorParameters(maze));
                    return;
                }
                QVERIFY2(shortestRoute(maze) == route, formatGridAndGeneratorParameters(maze));
                QVERIFY2(parameters.braid > 0 || generator.hasTrait(MazeGenerator::Disconnected) ||
                             computeStatistics(maze).isPerfect(),
                         formatGridAndGeneratorParameters(maze));
                for (size_t index = 1; index < route.size(); index += 3) {
                    Maze blocked = maze;
                    blocked.setLockedEdgeMask({});
                    blocked.setWall(
                        findCarvableLinkBetweenCells(maze, route[index - 1], route[index])
                            .value()
                            .edge,
                        true);
                    QVERIFY2(shortestRoute(blocked).empty(),
                             formatGridAndGeneratorParameters(maze));
                }
            });
        }
    }

    void regeneratesOnlyInsideSelection() {
        int changedMazeCount = 0;
        for (uint64_t seed = 1; seed <= 4; ++seed) {
            forEachTestMazeAndGeneratorPair(seed, [&](const Maze& original, const MazeGenerator&,
                                                      const GeneratorParameters& parameters,
                                                      Random& random) {
                const Maze before =
                    lockRandomEdges(original, random.nextBelow(2) * 15, false, random);
                const Grid& grid = before.grid();
                const SelectionPtr selection = createRandomPolygonSelection(grid, random);
                Recorder recorder;
                const Maze after =
                    regenerateCells(before, selection->cells(), false, parameters, {{}, &recorder});
                BitSet inside(grid.edgeCount());
                forEachSideOfSelectedCells(grid, *selection, [&](CellId, int, Link link) {
                    inside.assign(link.edge, selection->contains(link.to));
                });
                const auto changed =
                    after.walls().findDifferingBitIndices(before.walls(), SIZE_MAX).value();
                QVERIFY2(
                    std::ranges::all_of(changed, [&](EdgeId edge) { return inside.test(edge); }),
                    formatGridAndGeneratorParameters(after));
                QVERIFY2(areLockedEdgesPreserved(before, after) &&
                             after.endpoints() == before.endpoints(),
                         formatGridAndGeneratorParameters(after));
                QVERIFY2(computeStatistics(after).regionCount == 1 &&
                             (computeStatistics(after).isPerfect() ||
                              !computeStatistics(before).isPerfect()),
                         formatGridAndGeneratorParameters(after));
                changedMazeCount += changed.empty() ? 0 : 1;
            });
        }
        QVERIFY(changedMazeCount > 1000);
    }

    void transfersLocksToLargerGrid() {
        Random random(1);
        Maze small = generateTestMaze("hex", 6, 6);
        const CellPath route = createRandomSelfAvoidingPath(small, random);
        carveAndLockSolutionRoute(small, route);
        const Maze large = generate({makeGrid(makeTiling("hex", 11, 9)), {"prim", 1}, {}, small});
        const CellPath solution = shortestRoute(large);
        QVERIFY(std::ranges::equal(route, solution, [&](CellId a, CellId b) {
            return small.grid().placeOf(a) == large.grid().placeOf(b);
        }));
        QVERIFY(computeStatistics(large).isPerfect());
    }
};

QTEST_APPLESS_MAIN(ConstraintsTest)
#include "constraints_test.moc"
