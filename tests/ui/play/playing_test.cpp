#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/view2d/view_2d.h"
#include "ui/view3d/view_3d.h"

#include <QLabel>
#include <QSlider>
#include <QWindow>

using namespace mazewright;

class PlayingTest : public QObject {
    Q_OBJECT

    static const GameSession& startGameWithShortcutKey(WindowDriver& driver, Qt::Key key) {
        driver.sendKeyClickTo2DView(key);
        driver.waitUntilIdle();
        return *driver.window().player().gameSession();
    }

private slots:
    void movesAndTurnsWithSimultaneousKeys() {
        WindowDriver driver;
        driver.generateMazeThroughForm(9, 9);
        driver.clickButton("blankButton");
        driver.waitUntilIdle();
        driver.dragThroughMazePoints({{0.5, 0.5}, {4.5, 4.5}});
        const Maze before = driver.maze();
        const QImage editorFrame = driver.captureStableFrame3D();
        const GameSession& game = startGameWithShortcutKey(driver, Qt::Key_F5);
        QVERIFY(driver.captureStableFrame3D() != editorFrame);
        const double heading = game.heading();
        QWindow* window3D = driver.window().view3D().nativeWindow();
        QTest::keyPress(window3D, Qt::Key_Up);
        QTest::keyPress(window3D, Qt::Key_Left);
        QTest::qWait(300);
        QTest::keyRelease(window3D, Qt::Key_Left);
        QVERIFY((game.collider().position() - Point{4.5, 4.5}).length() > 0.5 &&
                game.heading() != heading);

        // Window deactivation releases the key that is still pressed.
        QEvent deactivateEvent(QEvent::WindowDeactivate);
        QCoreApplication::sendEvent(&driver.window(), &deactivateEvent);
        const Point stoppedPosition = game.collider().position();
        QTest::qWait(100);
        QVERIFY(game.collider().position() == stoppedPosition);
        QTest::keyRelease(window3D, Qt::Key_Up);

        QTest::mouseClick(window3D, Qt::LeftButton, {}, {200, 200});
        const double headingBeforeMouseMove = game.heading();
        QTest::mouseMove(window3D, {230, 180});
        QVERIFY(game.heading() != headingBeforeMouseMove && game.pitch() > 0);

        driver.sendKeyClickTo2DView(Qt::Key_S);
        driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
        driver.clickAtMazePoint({2, 2.5});
        driver.sendKeyClickTo2DView(Qt::Key_Escape);
        QVERIFY(!driver.window().player().isPlaying() && driver.maze() == before);
        QCOMPARE(driver.window().tools().currentToolEntry().name, "toggle");
        QTRY_COMPARE(driver.captureStableFrame3D().size(), editorFrame.size());
        QVERIFY(countDifferentPixels(driver.captureStableFrame3D(), editorFrame) < 5);
    }

    void finishesTracingGameAndStartsNextMaze() {
        WindowDriver driver;
        driver.generateMazeThroughForm(6, 5);
        const Maze before = driver.maze();
        const CellPath route = shortestRoute(before);
        const GameSession& game = startGameWithShortcutKey(driver, Qt::Key_F8);
        driver.sendKeyClickTo2DView(Qt::Key_H);
        QCOMPARE(driver.displayedScene().route->cells().front(), before.start());
        driver.dragThroughMazePoints({before.grid().center(route[0]),
                                      before.grid().center(route[1]),
                                      before.grid().center(route[2])});
        for (size_t index = 3; index < route.size(); ++index) {
            const Point direction =
                before.grid().center(route[index]) - before.grid().center(route[index - 1]);
            driver.sendKeyClickTo2DView(direction.x > 0   ? Qt::Key_Right
                                        : direction.x < 0 ? Qt::Key_A
                                        : direction.y > 0 ? Qt::Key_Down
                                                          : Qt::Key_W);
        }
        QCOMPARE(game.visitedPath(), route);
        QTRY_VERIFY(driver.findWidget<QLabel>("playScore")->text().contains("You are out"));
        QCOMPARE(driver.collectOverlayLayerLines(OverlayLayerId::Trail).size(), route.size());
        driver.sendKeyClickTo2DView(Qt::Key_N);
        driver.waitUntilIdle();
        QVERIFY(driver.displayedScene().maze ==
                    generateTestMaze("square", 6, 5, "backtracker", 2) &&
                driver.maze() == before);
        driver.clickButton("leaveButton");
        QVERIFY(driver.displayedScene().maze == before);
    }

