#include "mazecore/base/random.h"
#include "tests/bench/bench.h"
#include "tests/bench/process.h"
#include "tests/support/window_driver.h"
#include "ui/view2d/view_2d.h"

#include <QEventLoop>
#include <QSlider>

#include <ctime>
#include <print>

namespace mazewright {

namespace {

void runEventLoopForMs(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The maximum interval between ticks of a 1 ms timer on the GUI thread during `operation`.
double measureMaxEventLoopStallMs(const std::function<void()>& operation) {
    QTimer timer;
    QElapsedTimer intervalTimer;
    double maxIntervalMs = 0;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        maxIntervalMs = std::max(maxIntervalMs, double(intervalTimer.nsecsElapsed()) / 1e6);
        intervalTimer.start();
    });
    timer.setTimerType(Qt::PreciseTimer);
    timer.start(1);
    intervalTimer.start();
    operation();
    runEventLoopForMs(300);
    return maxIntervalMs;
}

class PaintEventDetector : public QObject {
public:
    bool hasPainted = false;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        hasPainted = hasPainted || event->type() == QEvent::Paint;
        return false;
    }
};

void printLatencyPercentiles(const char* name, const std::vector<double>& samples) {
    std::println("  {:<44} median {:5.1f} ms, 95th percentile {:5.1f}, worst {:5.1f}", name,
                 computePercentile(samples, 50), computePercentile(samples, 95),
                 computePercentile(samples, 100));
}

/// Measures from `sendInput` until the 2D view has been painted and flushed to the screen.
void measureAndPrintRepaintLatency(WindowDriver& driver, const char* name,
                                   const std::function<void(int)>& sendInput,
                                   bool waitsUntilIdle = true) {
    PaintEventDetector detector;
    driver.view2DCanvas()->installEventFilter(&detector);
    std::vector<double> samples;
    for (int iteration = 0; iteration < 30; ++iteration) {
        if (waitsUntilIdle) {
            driver.waitUntilIdle();
        }
        runEventLoopForMs(100);
        detector.hasPainted = false;
        samples.push_back(measureDurationMs([&] {
            sendInput(iteration);
            for (const QDeadlineTimer deadline(2000);
                 !detector.hasPainted && !deadline.hasExpired();) {
                QCoreApplication::processEvents();
            }
        }));
    }
    printLatencyPercentiles(name, samples);
}

/// Measures from pressing Escape until the worker has stopped and the next job has run.
void measureAndPrintCancelLatency(WindowDriver& driver, const char* name) {
    std::vector<double> latenciesMs;
    for (int iteration = 0; iteration < 20; ++iteration) {
        driver.clickButton("generateButton");
        runEventLoopForMs(20 + 50 * iteration);
        latenciesMs.push_back(measureDurationMs([&] {
            driver.sendKeyClickTo2DView(Qt::Key_Escape);
            driver.editor().startBackgroundTask(
                {}, [](const TaskContext&) { return 0; }, [](int) {});
            waitUntilIdle(driver.editor().taskRunner());
        }));
    }
    printLatencyPercentiles(name, latenciesMs);
}

void benchmarkEditorLatencyForMazeSize(WindowDriver& driver, const char* tiling, int sideLength) {
    std::println("{} {}x{}", tiling, sideLength, sideLength);
    driver.selectComboItem("tiling", tiling);
    driver.replaceTextInNamedWidget("columns", QString::number(sideLength));
    driver.replaceTextInNamedWidget("rows", QString::number(sideLength));
    for (const char* algorithm : {"kruskal", "wilson", "backtracker"}) {
        driver.selectComboItem("algorithm", algorithm);
        runEventLoopForMs(300);
        double elapsedMs = 0;
        const double maxStallMs = measureMaxEventLoopStallMs([&] {
            elapsedMs = measureDurationMs([&] {
                driver.clickButton("generateButton");
                driver.waitUntilIdle();
            });
        });
        std::println(
            "  generate {:<35} {:5.0f} ms until both views are done, longest stall {:5.1f}",
            algorithm, elapsedMs, maxStallMs);
    }
    Random random(3);
    const auto click = [&](int) {
        const QSize size = driver.view2DCanvas()->size() / 3;
        QTest::mouseClick(driver.view2DCanvas(), Qt::LeftButton, {},
                          {size.width() + int(random.nextBelow(size.width())),
                           size.height() + int(random.nextBelow(size.height()))});
    };
    auto* slider = driver.findWidget<QSlider>("timeline");
    measureAndPrintRepaintLatency(driver, "seek, to the first repaint", [&](int) {
        slider->setValue(int(random.nextBelow(slider->maximum())));
    });
    driver.sendKeyClickTo2DView(Qt::Key_End);
    driver.sendKeyClickTo2DView(Qt::Key_0, Qt::ControlModifier);
    driver.window().view2D().zoomBy(0.15 + 1e-6);
    measureAndPrintRepaintLatency(driver, "click a wall, 3 pixels a cell", click);
    driver.sendKeyClickTo2DView(Qt::Key_0, Qt::ControlModifier);
    measureAndPrintRepaintLatency(driver, "click a wall, 20 pixels a cell", click);
    driver.clickButton("solvableButton");
    driver.waitUntilIdle();
    driver.sendKeyClickTo2DView(Qt::Key_Escape);
    std::vector<double> latenciesMs;
    for (int iteration = 0; iteration < 20; ++iteration) {
        driver.waitUntilIdle();
        runEventLoopForMs(100);
        const auto previousProblems = driver.editor().analysis().problemReport();
        latenciesMs.push_back(measureDurationMs([&] {
            click(iteration);
            for (const QDeadlineTimer deadline(5000);
                 driver.editor().analysis().problemReport() == previousProblems &&
                 !deadline.hasExpired();) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        }));
    }
    printLatencyPercentiles("click, until the problems list is current", latenciesMs);
    measureAndPrintRepaintLatency(driver, "zoom, to the first repaint", [&](int iteration) {
        driver.window().view2D().zoomBy(iteration % 4 < 2 ? 0.8 : 1 / 0.8);
    });
}

} // namespace

