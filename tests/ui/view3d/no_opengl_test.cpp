#include "tests/support/window_driver.h"
#include "ui/view3d/view_3d.h"

#include <QLabel>

using namespace mazewright;

/// CTest runs this with OpenGL disabled (QT_XCB_GL_INTEGRATION=none).
class NoOpenGlTest : public QObject {
    Q_OBJECT

private slots:
    void showsPlaceholderAndEditsWithoutOpenGl() {
        WindowDriver driver;
        QVERIFY(driver.window().view3D().nativeWindow() == nullptr);
        QVERIFY(driver.window().view3D().findChild<QLabel*>()->text().contains("OpenGL"));
        driver.generateMazeThroughForm(6, 6);
        const Maze before = driver.maze();
        driver.clickAtMazePoint({3, 3.5});
        driver.sendKeyClickTo2DView(Qt::Key_Slash, Qt::ControlModifier);
        QVERIFY(driver.maze() != before);
    }
};

QTEST_MAIN(NoOpenGlTest)
#include "no_opengl_test.moc"
