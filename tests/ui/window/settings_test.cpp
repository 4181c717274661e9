#include "mazecore/export/exporter.h"
#include "mazecore/generate/generate.h"
#include "tests/support/window_driver.h"
#include "ui/view2d/view_2d.h"
#include "ui/view3d/view_3d.h"

#include <QtWidgets>

using namespace mazewright;

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void persistsBookSettingsOnEdit() {
        WindowDriver driver;
        driver.sendKeyClickTo2DView(Qt::Key_B, Qt::ControlModifier);
        driver.replaceTextInNamedWidget("bookTitle", "Rainy Day");
        QVERIFY(QSettings().value("book").toByteArray().contains("Rainy Day"));
    }

    void restoresWindowLayout() {
        const QTemporaryDir homeDirectory;
        {
            WindowDriver driver({1366, 768}, homeDirectory.path());
            driver.sendKeyClickTo2DView(Qt::Key_1, Qt::ControlModifier);
            driver.findWidget<QTabWidget>()->setCurrentIndex(2);
            QVERIFY(driver.window().close());
        }
        WindowDriver driver({1366, 768}, homeDirectory.path());
        QVERIFY(driver.window().view2D().isVisible() && !driver.window().view3D().isVisible());
        QCOMPARE(driver.findWidget<QTabWidget>()->currentIndex(), 2);
    }

    void reproducesOpenedMazeFromItsParameters() {
        WindowDriver driver;
        const Maze expected = generate(
            {makeGrid(makeTiling("square", 12, 9)), {.algorithm = "prim", .seed = 4, .bias = 25}});
        const QString path = driver.filePath("biased.json");
        const ExportPathAndFormat destination{path, &getNativeJsonExportFormat()};
        exportToFiles({&destination, 1}, {expected});
        driver.acceptNextFileDialog(path);
        driver.sendKeyClickTo2DView(Qt::Key_O, Qt::ControlModifier);
        QTRY_COMPARE(driver.maze().grid().tiling().columnCount(), 12);
        driver.waitUntilIdle();
        driver.replaceTextInNamedWidget("seed", "4");
        driver.sendKeyClickTo2DView(Qt::Key_G, Qt::ControlModifier);
        driver.waitUntilIdle();
        QCOMPARE(driver.maze().generatorParameters()->bias, 25);
        QVERIFY(driver.maze() == expected);

        auto* slider = driver.findWidget<QSlider>("bias");
        QTest::keyClick(slider, Qt::Key_Right);
        QCOMPARE(slider->value(), 40);
    }
};

QTEST_MAIN(SettingsTest)
#include "settings_test.moc"