void benchmarkMainWindowResponsiveness() {
    std::println("\nThe window, at 1366x768 with both views");
    const BenchmarkProcessRunner runner;
    std::println(
        "from starting a process until it has shown a maze and closed: {:.0f} ms",
        runner
            .measureMedianTimeAndMemory({{QCoreApplication::applicationFilePath(), {"--start"}}}, 5)
            .front()
            .milliseconds);
    WindowDriver driver;
    benchmarkEditorLatencyForMazeSize(driver, "square", 30);
    benchmarkEditorLatencyForMazeSize(driver, "square", 300);
    benchmarkEditorLatencyForMazeSize(driver, "hex", 1000);
    benchmarkEditorLatencyForMazeSize(driver, "square", 1000);
    driver.waitUntilIdle();
    runEventLoopForMs(1000);
    const std::clock_t startCpuTime = std::clock();
    runEventLoopForMs(5000);
    std::println("idle: {:.2f}% of a core",
                 100.0 * double(std::clock() - startCpuTime) / CLOCKS_PER_SEC / 5);
}

void benchmarkHugeMazeWindow() {
    std::println("\nThe window on 10000x10000, at 1366x768 with both views");
    WindowDriver driver;
    const auto timeAction = [&](const char* name, const std::function<void()>& action) {
        double elapsedMs = 0;
        const double maxStallMs = measureMaxEventLoopStallMs([&] {
            elapsedMs = measureDurationMs([&] {
                action();
                driver.waitUntilIdle();
            });
        });
        std::println("  {:<20} {:6.0f} ms until every job is done, longest stall {:5.1f}", name,
                     elapsedMs, maxStallMs);
    };
    const auto timeKeyPress = [&](const char* name, Qt::Key key,
                                  Qt::KeyboardModifiers modifiers = Qt::ControlModifier) {
        timeAction(name, [&] { driver.sendKeyClickTo2DView(key, modifiers); });
    };
    Random random(8);
    const auto getRandomPoint = [&] {
        const auto x = int(random.nextBelow(200));
        return driver.view2DCanvas()->rect().center() +
               QPoint(x - 100, int(random.nextBelow(200)) - 100);
    };
    const auto dragRandomly = [&] {
        QTest::mousePress(driver.view2DCanvas(), Qt::LeftButton, {}, getRandomPoint());
        for (int move = 0; move < 4; ++move) {
            QTest::mouseMove(driver.view2DCanvas(), getRandomPoint());
            runEventLoopForMs(10);
        }
        QTest::mouseRelease(driver.view2DCanvas(), Qt::LeftButton, {}, getRandomPoint());
    };
    timeAction("generate", [&] { driver.generateMazeThroughForm(10'000, 10'000); });
    for (const char* scale : {"whole maze", "20 pixels a cell"}) {
        std::println(" {}", scale);
        measureAndPrintRepaintLatency(driver, "pan", [&](int) {
            QTest::mousePress(driver.view2DCanvas(), Qt::RightButton, {}, getRandomPoint());
            QTest::mouseMove(driver.view2DCanvas(), getRandomPoint());
            QTest::mouseRelease(driver.view2DCanvas(), Qt::RightButton);
        });
        measureAndPrintRepaintLatency(driver, "zoom", [&](int iteration) {
            driver.window().view2D().zoomBy(iteration % 4 < 2 ? 1.25 : 0.8);
        });
        driver.sendKeyClickTo2DView(Qt::Key_Slash, Qt::ControlModifier);
        driver.sendKeyClickTo2DView(Qt::Key_0, Qt::ControlModifier);
    }
    timeKeyPress("solve", Qt::Key_R);
    measureAndPrintCancelLatency(driver, "cancel a generation");
    measureAndPrintRepaintLatency(
        driver, "click a wall, while the route is being found",
        [&](int) {
            QTest::mouseClick(driver.view2DCanvas(), Qt::LeftButton, {}, getRandomPoint());
        },
        false);
    timeKeyPress("undo", Qt::Key_Z);
    timeKeyPress("redo", Qt::Key_Y);

    timeKeyPress("heat map", Qt::Key_H, {});
    timeKeyPress("no heat map", Qt::Key_H, {});
    driver.acceptNextFileDialog(driver.filePath("huge.json"));
    timeKeyPress("save", Qt::Key_S);
    timeAction("open",
               [&] { driver.window().openCommands().openPath(driver.filePath("huge.json")); });
    for (const char* tool : {"brush", "line", "room", "lock", "select", "mask", "start", "draw"}) {
        driver.sendKeyClickTo2DView(Qt::Key_0, Qt::ControlModifier);
        driver.findWidget<QAction>(tool)->trigger();
        timeAction(tool, dragRandomly);
    }
    timeAction("draw it again", dragRandomly);
    timeKeyPress("walk", Qt::Key_F5, {});
    timeKeyPress("stop walking", Qt::Key_Escape, {});

    measureAndPrintCancelLatency(driver, "cancel a generation round locks");
}

} // namespace mazewright