    void acceptsLetterKeysOfRussianLayout() {
        WindowDriver driver;
        driver.clickButton("blankButton");
        driver.waitUntilIdle();
        const GameSession& game = startGameWithShortcutKey(driver, Qt::Key_F8);
        // The keys where a US keyboard has D, S and H, with their XKB key codes.
        for (const auto& [letter, scanCode] : {std::pair{u'В', 40}, {u'Ы', 39}, {u'Р', 43}}) {
            for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(type, letter, {}, scanCode, 0, 0, QString(QChar(letter)).toLower());
                QCoreApplication::sendEvent(&driver.window().view2D(), &event);
            }
        }
        QCOMPARE(driver.maze().grid().placeOf(game.visitedPath().back()), (CellCoordinates{1, 1}));
        QVERIFY(driver.window().player().isHintEnabled());
    }

    void preservesLocksAndEndpointsInNextMaze() {
        WindowDriver driver;
        driver.generateMazeThroughForm(9, 9);
        driver.dragThroughMazePoints({{0.5, 0.5}, {1.5, 0.5}, {2.5, 6.5}});
        driver.sendKeyClickTo2DView(Qt::Key_O);
        driver.dragThroughMazePoints({{3.5, 2.5}, {6.5, 4.5}});
        driver.waitUntilIdle();
        driver.sendKeyClickTo2DView(Qt::Key_L, Qt::ControlModifier);
        driver.waitUntilIdle();
        const Maze before = driver.maze();
        QVERIFY(before.hasLockedEdges() &&
                before.start() == before.grid().findCellAtCoordinatesOrThrow({2, 6}));
        startGameWithShortcutKey(driver, Qt::Key_F8);
        driver.sendKeyClickTo2DView(Qt::Key_N);
        driver.waitUntilIdle();
        const Maze& next = driver.displayedScene().maze;
        QVERIFY(next.walls() != before.walls() && next.endpoints() == before.endpoints() &&
                next.lockedEdgeMask() == before.lockedEdgeMask());
        before.lockedEdgeMask().toBitSet().forEachSetBit(
            [&](EdgeId edge) { QCOMPARE(next.hasWall(edge), before.hasWall(edge)); });
    }

    void rollsBallInUnsolvableMaze() {
        WindowDriver driver;
        driver.clickButton("walledButton");
        driver.waitUntilIdle();
        const GameSession& game = startGameWithShortcutKey(driver, Qt::Key_F6);
        QWindow* window3D = driver.window().view3D().nativeWindow();
        QTest::mouseMove(window3D, {window3D->width() - 20, window3D->height() / 2});
        QTRY_VERIFY(game.collider().position().x > 0.6);
        QVERIFY(driver.findWidget<QLabel>("playScore")->text().contains("no way out"));
        driver.sendKeyClickTo2DView(Qt::Key_F7);
        QVERIFY(driver.dismissErrorBoxAndGetText().contains("No route"));
    }

    void followsSolutionInFlythrough() {
        WindowDriver driver;
        driver.generateMazeThroughForm(3, 1);
        startGameWithShortcutKey(driver, Qt::Key_F7);
        QTRY_VERIFY(driver.window().player().isFinished());
        QVERIFY(driver.editor().viewModel().avatar().value().position.x > 2);
    }

    void togglesWallClickedIn3DView() {
        WindowDriver driver;
        View3D& view = driver.window().view3D();
        for (const Maze& maze : createTestMazesForEachTiling(3)) {
            driver.editor().document().replaceContentAndClearHistory(maze, {});
            driver.waitUntilIdle();
            const Grid& grid = maze.grid();
            // The last wall of the top floor, which no other geometry occludes.
            const auto edge = EdgeId(maze.walls().toBitSet().findPreviousSetBit(grid.edgeCount()));
            const CellId adjacentCell = grid.findCellAdjacentToEdge(edge);
            const AdjacencyList adjacentSides = grid.sides(adjacentCell);
            const CellId cell = grid.isCell(adjacentCell)
                                    ? adjacentCell
                                    : std::ranges::find(adjacentSides, edge, &Link::edge)->to;
            const AdjacencyList sides = grid.sides(cell);
            const int side = int(std::ranges::find(sides, edge, &Link::edge) - sides.begin());
            const QPoint pixel = view.mapFloorPointToPixel(grid.getFloorOfCell(cell),
                                                           grid.side(cell, side).midpoint(),
                                                           View3DSettings().wallHeight);
            QTest::mouseMove(view.nativeWindow(), pixel);
            QVERIFY2(driver.collectOverlayLayerLines(OverlayLayerId::Hover).size() == 1 &&
                         driver.collectOverlayLayerLines(OverlayLayerId::Hover)[0]
                             .midpoint()
                             .isApproximatelyEqual(grid.side(cell, side).midpoint()),
                     formatGridAndGeneratorParameters(maze));
            QTest::mouseClick(view.nativeWindow(), Qt::LeftButton, {}, pixel);
            QVERIFY2(driver.displayedScene().maze.walls().findDifferingBitIndices(
                         maze.walls(), 9) == std::vector{sides[side].edge},
                     formatGridAndGeneratorParameters(maze));
            driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(driver.maze() == maze);
        }
        driver.editor().document().replaceContentAndClearHistory(generateTestMaze("square", 8, 8),
                                                                 {});
        driver.sendKeyClickTo2DView(Qt::Key_S);
        QTest::mouseClick(view.nativeWindow(), Qt::LeftButton, {},
                          view.mapFloorPointToPixel(0, {5.5, 2.4}, 0));
        QCOMPARE(EndpointOverrides::fromMaze(driver.maze()).start.value(), (CellCoordinates{5, 2}));
    }

    void rendersTopViewMatchingMazeWalls() {
        WindowDriver driver;
        driver.generateMazeThroughForm(7, 5);
        driver.sendKeyClickTo2DView(Qt::Key_G);
        driver.sendKeyClickTo2DView(Qt::Key_5, Qt::ControlModifier);
        driver.findWidget<QSlider>("wallHeight")->setValue(15);
        const QImage frame = driver.captureStableFrame3D();
        // The scale is derived from the walls' bounding box in the frame, independently of the
        // camera's projection code.
        const auto isWall = [&](Point pixel) {
            return std::abs(frame.pixelColor(int(pixel.x), int(pixel.y)).blue() -
                            frame.pixelColor(int(pixel.x), int(pixel.y)).red() - 61) < 8;
        };
        Rect bounds;
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                bounds = isWall({double(x), double(y)})
                             ? bounds.united(Rect::fromCenter({double(x), double(y)}))
                             : bounds;
            }
        }
        const double scale = bounds.width() / (7 + View3DSettings().wallWidth);
        const Maze& maze = driver.maze();
        maze.grid().cells().forEachSetBit([&](CellId cell) {
            // The endpoint markers occlude the adjacent walls.
            for (int side = 0; side < 4 && !maze.endpoints().contains(cell); ++side) {
                const Point midpoint = maze.grid().side(cell, side).midpoint();
                QCOMPARE(isWall(bounds.center() + (midpoint - Point{3.5, 2.5}) * scale),
                         maze.hasWall(maze.grid().sides(cell)[side].edge));
            }
        });
    }

    void rendersDistinctThemesAndSavesScreenshot() {
        WindowDriver driver;
        QList<QImage> frames;
        for (const MaterialTheme& theme : getMaterialThemes()) {
            driver.selectComboItem("theme", theme.name);
            QVERIFY(!frames.contains(driver.captureStableFrame3D()));
            frames += driver.captureStableFrame3D();
        }
        driver.acceptNextFileDialog(driver.filePath("view"));
        driver.sendKeyClickTo2DView(Qt::Key_F12);
        QTRY_VERIFY(QFile::exists(driver.filePath("view.png")));
        QCOMPARE(QImage(driver.filePath("view.png")),
                 frames.last().convertToFormat(QImage::Format_RGB32));
    }
};

QTEST_MAIN(PlayingTest)
#include "playing_test.moc"
