#include "mazecore/generate/generators.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/replay/compare_dialog.h"

#include <QPainter>
#include <QSlider>
#include <QStandardItemModel>

using namespace mazewright;

class ReplayTest : public QObject {
    Q_OBJECT

    static auto countCellsInState(const Scene& scene, CellState state) {
        return std::ranges::count(*scene.cellStates, state);
    }

private slots:
    void playsStepsAndSeeksTimeline() {
        WindowDriver driver;
        driver.generateMazeThroughForm(10, 8);
        const Maze finished = driver.maze();
        const QImage finalFrame3D = driver.captureStableFrame3D();
        Timeline& timeline = driver.editor().timeline();
        driver.sendKeyClickTo2DView(Qt::Key_Home);
        QCOMPARE(countCellsInState(driver.displayedScene(), CellState::Unvisited), 80);
        for (int step = 0; step < 4; ++step) {
            driver.sendKeyClickTo2DView(Qt::Key_Period);
        }
        driver.sendKeyClickTo2DView(Qt::Key_Comma);
        QCOMPARE(countCellsInState(driver.displayedScene(), CellState::Stack), 4);
        QVERIFY(driver.findWidget<QLabel>("caption")->text().contains(QString::fromStdString(
            cellName(finished.grid().placeOf(driver.displayedScene().cursor)))));
        QVERIFY(driver.captureStableFrame3D() != finalFrame3D);
        QVERIFY(driver.maze() == finished);

        auto* slider = driver.findWidget<QSlider>("timeline");
        QTest::mouseClick(slider, Qt::LeftButton, {}, slider->rect().center());
        const size_t middleStep = timeline.currentStepIndex();
        QVERIFY(middleStep > 70 && middleStep < 90);
        driver.sendKeyClickTo2DView(Qt::Key_P);
        QTRY_VERIFY(timeline.currentStepIndex() > middleStep);
        driver.sendKeyClickTo2DView(Qt::Key_P);
        QVERIFY(!timeline.isPlaying());
        driver.selectComboItem("speed", "1000");
        driver.sendKeyClickTo2DView(Qt::Key_P);
        QTRY_VERIFY(!timeline.isPlaying());
        QVERIFY(driver.displayedScene().maze == finished && !driver.displayedScene().cellStates &&
                driver.displayedScene().route);

        driver.sendKeyClickTo2DView(Qt::Key_Home);
        driver.clickAtMazePoint({4, 4.5});
        QCOMPARE(driver.displayedScene()
                     .maze.walls()
                     .findDifferingBitIndices(finished.walls(), 999)
                     .value()
                     .size(),
                 size_t{1});
    }

    void replaysSolverAndShowsFailureReason() {
        WindowDriver driver;
        driver.selectComboItem("ends", "center");
        driver.generateMazeThroughForm(7, 7);
        driver.selectComboItem("solver", "a-star");
        driver.clickButton("solveButton");
        driver.waitUntilIdle();
        QVERIFY(driver.editor().timeline().isPlaying());
        driver.sendKeyClickTo2DView(Qt::Key_End);
        QCOMPARE(driver.displayedScene().route->cells(), shortestRoute(driver.maze()));
        QVERIFY(countCellsInState(driver.displayedScene(), CellState::Visited) > 0);
        driver.sendKeyClickTo2DView(Qt::Key_Escape);
        QVERIFY(!driver.displayedScene().cellStates);

        driver.clickButton("blankButton");
        driver.waitUntilIdle();
        driver.selectComboItem("solver", "left-hand");
        driver.clickButton("solveButton");
        driver.waitUntilIdle();
        driver.sendKeyClickTo2DView(Qt::Key_End);
        QVERIFY(driver.findWidget<QLabel>("outcome")->text().contains("no exit is on the wall"));
        driver.sendKeyClickTo2DView(Qt::Key_H);
        QTRY_VERIFY(driver.displayedScene().cellStates &&
                    countCellsInState(driver.displayedScene(), CellState::FirstHeatmapLevel) == 1);
    }

