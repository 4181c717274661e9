#include "mazecore/analyze/problems.h"
#include "mazecore/analyze/statistics.h"
#include "mazecore/base/random.h"
#include "mazecore/edit/drawn_route.h"
#include "mazecore/edit/mask_cells.h"
#include "mazecore/edit/placement.h"
#include "mazecore/edit/repair.h"
#include "mazecore/edit/resize.h"
#include "mazecore/edit/room.h"
#include "mazecore/generate/carve_resized.h"
#include "tests/support/maze_fixtures.h"

#include <QTest>

using namespace mazewright;

class EditTest : public QObject {
    Q_OBJECT

    static SelectionPtr selectCellsInRectangle(const Maze& maze, const Rect& area) {
        return Selection::fromCells(maze.grid(),
                                    findCellsInPolygon(maze.grid(), 0, rectToPolygon(area)));
    }
    static size_t countProblemsOfKind(const ProblemReport& problems, MazeProblem::Kind kind) {
        return std::ranges::count(problems.listed, kind, &MazeProblem::kind);
    }

private slots:
    void repairsWithOneWallChangePerRegionAndLoop() {
        for (uint64_t seed = 1; seed <= 8; ++seed) {
            for (const Maze& original : createTestMazesForEachTiling(seed)) {
                const Maze maze = toggleRandomWalls(original, int(seed * 12), seed);
                const MazeStatistics before = computeStatistics(maze);
                const RepairResult repair = repairToPerfectMaze(maze);
                QCOMPARE(repair.removedWalls.size(), size_t{before.regionCount - 1});
                QCOMPARE(repair.addedWalls.size(), size_t{before.loopCount()});
                const auto changed =
                    repair.maze.walls().findDifferingBitIndices(maze.walls(), SIZE_MAX).value();
                QCOMPARE(size_t(std::ranges::count_if(
                             changed,
                             [&](EdgeId edge) {
                                 return edge <= maze.grid().findEdgeAtOtherEndOfTunnel(edge);
                             })),
                         size_t{before.regionCount - 1 + before.loopCount()});
                QVERIFY(computeStatistics(repair.maze).isPerfect() && !repair.blockedByLocks);
                QVERIFY(shortestRoute(maze).empty() ||
                        shortestRoute(repair.maze) == shortestRoute(maze));
                const RepairResult solvable = removeFewestWallsToMakeSolvable(maze);
                QVERIFY(!shortestRoute(solvable.maze).empty() &&
                        solvable.removedWalls.empty() == !shortestRoute(maze).empty());
            }
        }
    }

