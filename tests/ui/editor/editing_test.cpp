#include "mazecore/analyze/statistics.h"
#include "mazecore/import/loader.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/view2d/view_2d.h"
#include "ui/view3d/view_3d.h"

#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QTabWidget>
#include <QThread>
#include <QWindow>

using namespace mazewright;

class EditingTest : public QObject {
    Q_OBJECT

    static EdgeId findEdgeAtCellSide(const Maze& maze, CellCoordinates coordinates, int side) {
        return maze.grid().sides(maze.grid().findCellAtCoordinatesOrThrow(coordinates))[side].edge;
    }

    static Point findCenterOfMatchingPixels(const QImage& image,
                                            const std::function<bool(QColor)>& matches) {
        Rect bounds;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                bounds = matches(image.pixelColor(x, y))
                             ? bounds.united(Rect::fromCenter({double(x), double(y)}))
                             : bounds;
            }
        }
        return bounds.center();
    }

private slots:
    void generatesEditsSavesAndExportsMaze() {
        WindowDriver driver;
        driver.generateMazeThroughForm(12, 9);
        const Maze generated = driver.maze();
        QVERIFY(generated == generateTestMaze("square", 12, 9));

        const QImage initialFrame2D = driver.view2DCanvas()->grab().toImage();
        const QImage initialFrame3D = driver.captureStableFrame3D();
        QCOMPARE(driver.captureStableFrame3D(), initialFrame3D);
        const EdgeId edge = findEdgeAtCellSide(generated, {5, 4}, SquareGridGraph::East);
        driver.clickAtMazePoint({6, 4.5});
        QCOMPARE(driver.maze().walls().findDifferingBitIndices(generated.walls(), 9).value(),
                 std::vector{edge});
        QVERIFY(driver.captureStableFrame3D() != initialFrame3D);
        QVERIFY(driver.view2DCanvas()->grab().toImage() != initialFrame2D);

        driver.dragThroughMazePoints({{0.5, 0.5}, {1.5, 0.5}, {3.5, 2.5}});
        driver.sendKeyClickTo2DView(Qt::Key_X);
        driver.clickAtMazePoint({0.5, 6.5});
        const Maze edited = driver.maze();
        QCOMPARE(EndpointOverrides::fromMaze(edited).start.value(), (CellCoordinates{3, 2}));
        QCOMPARE(EndpointOverrides::fromMaze(edited).exits, (std::vector<CellCoordinates>{{0, 6}}));
        QVERIFY(edited.hasWall(findEdgeAtCellSide(edited, {0, 0}, SquareGridGraph::North)) &&
                edited.hasWall(findEdgeAtCellSide(edited, {1, 0}, SquareGridGraph::North)));
        QVERIFY(!edited.hasWall(findEdgeAtCellSide(edited, {0, 6}, SquareGridGraph::West)));

        for (int step = 0; step < 3; ++step) {
            driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(driver.maze() == generated);
        QCOMPARE(driver.findWidget<QComboBox>("ends")->currentData(), "corners");
        QCOMPARE(driver.captureStableFrame3D(), initialFrame3D);
        driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.maze().grid().cellCount(), 400U);
        for (int step = 0; step < 4; ++step) {
            driver.sendKeyClickTo2DView(Qt::Key_Y, Qt::ControlModifier);
        }
        QVERIFY(driver.maze() == edited);

        QVERIFY(driver.window().isWindowModified());
        driver.acceptNextFileDialog(driver.filePath("mine"));
        driver.sendKeyClickTo2DView(Qt::Key_S, Qt::ControlModifier);
        driver.waitUntilIdle();
        QVERIFY(!driver.window().isWindowModified());
        driver.sendKeyClickTo2DView(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(driver.maze() != edited);
        driver.acceptNextFileDialog(driver.filePath("mine.json"));
        driver.sendKeyClickTo2DView(Qt::Key_O, Qt::ControlModifier);
        driver.waitUntilIdle();
        QVERIFY(driver.maze() == edited);
        QCOMPARE(FileCommands::readRecentFilePaths(), QStringList{driver.filePath("mine.json")});

        driver.sendKeyClickTo2DView(Qt::Key_E, Qt::ControlModifier);
        driver.replaceTextInNamedWidget("cellSize", "30");
        driver.acceptNextFileDialog(driver.filePath("mine.png"));
        QTest::keyClick(driver.findWidget<QWidget>("cellSize"), Qt::Key_Return);
        driver.waitUntilIdle();
        QCOMPARE(QImage(driver.filePath("mine.png")),
                 QImage::fromData(exportSceneToBytes("png", {edited}, {{"cell-size", 30}})));
    }

    void reportsWorkerProgressAndRestoresMazeOnCancel() {
        WindowDriver driver;
        const Maze before = driver.maze();
        std::atomic<QThread*> progressThread = nullptr;
        const auto connection = connect(
            &driver.editor().taskRunner(), &TaskRunner::progressChanged, this,
            [&] { progressThread = QThread::currentThread(); }, Qt::DirectConnection);
        driver.replaceTextInNamedWidget("columns", "5000");
        driver.replaceTextInNamedWidget("rows", "5000");
        driver.selectComboItem("algorithm", "aldous-broder");
        driver.sendKeyClickTo2DView(Qt::Key_G, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(driver.findWidget<QPushButton>("cancelButton")->isVisible() &&
                                     driver.findWidget<QProgressBar>()->value() > 0,
                                 30'000);
        QVERIFY(progressThread != nullptr && progressThread != QThread::currentThread());
        QTRY_COMPARE_WITH_TIMEOUT(driver.displayedScene().maze.grid().cellCount(), 25'000'000U,
                                  30'000);
        driver.clickAtMazePoint({1, 1.5});
        driver.clickButton("cancelButton");
        driver.waitUntilIdle();
        disconnect(connection);
        QVERIFY(driver.maze() == before && driver.displayedScene().maze == before);
        QVERIFY(!driver.editor().document().canUndo());
    }

    void paintsWallsOnDragAndCancelsOnEscape() {
        WindowDriver driver;
        driver.generateMazeThroughForm(8, 6);
        driver.clickButton("blankButton");
        driver.waitUntilIdle();
        const Maze blank = driver.maze();
        driver.hoverAtMazePoint({3.05, 2.5});
        QTRY_VERIFY(driver.collectOverlayLayerLines(OverlayLayerId::Hover).size() == 1 &&
                    driver.collectOverlayLayerLines(OverlayLayerId::Hover)[0]
                        .midpoint()
                        .isApproximatelyEqual({3, 2.5}));

        driver.dragThroughMazePoints({{0, 3}, {4, 3}}, false);
        QVERIFY(driver.maze() != blank);
        driver.sendKeyClickTo2DView(Qt::Key_Escape);
        QTest::mouseRelease(driver.view2DCanvas(), Qt::LeftButton);
        QVERIFY(driver.maze() == blank);

        driver.dragThroughMazePoints({{0, 3}, {8, 3}});
        QCOMPARE(driver.maze().walls().findDifferingBitIndices(blank.walls(), 99).value().size(),
                 size_t{8});
        QVERIFY(driver.findWidget<QLabel>("routeStatus")->text().contains("No route"));
        QVERIFY(!driver.displayedScene().route);
        driver.dragThroughMazePoints({{2.5, 2.5}, {2.5, 4.5}});
        QCOMPARE(driver.displayedScene().route->cells().size(), size_t{13});
        driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
        driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.maze() == blank);
    }

    void keepsCanvasSizeWhenProblemCountGrows() {
        WindowDriver driver;
        const QSize size = driver.view2DCanvas()->size();
        driver.clickButton("walledButton");
        driver.waitUntilIdle();
        QVERIFY(driver.findWidget<QTabWidget>()->tabText(2).contains("99+"));
        QCoreApplication::processEvents();
        QCOMPARE(driver.view2DCanvas()->size(), size);
    }

    void acceptsShortcutsWithoutLatinLayout() {
        WindowDriver driver;
        QKeyEvent event(QEvent::KeyPress, u'У', {}, 26, 0, 0, "у");
        QCoreApplication::sendEvent(&driver.window().view2D(), &event);
        QCOMPARE(driver.window().tools().currentToolEntry().name, "eraser");
    }

    void validatesSolutionPathFile() {
        WindowDriver driver;
        driver.generateMazeThroughForm(3, 1);
        for (const char* path : {"[[0,0],[2,0]]", "[[0,0],[1,0],[2,0]]"}) {
            writeFileAtomically(driver.filePath(path), [&](BufferedWriter& out) { out << path; });
        }
        driver.acceptNextFileDialog(driver.filePath("[[0,0],[2,0]]"));
        driver.clickButton("checkPathButton");
        QVERIFY(driver.dismissErrorBoxAndGetText().contains("not a neighbour"));
        driver.acceptNextFileDialog(driver.filePath("[[0,0],[1,0],[2,0]]"));
        driver.clickButton("checkPathButton");
        QTRY_VERIFY(driver.window().statusBar()->currentMessage().contains("legal"));
    }

    void togglesWallsOnEachGridType() {
        WindowDriver driver;
        for (const Maze& maze : createTestMazesForEachTiling(5)) {
            driver.editor().document().replaceContentAndClearHistory(maze, {});
            const Grid& grid = maze.grid();
            const CellId cell =
                grid.crossings().empty() ? shortestRoute(maze)[2] : grid.crossings().back().cell;
            const int side = grid.crossings().empty() ? 1 : grid.crossings().back().under[1];
            driver.clickAtMazePoint(grid.side(cell, side).midpoint(), {},
                                    grid.getFloorOfCell(cell));
            Maze expected = maze;
            expected.setWall(grid.sides(cell)[side].edge,
                             !maze.hasWall(grid.sides(cell)[side].edge));
            QVERIFY2(driver.maze() == expected, formatGridAndGeneratorParameters(maze));

            // The partial repaint must equal a full repaint, except for anti-aliasing at its
            // boundary.
            driver.waitUntilIdle();
            const QImage partialRepaint = driver.view2DCanvas()->grab().toImage();
            driver.editor().viewModel().updateStyleFromPalette();
            QCoreApplication::processEvents();
            driver.waitUntilIdle();
            QVERIFY2(countDifferentPixels(partialRepaint, driver.view2DCanvas()->grab().toImage()) <
                         5,
                     formatGridAndGeneratorParameters(maze));
        }
    }

    void preservesAddedExitsWhenRegenerating() {
        WindowDriver driver;
        driver.generateMazeThroughForm(8, 6);
        driver.sendKeyClickTo2DView(Qt::Key_X);
        driver.clickAtMazePoint({4.5, 3.5}, Qt::ShiftModifier);
        const Endpoints endpoints = driver.maze().endpoints();
        QCOMPARE(endpoints.exits.size(), size_t{2});
        driver.generateMazeThroughForm(8, 6, "prim", 2);
        QCOMPARE(driver.maze().endpoints(), endpoints);
        driver.clickAtMazePoint({4.5, 3.5}, Qt::ShiftModifier);
        driver.clickAtMazePoint({7.5, 5.5}, Qt::ShiftModifier);
        QCOMPARE(EndpointOverrides::fromMaze(driver.maze()).exits,
                 (std::vector<CellCoordinates>{{7, 5}}));
    }

    void preservesPaintedMaskWhenRegenerating() {
        WindowDriver driver;
        driver.generateMazeThroughForm(9, 7);
        driver.sendKeyClickTo2DView(Qt::Key_M);
        driver.dragThroughMazePoints({{0.5, 0.5}, {0.5, 2.5}, {5.5, 2.5}});
        driver.clickAtMazePoint({5.5, 2.5});
        const BitSet paintedMask = driver.maze().grid().mask();
        QCOMPARE(driver.maze().grid().cellCount(), 63U - 7);
        driver.generateMazeThroughForm(9, 7, "wilson", 9);
        QCOMPARE(driver.maze().grid().mask(), paintedMask);
        QVERIFY(computeStatistics(driver.maze()).isPerfect());
    }

    void appliesMaskEditToLargeMazeOnRelease() {
        WindowDriver driver;
        driver.generateMazeThroughForm(2100, 2100, "binary-tree");
        driver.sendKeyClickTo2DView(Qt::Key_0, Qt::ControlModifier);
        driver.sendKeyClickTo2DView(Qt::Key_M);
        driver.dragThroughMazePoints({{1048.5, 1050.5}, {1052.5, 1050.5}});
        driver.waitUntilIdle();
        QCOMPARE(driver.maze().grid().cellCount(), 2100 * 2100 - 5);
    }

    void connectsFloorsWithStairs() {
        WindowDriver driver;
        driver.replaceTextInNamedWidget("floors", "2");
        driver.generateMazeThroughForm(5, 5);
        driver.clickButton("blankButton");
        driver.waitUntilIdle();
        QVERIFY(!driver.displayedScene().route);
        driver.sendKeyClickTo2DView(Qt::Key_T);
        driver.clickAtMazePoint({2.5, 2.5}, {}, 1);
        QCOMPARE(driver.displayedScene().route->cells().size(), size_t{10});
        const QImage bothFloorsFrame = driver.captureStableFrame3D();
        driver.sendKeyClickTo2DView(Qt::Key_PageDown, Qt::ControlModifier);
        QVERIFY(driver.captureStableFrame3D() != bothFloorsFrame);
    }

    void zoomsPansAndMaximizesViews() {
        WindowDriver driver;
        View2D& view = driver.window().view2D();
        const QPoint fittedPixel = view.mapFloorPointToPixel(0, {5, 5});
        QWheelEvent wheel(fittedPixel, driver.view2DCanvas()->mapToGlobal(fittedPixel), {},
                          {0, 480}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
        const double scale = view.transform().m11();
        QCoreApplication::sendEvent(driver.view2DCanvas(), &wheel);
        QVERIFY(view.transform().m11() > 2 * scale &&
                (view.mapFloorPointToPixel(0, {5, 5}) - fittedPixel).manhattanLength() <= 4);
        const QPoint zoomedPixel = view.mapFloorPointToPixel(0, {5, 5});
        QTest::mousePress(driver.view2DCanvas(), Qt::MiddleButton, {}, {100, 100});
        QTest::mouseMove(driver.view2DCanvas(), {140, 130});
        QTest::mouseRelease(driver.view2DCanvas(), Qt::MiddleButton, {}, {140, 130});
        QCOMPARE(view.mapFloorPointToPixel(0, {5, 5}), zoomedPixel + QPoint(40, 30));
        driver.sendKeyClickTo2DView(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(view.mapFloorPointToPixel(0, {5, 5}), fittedPixel);

        // The start is at the top left and the exit at the bottom right, as in 2D.
        const QImage frontFrame = driver.captureStableFrame3D();
        const Point start = findCenterOfMatchingPixels(
            frontFrame, [](QColor color) { return color.blue() > color.red() + 120; });
        const Point exit = findCenterOfMatchingPixels(
            frontFrame, [](QColor color) { return color.red() > color.blue() + 90; });
        QVERIFY(start.x < exit.x && start.y < exit.y);
        QWindow* window3D = driver.window().view3D().nativeWindow();
        QTest::mousePress(window3D, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(window3D, {180, 120});
        QTest::mouseRelease(window3D, Qt::LeftButton, {}, {180, 120});
        QVERIFY(driver.captureStableFrame3D() != frontFrame);

        const int splitWidth = view.width();
        driver.sendKeyClickTo2DView(Qt::Key_1, Qt::ControlModifier);
        QTRY_VERIFY(view.width() > 1.8 * splitWidth && !driver.window().view3D().isVisible());
        driver.sendKeyClickTo2DView(Qt::Key_3, Qt::ControlModifier);
        QTRY_VERIFY(driver.window().view3D().width() > 1.8 * splitWidth && !view.isVisible());
    }

    void preservesMazeOnInvalidSizeOrFile() {
        WindowDriver driver;
        const Maze before = driver.maze();
        for (const auto& [rows, message] :
             {std::pair{"0", "at least 1"}, {"90000000", "over the limit"}}) {
            driver.replaceTextInNamedWidget("rows", rows);
            QVERIFY(driver.findWidget<QLabel>("validationError")->text().contains(message));
            driver.clickButton("generateButton");
            QVERIFY(driver.dismissErrorBoxAndGetText().contains(message));
        }
        QFile truncatedFile(driver.filePath("cut.json"));
        QVERIFY(truncatedFile.open(QIODevice::WriteOnly) &&
                truncatedFile.write(serializeDocumentToJson(before).left(200)) == 200 &&
                truncatedFile.flush());
        driver.acceptNextFileDialog(truncatedFile.fileName());
        driver.sendKeyClickTo2DView(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(driver.dismissErrorBoxAndGetText().contains("truncated"));
        QVERIFY(driver.maze() == before && driver.editor().document().path().empty());
    }

    void promptsToSaveOnClose() {
        WindowDriver driver;
        driver.editor().document().replaceContentAndClearHistory(
            driver.maze(), DocumentFileInfo::fromFile(driver.filePath("gone/maze.json")));
        driver.clickAtMazePoint({3, 3.5});
        driver.clickButtonInNextMessageBox(QMessageBox::Cancel);
        QVERIFY(!driver.window().close());
        driver.clickButtonInNextMessageBox(QMessageBox::Save);
        driver.window().close();
        QVERIFY(driver.dismissErrorBoxAndGetText().contains("Cannot write") &&
                driver.window().isVisible());
        QVERIFY(QDir().mkpath(driver.filePath("gone")));
        driver.clickButtonInNextMessageBox(QMessageBox::Save);
        driver.window().close();
        QTRY_VERIFY(!driver.window().isVisible());
        QVERIFY(readMaze(driver.filePath("gone/maze.json")) == driver.maze());
    }

    void staysModifiedAfterEditDuringSave() {
        WindowDriver driver;
        driver.editor().document().replaceContentAndClearHistory(
            driver.maze(), DocumentFileInfo::fromFile(driver.filePath("maze.json")));
        driver.clickAtMazePoint({3, 3.5});
        const Maze snapshot = driver.maze();
        driver.window().fileCommands().save();
        driver.editor().commitUndoableEdit({toggleRandomWalls(snapshot, 1, 1)}, "Edit");
        driver.waitUntilIdle();
        QVERIFY(driver.window().isWindowModified());
        QVERIFY(readMaze(driver.filePath("maze.json")) == snapshot);
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