    void generatesTextAndImageMasksFromForm() {
        WindowDriver driver;
        driver.selectComboItem("tiling", "triangle");
        auto* algorithms = driver.findWidget<QComboBox>("algorithm");
        const QStandardItem* binaryTree = qobject_cast<QStandardItemModel*>(algorithms->model())
                                              ->item(algorithms->findData("binary-tree"));
        QVERIFY(!binaryTree->isEnabled() && binaryTree->toolTip().contains("triangle tiling"));
        QVERIFY(!driver.findWidget<QWidget>("weave")->isEnabled());

        driver.selectComboItem("tiling", "hex");
        driver.selectComboItem("outline", "text");
        driver.replaceTextInNamedWidget("maskText", "HELLO");
        driver.replaceTextInNamedWidget("weave", "60");
        driver.clickButton("generateButton");
        driver.waitUntilIdle();
        const Grid& textGrid = driver.maze().grid();
        QVERIFY(textGrid.tiling().columnCount() > 3 * textGrid.tiling().rowCount() &&
                !textGrid.mask().empty() && !textGrid.crossings().empty());

        QImage image(60, 20, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter(&image).fillRect(0, 0, 30, 20, Qt::white);
        QVERIFY(image.save(driver.filePath("half.png")));
        driver.selectComboItem("tiling", "square");
        driver.acceptNextFileDialog(driver.filePath("half.png"));
        driver.selectComboItem("outline", "picture");
        QTRY_COMPARE(driver.findWidget<QSpinBox>("columns")->value(), 60);
        driver.clickButton("generateButton");
        driver.waitUntilIdle();
        QCOMPARE(driver.maze().grid().cellCount(), 600U);

        driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(getComboBoxCurrentDataString(driver.findWidget<QComboBox>("tiling")), "hex");
    }

    void appliesResultFromCompareDialog() {
        WindowDriver driver;
        driver.generateMazeThroughForm(9, 9, "backtracker", 3);
        driver.sendKeyClickTo2DView(Qt::Key_K, Qt::ControlModifier);
        auto* dialog = driver.findWidget<CompareDialog>();
        driver.replaceTextInNamedWidget("count", "4");
        const auto panes = dialog->findChildren<ComparePane*>();
        QCOMPARE(panes.size(), 4);
        QTRY_VERIFY(dialog->timeline().isPlaying());
        dialog->timeline().seek(20);
        QVERIFY(std::ranges::none_of(panes,
                                     [](ComparePane* pane) { return pane->replay()->isAtEnd(); }));
        const Maze prim = generateTestMaze("square", 9, 9, "prim", 3);
        QCOMPARE(dialog->findChild<QTableWidget*>()->item(1, 3)->text().toULong(),
                 shortestRoute(prim).size());
        QTest::mouseClick(panes[1]->findChild<QPushButton*>(), Qt::LeftButton);
        QVERIFY(driver.maze() == prim);
        QCOMPARE(getComboBoxCurrentDataString(driver.findWidget<QComboBox>("algorithm")), "prim");

        QTRY_VERIFY(driver.window().findChild<CompareDialog*>() == nullptr);
        driver.sendKeyClickTo2DView(Qt::Key_K, Qt::ControlModifier);
        driver.selectComboItem("mode", "Solvers on this maze");
        QTRY_VERIFY(driver.findWidget<CompareDialog>()->timeline().isPlaying());
        QCOMPARE(driver.findWidget<CompareDialog>()->findChild<QTableWidget*>()->item(1, 3)->text(),
                 "Shortest");
        driver.clickButton("takeButton");
        QVERIFY(driver.editor().replay()->result().isSolver && driver.displayedScene().cellStates);
    }

    void savesComparisonAsImage() {
        WindowDriver driver;
        driver.sendKeyClickTo2DView(Qt::Key_K, Qt::ControlModifier);
        QTRY_VERIFY(driver.findWidget<QTableWidget>()->item(2, 0) != nullptr);
        driver.acceptNextFileDialog(driver.filePath("slide"));
        driver.clickButton("saveComparison");
        driver.waitUntilIdle();
        const QImage image(driver.filePath("slide.png"));
        QVERIFY(image.width() > 1000 && image.height() > 500 && !image.allGray());
    }
};

QTEST_MAIN(ReplayTest)
#include "replay_test.moc"
