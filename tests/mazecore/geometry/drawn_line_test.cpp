#include "mazecore/analyze/problems.h"
#include "mazecore/geometry/hit_test.h"
#include "tests/support/maze_fixtures.h"

#include <QTest>

using namespace mazewright;

class DrawnLineTest : public QObject {
    Q_OBJECT

    static size_t countProblemsOfKind(const ProblemReport& problems, MazeProblem::Kind kind) {
        return std::ranges::count(problems.listed, kind, &MazeProblem::kind);
    }

private slots:
    void reportsDetachedWallUntilJoinedToBorder() {
        for (const TilingKind& kind : getTilingKinds()) {
            Maze maze = createEmptyOrFullyWalledMaze(
                {makeGrid(makeTiling(kind.name, 12, !kind.hasColumnCount ? 6 : 10))}, false);
            const Grid& grid = maze.grid();
            const Point center = grid.tiling().bounds().center();
            const auto drawWallTo = [&](Point end) {
                for (const EdgeId edge : findEdgesApproximatingLine(
                         grid, 0,
                         findNearestCorner(grid, hitTest(grid, 0, center + Point{0.4, 0.9})),
                         end)) {
                    maze.setWall(edge, true);
                }
            };
            drawWallTo(findNearestCorner(grid, hitTest(grid, 0, center + Point{2.6, 2.2})));
            QVERIFY2(countProblemsOfKind(findProblems(maze), MazeProblem::FreeWall) == 1,
                     kind.name);
            drawWallTo(center + Point{9, 7});
            QVERIFY2(countProblemsOfKind(findProblems(maze), MazeProblem::FreeWall) == 0,
                     kind.name);
        }
    }
};

QTEST_APPLESS_MAIN(DrawnLineTest)
#include "drawn_line_test.moc"
