#include "mazecore/geometry/wall_runs.h"
#include "tests/bench/bench.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/view3d/entities.h"
#include "ui/view3d/view_3d.h"
#include "ui/view3d/viewport_window.h"

#include <QThread>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DLogic/QFrameAction>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderSettings>

#include <print>

namespace mazewright {

namespace {

/// Measures the processing time of frames, each of which is one event on the GUI thread. The frame
/// interval cannot be used, because Qt 3D starts at most one frame every 16 ms.
class FrameBusyTimeMeter : public QObject {
public:
    explicit FrameBusyTimeMeter(Qt3DCore::QEntity& root) {
        auto* action = new Qt3DLogic::QFrameAction;
        root.addComponent(action);
        connect(action, &Qt3DLogic::QFrameAction::triggered, this, [this] { ++tickCount_; });
    }

    /// Returns the milliseconds spent processing events, excluding sleep.
    double measureNextFrameBusyMs() {
        double busyMs = 0;
        for (const int initialTickCount = tickCount_; tickCount_ == initialTickCount;) {
            busyMs += measureDurationMs([] { QCoreApplication::processEvents(); });
            QThread::usleep(300);
        }
        return busyMs;
    }

    /// Calls `moveCamera` before each frame and includes its duration.
    double measureMeanFrameTimeMs(int frameCount, const std::function<void()>& moveCamera) {
        double busyMs = 0;
        for (int frame = 0; frame < frameCount; ++frame) {
            busyMs += measureDurationMs(moveCamera) + measureNextFrameBusyMs();
        }
        return busyMs / frameCount;
    }

private:
    int tickCount_ = 0;
};

/// Baseline: one box per wall in a single mesh, with the same shader and no optimization.
double measureUnoptimizedMeshFrameMs(const Maze& maze, const QWindow& referenceWindow) {
    const QSize size = referenceWindow.size();
    Mesh boxes;
    maze.walls().toBitSet().forEachSetBit([&](EdgeId edge) {
        boxes.addWall(computeEdgeCurves(maze.grid(), edge).front(), 0.16, 0, 0.55, false, 0x8CA3C9);
    });
    Qt3DExtras::Qt3DWindow window(nullptr, Qt3DRender::API::OpenGL);
    window.setFormat(referenceWindow.format());
    QSurfaceFormat::setDefaultFormat(referenceWindow.format());
    auto* root = new Qt3DCore::QEntity;
    ShaderEffects effects(root);
    effects.setMaterialTheme(getMaterialThemes().front(), Qt::white, Qt::white);
    (new MeshEntity(root, effects.solid))->setMesh(boxes);
    window.renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    window.setRootEntity(root);
    window.camera()->lens()->setPerspectiveProjection(
        36, float(size.width()) / float(size.height()), 10, 2000);
    window.camera()->setPosition({100, 300, 310});
    window.camera()->setViewCenter({100, 0, 100});
    window.resize(size);
    window.show();
    FrameBusyTimeMeter frameTimer(*root);
    const auto orbit = [&] { window.camera()->panAboutViewCenter(3, {0, 1, 0}); };
    frameTimer.measureMeanFrameTimeMs(20, orbit);
    return frameTimer.measureMeanFrameTimeMs(30, orbit);
}

} // namespace

void benchmark3DFrameTimes() {
    WindowDriver driver({1300, 780});
    View3D& view = driver.window().view3D();
    FrameBusyTimeMeter frameTimer(qobject_cast<ViewportWindow*>(view.nativeWindow())->sceneRoot());
    const auto showMaze = [&](int sideLength) {
        driver.editor().document().replaceContentAndClearHistory(
            generateTestMaze("square", sideLength, sideLength, "kruskal", 31), {});
        driver.captureStableFrame3D();
    };
    driver.selectComboItem("theme", "stone");
    std::vector<double> walkFrameTimesMs;
    for (const int sideLength : {30, 1000}) {
        showMaze(sideLength);
        Maze centered = driver.maze();
        centered.setEndpoints(
            {centered.grid().findCellAtCoordinatesOrThrow({sideLength / 2, sideLength / 2}),
             centered.exits()});
        driver.editor().document().replaceContentAndClearHistory(centered, {});
        driver.sendKeyClickTo2DView(Qt::Key_F5);
        driver.captureStableFrame3D();
        QTest::keyPress(view.nativeWindow(), Qt::Key_Up);
        walkFrameTimesMs.push_back(frameTimer.measureMeanFrameTimeMs(
            120, [&] { driver.window().player().rotateFirstPersonCamera(twoPi / 60, 0); }));
        QTest::keyRelease(view.nativeWindow(), Qt::Key_Up);
        std::println("{}Walking {}x{} at {}x{}: {:.1f} ms a frame", sideLength == 30 ? "\n" : "",
                     sideLength, sideLength, view.width(), view.height(), walkFrameTimesMs.back());
        driver.sendKeyClickTo2DView(Qt::Key_Escape);
    }
    std::println("  ratio {:.2f}", walkFrameTimesMs[1] / walkFrameTimesMs[0]);

    driver.sendKeyClickTo2DView(Qt::Key_3, Qt::ControlModifier);
    driver.window().resize(1220, 860);
    driver.selectComboItem("theme", "plain");
    showMaze(200);
    const double editorFrameMs = frameTimer.measureMeanFrameTimeMs(
        60, [&] { QTest::keyClick(view.nativeWindow(), Qt::Key_Left); });
    const double baselineFrameMs =
        measureUnoptimizedMeshFrameMs(driver.maze(), *view.nativeWindow());
    std::println(
        "Orbiting 200x200 at {}x{}: {:.1f} ms a frame, against {:.1f} for a box for each wall; "
        "ratio {:.1f}",
        view.width(), view.height(), editorFrameMs, baselineFrameMs,
        baselineFrameMs / editorFrameMs);

    showMaze(1000);
    view.zoomBy(40);
    driver.captureStableFrame3D();
    std::vector<double> latenciesMs;
    for (int click = 0; click < 30; ++click) {
        driver.captureStableFrame3D();
        latenciesMs.push_back(measureDurationMs([&] {
            QTest::mouseClick(view.nativeWindow(), Qt::LeftButton, {},
                              view.rect().center() + QPoint(click * 13 - 200, click * 7 - 100));
            // Sleep in each iteration to yield the CPU to the worker threads.
            for (QCoreApplication::processEvents(); !view.isRenderingUpToDate();
                 QCoreApplication::processEvents()) {
                QThread::usleep(300);
            }
            // The first tick starts the frame that contains the edit; the second marks its end.
            frameTimer.measureMeanFrameTimeMs(2, [] {});
        }));
    }
    std::println("A wall clicked in 3D on 1000x1000, until it is on screen: median {:.1f} ms, "
                 "95th percentile {:.1f}",
                 computePercentile(latenciesMs, 50), computePercentile(latenciesMs, 95));
}

} // namespace mazewright