    void preservesLocksDuringRepair() {
        Maze walled = createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 6, 4))}, true);
        QCOMPARE(removeFewestWallsToMakeSolvable(walled).removedWalls.size(), size_t{8});
        QCOMPARE(removeFewestWallsToMakeSolvable(
                     clearWallsInSelection(walled, *selectCellsInRectangle(walled, {1, 0, 5, 4})))
                     .removedWalls.size(),
                 size_t{2});
        walled = setSelectionLocked(walled, *selectCellsInRectangle(walled, {3, 0, 4, 4}), true);
        QVERIFY(removeFewestWallsToMakeSolvable(walled).blockedByLocks &&
                repairToPerfectMaze(walled).blockedByLocks);
        QCOMPARE(computeStatistics(repairToPerfectMaze(walled).maze).regionCount, 6U);
        QVERIFY(findProblems(walled).listed.front().causedByLocks);

        const Maze blank = createEmptyOrFullyWalledMaze({walled.sharedGrid()}, false);
        const RepairResult repair = repairToPerfectMaze(
            setSelectionLocked(blank, *selectCellsInRectangle(blank, {0, 0, 1, 2}), true));
        QVERIFY(!repair.blockedByLocks && computeStatistics(repair.maze).isPerfect());
    }

    void reportsProblemsConsistentWithStatistics() {
        for (const Maze& original : createTestMazesForEachTiling(2)) {
            const Maze maze = toggleRandomWalls(original, 30, 2);
            const MazeStatistics statistics = computeStatistics(maze);
            const ProblemReport problems = findProblems(maze);
            uint32_t loops = 0;
            for (const MazeProblem& problem : problems.listed) {
                loops += problem.kind == MazeProblem::Loops ? problem.size : 0;
            }
            QCOMPARE(loops, statistics.loopCount());
            QCOMPARE(countProblemsOfKind(problems, MazeProblem::SealedArea),
                     size_t{statistics.regionCount - 1});
            QCOMPARE(countProblemsOfKind(problems, MazeProblem::NoRoute) == 1,
                     shortestRoute(maze).empty());
            QCOMPARE(findProblems(repairToPerfectMaze(maze).maze).totalCount, size_t{0});
        }
    }

    void highlightsOnlyCellsOnLoops() {
        const Maze walled =
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 8, 2))}, true);
        const Maze maze =
            clearWallsInSelection(walled, *selectCellsInRectangle(walled, {0, 0, 8, 1}));
        const ProblemReport problems = findProblems(clearWallsInSelection(
            clearWallsInSelection(maze, *selectCellsInRectangle(maze, {0, 0, 2, 2})),
            *selectCellsInRectangle(maze, {6, 0, 8, 2})));
        QCOMPARE(countProblemsOfKind(problems, MazeProblem::Loops), size_t{2});
        QCOMPARE(std::ranges::count(problems.cellStates, CellState::Loop), 8);
    }

    void addsRoomWithoutDisconnectingMaze() {
        Random random(4);
        for (const Maze& maze : createTestMazesForEachTiling(4)) {
            QCOMPARE(computeStatistics(carveRoomFromSelection(maze, *createRandomPolygonSelection(
                                                                        maze.grid(), random)))
                         .regionCount,
                     1U);
        }
        const Maze blank =
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 9, 9))}, false);
        QCOMPARE(carveRoomFromSelection(blank, *selectCellsInRectangle(blank, {2, 2, 5, 5}))
                     .walls()
                     .findDifferingBitIndices(blank.walls(), 99)
                     .value()
                     .size(),
                 size_t{11});
    }

    void preservesWallsWhenRotatingAndMirroring() {
        for (const TilingKind& kind : getTilingKinds()) {
            const Maze maze = generateTestMaze(kind.name, 24, !kind.hasColumnCount ? 8 : 20);
            const Point center =
                maze.grid().tiling().bounds().center() + Point{!kind.hasColumnCount ? 3.0 : 0, 0};
            const SelectionWithSourceMaze copiedSelection{
                maze, selectCellsInRectangle(maze, Rect::fromCenter(center, 2.2))};
            for (const Isometry& linear :
                 {Isometry::fromRotation(computeSymmetryRotationRadians(kind)),
                  Isometry::fromReflection(true), Isometry::fromReflection(false)}) {
                const auto transform = snapTransformAboutSelectionCenter(copiedSelection, linear);
                QVERIFY2(transform.has_value(), kind.name);
                const EditResult moved = moveSelectedWalls(copiedSelection, *transform);
                QCOMPARE(moved.selection.value()->size(), copiedSelection.selection->size());
                forEachSideOfSelectedCells(
                    maze.grid(), *copiedSelection.selection, [&](CellId, int, Link link) {
                        QCOMPARE(
                            moved.maze.hasWall(
                                findEdgeAfterTransform(maze.grid(), link.edge, *transform).value()),
                            maze.hasWall(link.edge));
                    });
            }
            QCOMPARE(findGridMirrorTransform(maze.grid(), true).has_value(),
                     kind.name != std::string("cairo"));
            QCOMPARE(findGridMirrorTransform(maze.grid(), false).has_value(),
                     kind.name != std::string("cairo"));
        }
    }

    void preservesRemainingCellsWhenResizing() {
        for (const Maze& maze : createTestMazesForEachTiling(6)) {
            const bool isSizedByRings = !maze.grid().tiling().kind().hasColumnCount;
            const ResizeMargins margins =
                isSizedByRings ? ResizeMargins{0, 0, 0, 3} : ResizeMargins{2, 4, 1, 3};
            const ResizeResult larger = resizeMaze(maze, margins);
            const Maze restored = resizeMaze(larger.maze, {-margins.left, -margins.top,
                                                           -margins.right, -margins.bottom})
                                      .maze;
            QVERIFY2(restored.grid() == maze.grid() && restored.endpoints() == maze.endpoints(),
                     formatGridAndGeneratorParameters(maze));
            maze.grid().cells().forEachSetBit([&](CellId cell) {
                for (const Link link : maze.grid().graphLinksOfCell(cell)) {
                    QVERIFY2(restored.isPassage(link) == maze.isPassage(link),
                             formatGridAndGeneratorParameters(maze));
                }
            });
            const MazeStatistics enlargedStatistics =
                computeStatistics(carveNewCellsAfterResize(larger, maze, {}));
            QVERIFY2(enlargedStatistics.regionCount == 1 &&
                         enlargedStatistics.loopCount() == computeStatistics(maze).loopCount(),
                     formatGridAndGeneratorParameters(maze));
        }
        QVERIFY(captureThrownErrorMessage([] {
                    resizeMaze(generateTestMaze("hex", 5, 5), {0, 1});
                }).contains("even numbers"));
        QVERIFY(captureThrownErrorMessage([] {
                    resizeMaze(generateTestMaze("square", 5, 5), {-5});
                }).contains("at least 1"));
    }
};

QTEST_APPLESS_MAIN(EditTest)
#include "edit_test.moc"
