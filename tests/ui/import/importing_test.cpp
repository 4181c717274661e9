#include "tests/support/image_fixtures.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/import/image_view.h"
#include "ui/import/review_dialog.h"

#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>

using namespace mazewright;

class ImportingTest : public QObject {
    Q_OBJECT

private slots:
    void importsPhotoWithoutSettingSavePath() {
        WindowDriver driver;
        Random random(3);
        const Maze maze = generateTestMaze("square", 13, 9);
        simulateDistortedPhotoOfImage(exportSceneToImage({maze}), {1200, 900}, random)
            .save(driver.filePath("photo.jpg"));
        driver.acceptNextFileDialog(driver.filePath("photo.jpg"));
        driver.sendKeyClickTo2DView(Qt::Key_O, Qt::ControlModifier);
        QTRY_VERIFY(driver.maze().walls() == maze.walls());
        QVERIFY(driver.editor().document().path().empty());
        QVERIFY(driver.window().windowTitle().startsWith("photo.jpg"));

        driver.waitUntilIdle();
        const QImage withoutBackdrop = driver.view2DCanvas()->grab().toImage();
        driver.findWidget<QAction>("backdrop")->trigger();
        QVERIFY(!driver.editor().viewModel().backgroundImage().isNull() &&
                driver.view2DCanvas()->grab().toImage() != withoutBackdrop);
    }

    void importsPastedTextAndDroppedFile() {
        WindowDriver driver;
        QGuiApplication::clipboard()->setText("#####\n#   #\n#####\n");
        driver.sendKeyClickTo2DView(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(driver.maze().grid().cellCount(), 2U);
        QVERIFY(driver.findWidget<QLabel>("notice")->text().contains("assuming start 0,0"));

        exportSceneToImage({generateTestMaze("square", 6, 5)}).save(driver.filePath("small.png"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(driver.filePath("small.png"))});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(driver.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(driver.window().windowHandle(), &drop);
        QTRY_COMPARE(driver.maze().grid().cellCount(), 30U);
    }

    void correctsGridAndWallsInReviewDialog() {
        WindowDriver driver;
        const Maze maze = generateTestMaze("square", 8, 8);
        QGuiApplication::clipboard()->setImage(exportSceneToImage({maze}));
        driver.sendKeyClickTo2DView(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(driver.maze().walls() == maze.walls());
        driver.clickButton("noticeOffer");
        auto* dialog = driver.findWidget<ReviewDialog>();
        auto* view = driver.findWidget<ImageView>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));

        // The image has a 21-pixel margin and 20-pixel cells.
        for (const double y : {21, 181}) {
            QTest::mousePress(view->viewport(), Qt::LeftButton, {}, view->mapFromScene(181, y));
            QTest::mouseMove(view->viewport(), view->mapFromScene(141, y));
            QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, view->mapFromScene(141, y));
        }
        driver.replaceTextInNamedWidget("reviewColumns", "6");
        waitUntilIdle(dialog->taskRunner());
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->mapFromScene(61, 71));
        driver.clickButton("confirmReview");
        QCOMPARE(driver.maze().grid().cellCount(), 48U);
        for (int cell = 0; cell < 48; ++cell) {
            const CellCoordinates coordinates{cell % 6, cell / 6};
            const auto hasWestWall = [&](const Maze& candidate) {
                return candidate.hasWall(SquareGridGraph::getWestEdgeId(
                    candidate.grid().findCellAtCoordinatesOrThrow(coordinates)));
            };
            QCOMPARE(hasWestWall(driver.maze()) != hasWestWall(maze),
                     coordinates == (CellCoordinates{2, 2}));
        }
        driver.editor().document().undo();
        QVERIFY(driver.maze().walls() == maze.walls());
    }

    void solvesPolarImageBetweenClickedPoints() {
        WindowDriver driver;
        const Maze before = driver.maze();
        const QImage image = exportSceneToImage({generateTestMaze("polar", 8, 8)});
        QGuiApplication::clipboard()->setImage(image);
        driver.sendKeyClickTo2DView(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(driver.window().findChild<ReviewDialog*>() != nullptr);
        auto* view = driver.findWidget<ImageView>();
        QVERIFY(QTest::qWaitForWindowActive(view->window()));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->mapFromScene(image.width() / 2.0 + 8, 30));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->mapFromScene(image.rect().center()));
        QTRY_VERIFY(driver.findWidget<ReviewDialog>()->routePolyline().size() > 10);
        driver.acceptNextFileDialog(driver.filePath("answer.png"));
        driver.clickButton("confirmReview");
        driver.waitUntilIdle();
        QVERIFY(countDifferentPixels(QImage(driver.filePath("answer.png")), image) > 200);
        QVERIFY(driver.maze() == before);
    }
};

QTEST_MAIN(ImportingTest)
#include "importing_test.moc"
