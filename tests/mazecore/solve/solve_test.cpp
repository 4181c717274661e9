#include "mazecore/analyze/distances.h"
#include "mazecore/analyze/statistics.h"
#include "mazecore/base/name_lookup.h"
#include "tests/support/maze_fixtures.h"

#include <QTest>

using namespace mazewright;

class SolveTest : public QObject {
    Q_OBJECT

    /// Shortest route length in cells, or 0 if unsolvable. Uses Bellman-Ford relaxation, which
    /// shares no code with the solvers.
    static size_t computeBellmanFordRouteLength(const Maze& maze) {
        std::vector<size_t> lengths(maze.grid().cellIdCount(), SIZE_MAX - 1);
        lengths[maze.start()] = 1;
        for (bool changed = true; std::exchange(changed, false);) {
            maze.grid().cells().forEachSetBit([&](CellId cell) {
                for (const Link link : maze.grid().graphLinksOfCell(cell)) {
                    if (maze.isPassage(link) && lengths[cell] + 1 < lengths[link.to]) {
                        lengths[link.to] = lengths[cell] + 1;
                        changed = true;
                    }
                }
            });
        }
        const size_t minLength = lengths[*std::ranges::min_element(
            maze.exits(), {}, [&](CellId exit) { return lengths[exit]; })];
        return minLength == SIZE_MAX - 1 ? 0 : minLength;
    }

    static void verifyEachSolverAgainstReference(const Maze& maze) {
        const size_t expectedLength = computeBellmanFordRouteLength(maze);
        const bool hasLoops = computeStatistics(maze).loopCount() > 0;
        for (const SolverRegistryEntry& solver : getSolvers()) {
            const SolverResult solution = solveMaze({maze}, solver);
            const QByteArray description = solver.name + formatGridAndGeneratorParameters(maze);
            Recorder recorder;
            QVERIFY2(solveMaze({maze, {}, &recorder}, solver).path == solution.path, description);
            if (expectedLength == 0) {
                QVERIFY2(solution.outcome == SolverResult::Outcome::NoRoute, description);
            } else if (solution.outcome == SolverResult::Outcome::SolverFailed) {
                QVERIFY2(solver.failureReason != nullptr && hasLoops, description);
            } else {
                QVERIFY2(isSimplePathFromStartToExit(maze, solution.path), description);
                QVERIFY2(!solver.findsShortest || solution.path.size() == expectedLength,
                         description);
            }
        }
    }

private slots:
    void findsValidRoutesMatchingReferenceLength() {
        for (uint64_t seed = 1; seed <= 6; ++seed) {
            for (const Maze& maze : createTestMazesForEachTiling(seed)) {
                const Maze room = createEmptyOrFullyWalledMaze({maze.sharedGrid()}, false);
                Maze manyExits = toggleRandomWalls(room, 60, seed);
                Endpoints endpoints = manyExits.endpoints();
                for (size_t cell = manyExits.grid().cells().findNextSetBit(endpoints.start + 40);
                     endpoints.exits.size() < 2 * seed && cell < manyExits.grid().cellIdCount();
                     cell = manyExits.grid().cells().findNextSetBit(cell + 3)) {
                    endpoints.exits.push_back(CellId(cell));
                }
                manyExits.setEndpoints(endpoints);
                for (const Maze& variant : {maze, toggleRandomWalls(maze, 25, seed), room,
                                            toggleRandomWalls(room, 40, seed), manyExits}) {
                    verifyEachSolverAgainstReference(variant);
                    QVERIFY(!QTest::currentTestFailed());
                }
            }
        }
    }

    void solvesMazesUpTo2x2() {
        for (const TilingKind& kind : getTilingKinds()) {
            verifyEachSolverAgainstReference(generateTestMaze(kind.name, 1, 1));
            verifyEachSolverAgainstReference(generateTestMaze(kind.name, 2, 1));
            verifyEachSolverAgainstReference(
                createEmptyOrFullyWalledMaze({makeGrid(makeTiling(kind.name, 2, 2))}, true));
        }
    }

    void failsWallFollowerWhenExitIsDetachedFromWall() {
        const Maze room = createEmptyOrFullyWalledMaze(
            {makeGrid(makeTiling("square", 5, 5)), {"backtracker", 0, "center"}}, false);
        for (const char* description : {"left-hand", "right-hand"}) {
            const SolverResult solution =
                solveMaze({room}, findEntryByNameOrThrow(getSolvers(), description));
            QCOMPARE(solution.outcome, SolverResult::Outcome::SolverFailed);
            QVERIFY(QByteArray(solution.reason).contains("wall"));
        }
    }

    void followsLeftOrRightWall() {
        // The solver enters heading south, so its left side is east.
        const Maze room =
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 3, 3))}, false);
        QCOMPARE(room.grid().placeOf(
                     solveMaze({room}, findEntryByNameOrThrow(getSolvers(), "left-hand")).path[2]),
                 (CellCoordinates{2, 0}));
        QCOMPARE(room.grid().placeOf(
                     solveMaze({room}, findEntryByNameOrThrow(getSolvers(), "right-hand")).path[2]),
                 (CellCoordinates{0, 2}));
    }

    void increasesHeatMapValuesAlongRoute() {
        const Maze maze = generate({makeGrid(makeTiling("hex", 9, 9)), {"kruskal", 1, "farthest"}});
        const CellStates heatMap = computeDistanceFromStartHeatMap(maze);
        const CellPath path = shortestRoute(maze);
        QCOMPARE(heatMap[path.front()], CellState::FirstHeatmapLevel);
        QCOMPARE(heatMap[path.back()], CellState(255));
        QVERIFY(std::ranges::is_sorted(path, {}, [&](CellId cell) { return heatMap[cell]; }));
    }
};

QTEST_APPLESS_MAIN(SolveTest)
#include "solve_test.moc"
