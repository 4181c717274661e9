#include "mazecore/analyze/statistics.h"
#include "mazecore/edit/drawn_route.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/view2d/view_2d.h"

#include <QLabel>
#include <QListWidget>
#include <QStatusBar>
#include <QTabWidget>

using namespace mazewright;

class SelectionLockTest : public QObject {
    Q_OBJECT

    static size_t countChangedWalls(const Maze& before, const Maze& after) {
        return after.walls().findDifferingBitIndices(before.walls(), SIZE_MAX).value().size();
    }
    static bool isEdgeNearestToPointAWall(const Maze& maze, Point point) {
        const HitTestResult hit = hitTest(maze.grid(), 0, point);
        return maze.hasWall(maze.grid().sides(hit.cell)[hit.side].edge);
    }
    static void createBlankMazeThroughUi(WindowDriver& driver, int columns, int rows) {
        driver.generateMazeThroughForm(columns, rows);
        driver.clickButton("blankButton");
        driver.waitUntilIdle();
    }
    static void selectToolByKeyAndDrag(WindowDriver& driver, Qt::Key toolKey,
                                       const std::vector<Point>& stroke) {
        driver.sendKeyClickTo2DView(toolKey);
        driver.dragThroughMazePoints(stroke);
        driver.waitUntilIdle();
    }

private slots:
    /// Follows the steps of the tutorial in the manual.
    void preservesDrawnRouteAndLockedRoomInTutorial() {
        WindowDriver driver;
        driver.selectComboItem("outline", "heart");
        driver.generateMazeThroughForm(24, 22);
        const Maze heart = driver.maze();
        selectToolByKeyAndDrag(driver, Qt::Key_D, {{6.5, 12.5}, {6.5, 4.5}, {11.5, 9.5}});
        selectToolByKeyAndDrag(driver, Qt::Key_D,
                               {{11.5, 9.5}, {12.5, 9.5}, {17.5, 4.5}, {17.5, 12.5}});
        const CellPath letterRoute = findRouteThroughLockedPassages(driver.maze());
        QCOMPARE(letterRoute.size(), size_t{38});
        QCOMPARE(shortestRoute(driver.maze()), letterRoute);
        QVERIFY(computeStatistics(driver.maze()).isPerfect());

        selectToolByKeyAndDrag(driver, Qt::Key_D, {{10.5, 16.5}, {12.5, 16.5}});
        QCOMPARE(findRouteThroughLockedPassages(driver.maze()), letterRoute);

        selectToolByKeyAndDrag(driver, Qt::Key_O, {{10.5, 14.5}, {13.5, 16.5}});
        driver.sendKeyClickTo2DView(Qt::Key_L, Qt::ControlModifier);
        driver.waitUntilIdle();
        const Maze locked = driver.maze();
        driver.generateMazeThroughForm(24, 22, "wilson", 5);
        QVERIFY(countChangedWalls(locked, driver.maze()) > 100 &&
                driver.maze().lockedEdgeMask() == locked.lockedEdgeMask());
        QCOMPARE(shortestRoute(driver.maze()), letterRoute);
        QCOMPARE(computeStatistics(driver.maze()).loopCount(), 6U);
        QVERIFY(driver.window().statusBar()->currentMessage().contains("Locks keep"));

        for (int step = 0; step < 5; ++step) {
            driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(driver.maze() == heart);
    }

    void rejectsEditOfLockedWall() {
        WindowDriver driver;
        driver.generateMazeThroughForm(8, 8);
        driver.sendKeyClickTo2DView(Qt::Key_L);
        driver.clickAtMazePoint({4, 3.5});
        const Maze locked = driver.maze();
        QVERIFY(locked.hasLockedEdges());
        driver.sendKeyClickTo2DView(Qt::Key_V);
        driver.clickAtMazePoint({4, 3.5});
        QVERIFY(driver.maze() == locked &&
                driver.window().statusBar()->currentMessage().contains("locked"));
    }

    void drawsContinuousAndMirroredStrokes() {
        WindowDriver driver;
        createBlankMazeThroughUi(driver, 12, 10);
        const Maze blank = driver.maze();
        selectToolByKeyAndDrag(driver, Qt::Key_B, {{0.1, 1.1}, {7.9, 9.9}});
        QCOMPARE(computeStatistics(driver.maze()).regionCount, 2U);
        driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
        driver.sendKeyClickTo2DView(Qt::Key_Y);
        driver.sendKeyClickTo2DView(Qt::Key_Y, Qt::ShiftModifier);
        QCOMPARE(driver.collectOverlayLayerLines(OverlayLayerId::MirrorAxes).size(), size_t{2});
        selectToolByKeyAndDrag(driver, Qt::Key_I, {{1, 1}, {5, 4}, {4, 1}});
        QCOMPARE(countChangedWalls(blank, driver.maze()), size_t{12});
        QVERIFY(isEdgeNearestToPointAWall(driver.maze(), {10.5, 9}) &&
                isEdgeNearestToPointAWall(driver.maze(), {1.5, 9}));
    }

    void movesFlipsRotatesAndPastesSelection() {
        WindowDriver driver;
        createBlankMazeThroughUi(driver, 14, 12);
        selectToolByKeyAndDrag(driver, Qt::Key_I, {{2, 2}, {4, 2}});
        selectToolByKeyAndDrag(driver, Qt::Key_R, {{1.5, 1.5}, {4.5, 4.5}});
        QCOMPARE(driver.editor().selection()->size(), 16U);
        QVERIFY(driver.findWidget<QWidget>("selectionBar")->isVisible());
        selectToolByKeyAndDrag(driver, Qt::Key_R, {{2.5, 2.5}, {7.5, 3.5}});
        QVERIFY(!isEdgeNearestToPointAWall(driver.maze(), {2.5, 2}) &&
                isEdgeNearestToPointAWall(driver.maze(), {7.5, 3}));
        driver.sendKeyClickTo2DView(Qt::Key_F, Qt::ShiftModifier);
        driver.waitUntilIdle();
        QVERIFY(isEdgeNearestToPointAWall(driver.maze(), {7.5, 5}) &&
                !isEdgeNearestToPointAWall(driver.maze(), {7.5, 3}));
        driver.sendKeyClickTo2DView(Qt::Key_Z);
        driver.waitUntilIdle();
        QVERIFY(isEdgeNearestToPointAWall(driver.maze(), {7, 3.5}) &&
                isEdgeNearestToPointAWall(driver.maze(), {7, 4.5}));
        driver.sendKeyClickTo2DView(Qt::Key_X, Qt::ControlModifier);
        driver.waitUntilIdle();
        QVERIFY(!isEdgeNearestToPointAWall(driver.maze(), {7, 3.5}));
        driver.hoverAtMazePoint({4, 9});
        driver.sendKeyClickTo2DView(Qt::Key_V, Qt::ControlModifier);
        driver.waitUntilIdle();
        QVERIFY(isEdgeNearestToPointAWall(driver.maze(), {3, 8.5}) &&
                isEdgeNearestToPointAWall(driver.maze(), {3, 9.5}));
        driver.sendKeyClickTo2DView(Qt::Key_Escape);
        QVERIFY(!driver.editor().selection());
    }

    void restoresMazeAfter4SelectionRotations() {
        WindowDriver driver;
        driver.generateMazeThroughForm(14, 12);
        const Maze before = driver.maze();
        selectToolByKeyAndDrag(driver, Qt::Key_R, {{4.5, 5.5}, {8.5, 6.5}});
        for (int rotation = 0; rotation < 4; ++rotation) {
            QCOMPARE(driver.maze() == before, rotation == 0);
            driver.sendKeyClickTo2DView(Qt::Key_Z);
            driver.waitUntilIdle();
        }
        QVERIFY(driver.maze() == before);
    }

    void drawsRouteAcrossWeaveCrossing() {
        WindowDriver driver;
        driver.replaceTextInNamedWidget("weave", "100");
        driver.generateMazeThroughForm(12, 12);
        const Point crossingCenter =
            driver.maze().grid().center(driver.maze().grid().crossings().front().cell);
        selectToolByKeyAndDrag(
            driver, Qt::Key_D,
            {crossingCenter, crossingCenter + Point{0, 3}, crossingCenter + Point{1, 3}});
        QCOMPARE(shortestRoute(driver.maze()).size(), size_t{5});
        QVERIFY(computeStatistics(driver.maze()).isPerfect() &&
                !driver.maze().grid().crossings().empty());
    }

    void regeneratesLassoSelectionOnEachTiling() {
        WindowDriver driver;
        for (const TilingKind& kind : getTilingKinds()) {
            const Maze before = generateTestMaze(kind.name, 16, !kind.hasColumnCount ? 7 : 12);
            driver.editor().document().replaceContentAndClearHistory(before, {});
            const Point center = before.grid().tiling().bounds().center();
            selectToolByKeyAndDrag(
                driver, Qt::Key_A,
                {center + Point{-4, -3}, center + Point{4, -3}, center + Point{0, 4}});
            driver.sendKeyClickTo2DView(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
            driver.waitUntilIdle();
            QVERIFY2(countChangedWalls(before, driver.maze()) > 0 &&
                         computeStatistics(driver.maze()).isPerfect(),
                     kind.name);
            driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(driver.maze() == before && !driver.editor().document().canUndo());
        }
    }

    void editsWithKeyboardOnly() {
        WindowDriver driver;
        createBlankMazeThroughUi(driver, 8, 8);
        const Maze blank = driver.maze();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            driver.sendKeyClickTo2DView(key);
        }
        QVERIFY(isEdgeNearestToPointAWall(driver.maze(), {1, 1.5}) &&
                countChangedWalls(blank, driver.maze()) == 1);
        driver.sendKeyClickTo2DView(Qt::Key_Down);
        QTest::keyPress(&driver.window().view2D(), Qt::Key_Shift);
        for (int step = 0; step < 2; ++step) {
            QKeyEvent keyEvent(QEvent::KeyPress, Qt::Key_Down, Qt::ShiftModifier);
            QCoreApplication::sendEvent(&driver.window().view2D(), &keyEvent);
        }
        QTest::keyRelease(&driver.window().view2D(), Qt::Key_Shift);
        QVERIFY(isEdgeNearestToPointAWall(driver.maze(), {1, 4.5}) &&
                countChangedWalls(blank, driver.maze()) == 4);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_S, Qt::Key_Return}) {
            driver.sendKeyClickTo2DView(key);
        }
        driver.waitUntilIdle();
        QCOMPARE(EndpointOverrides::fromMaze(driver.maze()).start.value(), (CellCoordinates{1, 4}));
    }

    void listsLocatesAndRepairsProblems() {
        WindowDriver driver;
        driver.generateMazeThroughForm(200, 200);
        const Maze mazeWithProblems = toggleRandomWalls(driver.maze(), 12, 3);
        driver.editor().commitUndoableEdit({mazeWithProblems}, "Edit");
        driver.waitUntilIdle();
        driver.clickButton("perfectButton");
        driver.waitUntilIdle();
        const MazeStatistics statistics = computeStatistics(mazeWithProblems);
        QCOMPARE(driver.collectOverlayLayerLines(OverlayLayerId::RemovedWalls).size() +
                     driver.collectOverlayLayerLines(OverlayLayerId::AddedWalls).size(),
                 size_t{statistics.regionCount - 1 + statistics.loopCount()});
        QVERIFY(driver.maze() == mazeWithProblems);
        driver.sendKeyClickTo2DView(Qt::Key_Escape);
        QVERIFY(driver.collectOverlayLayerLines(OverlayLayerId::RemovedWalls).empty() &&
                driver.displayedScene().cellStates);

        auto* list = driver.findWidget<QListWidget>("problems");
        QVERIFY(
            driver.findWidget<QTabWidget>()->tabText(2).contains(QString::number(list->count())));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(1)).center());
        const Point problemCenter = mazeWithProblems.grid().center(
            driver.editor().analysis().problemReport()->listed[1].cell);
        QVERIFY((driver.window().view2D().mapFloorPointToPixel(0, problemCenter) -
                 driver.view2DCanvas()->rect().center())
                    .manhattanLength() < 5);

        driver.clickButton("perfectButton");
        driver.waitUntilIdle();
        driver.clickButton("applyRepair");
        driver.waitUntilIdle();
        QVERIFY(computeStatistics(driver.maze()).isPerfect() && list->count() == 0);
    }

    void zoomsInOnClickAtLowZoom() {
        WindowDriver driver;
        driver.generateMazeThroughForm(600, 600);
        const Maze before = driver.maze();
        driver.clickAtMazePoint({300, 300.5});
        QVERIFY(driver.maze() == before && driver.window().view2D().transform().m11() > 9);
    }

    void carvesNewCellsWhenResizing() {
        WindowDriver driver;
        driver.generateMazeThroughForm(8, 8);
        driver.sendKeyClickTo2DView(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        driver.replaceTextInNamedWidget("left", "3");
        driver.replaceTextInNamedWidget("bottom", "-3");
        QTest::keyClick(driver.findWidget<QWidget>("left"), Qt::Key_Return);
        driver.waitUntilIdle();
        QCOMPARE(EndpointOverrides::fromMaze(driver.maze()).start.value(), (CellCoordinates{3, 0}));
        QVERIFY(driver.maze().grid().cellCount() == 55 &&
                computeStatistics(driver.maze()).isPerfect());
    }

    void meetsDifficultyTargetOrShowsError() {
        WindowDriver driver;
        driver.selectComboItem("difficulty", "expert");
        driver.generateMazeThroughForm(20, 20);
        QVERIFY(driver.findWidget<QLabel>("score")->text().contains("Expert"));
        driver.selectComboItem("difficulty", "length");
        driver.generateMazeThroughForm(5, 5);
        QVERIFY(driver.dismissErrorBoxAndGetText().contains("closest"));
    }

    void appliesMazeChosenInVariationsDialog() {
        WindowDriver driver;
        driver.generateMazeThroughForm(10, 10, "kruskal", 40);
        driver.clickButton("variationsButton");
        auto* variationList = driver.findWidget<QListWidget>("variations");
        QTRY_VERIFY(variationList->item(11)->text().contains("route"));
        QTest::mouseClick(variationList->viewport(), Qt::LeftButton, {},
                          variationList->visualItemRect(variationList->item(4)).center());
        QTest::keyClick(variationList, Qt::Key_Return);
        driver.waitUntilIdle();
        QVERIFY(driver.maze() == generateTestMaze("square", 10, 10, "kruskal", 45));
    }
};

QTEST_MAIN(SelectionLockTest)
#include "selection_lock_test.moc"
