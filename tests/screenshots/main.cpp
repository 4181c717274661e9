#include "tests/support/image_fixtures.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/replay/compare_dialog.h"
#include "ui/view2d/view_2d.h"
#include "ui/view3d/view_3d.h"
#include "ui/widgets/theme.h"
#include "ui/window/languages.h"

#include <QApplication>
#include <QMessageBox>
#include <QPainter>
#include <QScreen>
#include <QStatusBar>

using namespace mazewright;

namespace {

/// Captures from the screen, because QWidget::grab omits the 3D view's native window.
void saveScreenshot(WindowDriver& driver, QWidget* widget, const QString& name) {
    driver.waitUntilIdle();
    QCursor::setPos(0, 0);
    QTest::qWait(900);
    const QRect area(widget->mapToGlobal(QPoint()), widget->size());
    const QString path = QApplication::arguments().at(1) + "/" + name + ".png";
    if (!widget->screen()
             ->grabWindow(0, area.x(), area.y(), area.width(), area.height())
             .save(path, nullptr, 0)) {
        qFatal("Cannot write %s.", qPrintable(path));
    }
}

void saveActiveDialogScreenshot(WindowDriver& driver, const QString& name) {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    saveScreenshot(driver, dialog, name);
    dialog->reject();
    QTest::qWait(300);
}

void saveDialogScreenshots(WindowDriver& driver) {
    driver.sendKeyClickTo2DView(Qt::Key_E, Qt::ControlModifier);
    driver.selectComboItem("format", "stl");
    saveActiveDialogScreenshot(driver, "export");

    driver.sendKeyClickTo2DView(Qt::Key_B, Qt::ControlModifier);
    driver.selectComboItem("perPage", "4");
    saveActiveDialogScreenshot(driver, "book");

    Random random(3);
    simulateDistortedPhotoOfImage(exportSceneToImage({generateTestMaze("square", 16, 12)}),
                                  {1600, 1200}, random)
        .save(driver.filePath("photo.jpg"));
    driver.clickButtonInNextMessageBox(QMessageBox::Discard);
    driver.window().openCommands().openPath(driver.filePath("photo.jpg"));
    driver.waitUntilIdle();
    driver.window().openCommands().showImageReviewDialog();
    saveActiveDialogScreenshot(driver, "review");
    driver.window().fileCommands().openNewRandomMaze();
}

/// Saves a montage with one column per theme: the overhead view above the first-person view.
void save3DThemeMontage(WindowDriver& driver) {
    constexpr QSize tileSize(400, 300);
    QImage montage(tileSize.width() * int(getMaterialThemes().size()), 2 * tileSize.height(),
                   QImage::Format_RGB32);
    QPainter painter(&montage);
    const auto drawTile = [&](int column, int row) {
        const QImage frame = driver.captureStableFrame3D().scaled(
            tileSize, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        painter.drawImage(QPoint(column * tileSize.width(), row * tileSize.height()), frame,
                          QRect(QPoint((frame.width() - tileSize.width()) / 2,
                                       (frame.height() - tileSize.height()) / 2),
                                tileSize));
    };
    driver.replaceTextInNamedWidget("weave", "60");
    driver.generateMazeThroughForm(9, 7, "kruskal", 6);
    driver.sendKeyClickTo2DView(Qt::Key_3, Qt::ControlModifier);
    for (int column = 0; const MaterialTheme& theme : getMaterialThemes()) {
        driver.selectComboItem("theme", theme.name);
        drawTile(column, 0);
        driver.sendKeyClickTo2DView(Qt::Key_F5);
        driver.waitUntilIdle();
        driver.window().player().rotateFirstPersonCamera(0.1, 0.05);
        drawTile(column++, 1);
        if (theme.name == std::string("hedge")) {
            saveScreenshot(driver, &driver.window(), "walking");
        }
        driver.sendKeyClickTo2DView(Qt::Key_Escape);
    }
    painter.end();
    montage.save(QApplication::arguments().at(1) + "/themes.jpg", nullptr, 88);
}

} // namespace

/// Saves the manual's screenshots in the directory argv[1]. Optional argv[2] is the window size,
/// such as 1920x1080.
int main(int argc, char** argv) {
    qputenv("MAZEWRIGHT_SMOOTH_3D", "1"); // Antialias as on a hardware GPU.
    const QApplication application(argc, argv);
    const ScopedTranslator translation((QLocale()));
    const QStringList size = QApplication::arguments().value(2, "1366x768").split('x');
    WindowDriver driver({size.first().toInt(), size.last().toInt()});
    applyUiTheme("light");
    driver.generateMazeThroughForm(20, 20, "backtracker", 12);
    driver.window().view2D().setFocus();
    saveScreenshot(driver, &driver.window(), "editor");

    driver.sendKeyClickTo2DView(Qt::Key_K, Qt::ControlModifier);
    auto* compareDialog = driver.findWidget<CompareDialog>();
    QTest::qWait(500);
    compareDialog->timeline().seek(250);
    saveScreenshot(driver, compareDialog, "compare");
    compareDialog->reject();

    saveDialogScreenshots(driver);

    driver.selectComboItem("outline", "heart");
    driver.generateMazeThroughForm(24, 22, "backtracker", 3);
    driver.sendKeyClickTo2DView(Qt::Key_D);
    driver.dragThroughMazePoints(
        {{6.5, 15.5}, {6.5, 4.5}, {11.5, 9.5}, {12.5, 9.5}, {17.5, 4.5}, {17.5, 15.5}});
    driver.waitUntilIdle();
    driver.sendKeyClickTo2DView(Qt::Key_O);
    driver.dragThroughMazePoints({{10.5, 13.5}, {13.5, 15.5}});
    driver.waitUntilIdle();
    driver.sendKeyClickTo2DView(Qt::Key_L, Qt::ControlModifier);
    driver.waitUntilIdle();
    driver.generateMazeThroughForm(24, 22, "backtracker", 4);
    driver.window().statusBar()->clearMessage();
    saveScreenshot(driver, &driver.window(), "tutorial");
    driver.window().findChild<QAction*>("unlock-all")->trigger();
    driver.waitUntilIdle();

    applyUiTheme("dark");
    driver.selectComboItem("outline", "none");
    driver.selectComboItem("ends", "corners");
    driver.selectComboItem("tiling", "polar");
    driver.generateMazeThroughForm(1, 10, "wilson", 4);
    driver.editor().timeline().seek(driver.editor().timeline().lastStepIndex() * 7 / 10);
    driver.window().view2D().setFocus();
    saveScreenshot(driver, &driver.window(), "watching");

    applyUiTheme("light");
    driver.selectComboItem("tiling", "square");
    save3DThemeMontage(driver);
}
