#include "mazecore/geometry/wall_runs.h"
#include "tests/support/maze_fixtures.h"

#include <QTest>

using namespace mazewright;

class WallRunsTest : public QObject {
    Q_OBJECT

private slots:
    void returnsEachWallOnceAcrossTiles() {
        for (const Maze& maze : createTestMazesForEachTiling(2)) {
            const Grid& grid = maze.grid();
            double expectedLength = 0;
            forEachCellInRect(grid, 0, grid.tiling().bounds(), [&](CellId cell) {
                const AdjacencyList sides = grid.sides(cell);
                for (int side = 0; side < sides.size(); ++side) {
                    expectedLength +=
                        maze.hasWall(sides[side].edge)
                            ? grid.side(cell, side).length() / (grid.isCell(sides[side].to) ? 2 : 1)
                            : 0;
                }
            });
            double totalLength = 0;
            for (int tile = 0; tile < 100; ++tile) {
                const int row = tile / 10;
                for (const Curve& run : computeMergedWallCurves(
                         maze, 0,
                         Rect{0, 0, 4, 4}.translated({tile % 10 * 4 - 16.0, row * 4 - 16.0}))) {
                    totalLength += run.length();
                }
            }
            QVERIFY2(std::abs(totalLength - expectedLength) < 1e-6,
                     formatGridAndGeneratorParameters(maze));
        }
    }

    void mergesCollinearWalls() {
        for (const int size : {5, 32, 64, 70}) {
            const Maze walled =
                createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", size, size))}, true);
            QCOMPARE(computeMergedWallCurves(walled, 0, walled.grid().tiling().bounds()).size(),
                     size_t(2 * size + 2));
        }
        const Maze blankPolarMaze =
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("polar", 1, 6))}, false);
        QCOMPARE(computeMergedWallCurves(blankPolarMaze, 0, blankPolarMaze.grid().tiling().bounds())
                     .size(),
                 size_t{1});
    }
};

QTEST_APPLESS_MAIN(WallRunsTest)
#include "wall_runs_test.moc"
