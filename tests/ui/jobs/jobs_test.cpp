#include "mazecore/base/error.h"
#include "mazecore/base/parallel.h"
#include "mazecore/generate/generate.h"
#include "mazecore/solve/solvers.h"
#include "tests/support/wait_until_idle.h"
#include "ui/jobs/task_runner.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

#include <thread>

#include <opencv2/imgproc.hpp>

using namespace mazewright;

/// Tests all multithreaded code without a window, so that it can run under ThreadSanitizer.
class JobsTest : public QObject {
    Q_OBJECT

    static void spinUntilCancelled(const Progress& progress) {
        for (;; std::this_thread::yield()) {
            progress.report(0.5);
        }
    }

private slots:
    void deliversOnlyLatestTaskResult() {
        TaskRunner runner;
        std::vector<int> delivered;
        for (int job = 0; job < 200; ++job) {
            runner.cancelAllAndEnqueue([job](const TaskContext&) { return job; },
                                       [&](int result) { delivered.push_back(result); });
        }
        waitUntilIdle(runner);
        QCOMPARE(delivered, std::vector{199});
    }

    void deliversQueuedJobsInOrder() {
        TaskRunner runner;
        std::vector<int> delivered;
        runner.enqueue(
            [](const TaskContext& job) {
                spinUntilCancelled(job.progress);
                return -1;
            },
            [&](int result) { delivered.push_back(result); });
        for (int job = 0; job < 3; ++job) {
            runner.enqueue([job](const TaskContext&) { return job; },
                           [&](int result) { delivered.push_back(result); });
        }
        runner.cancelCurrentTask();
        waitUntilIdle(runner);
        QCOMPARE(delivered, (std::vector{0, 1, 2}));
    }

    void doesNotWaitForWorkerInDestructor() {
        const auto semaphores = std::make_shared<std::array<QSemaphore, 3>>();
        auto& [started, released, finished] = *semaphores;
        {
            TaskRunner runner;
            runner.cancelAllAndEnqueue(
                [semaphores](const TaskContext&) {
                    (*semaphores)[0].release();
                    (*semaphores)[2].release(int((*semaphores)[1].tryAcquire(1, 10'000)));
                    return 0;
                },
                [](int) { QFAIL("A destroyed runner delivered a result."); });
            started.acquire();
        }
        released.release();
        QVERIFY(finished.tryAcquire(1, 10'000));
    }

    /// The exception is thrown by the system's shared C++ runtime and caught by the statically
    /// linked one.
    void reportsOpenCvException() {
        TaskRunner runner;
        const QSignalSpy failures(&runner, &TaskRunner::taskFailed);
        runner.cancelAllAndEnqueue(
            [](const TaskContext&) {
                cv::Mat resized;
                cv::resize(cv::Mat(), resized, {2, 2});
                return 0;
            },
            [](int) {});
        waitUntilIdle(runner);
        QCOMPARE(failures.size(), 1);
        QVERIFY(failures.first().first().toString().contains("ssize.empty"));
    }

    /// With `delayMs` = 0 the edits overlap the search; with 300 they follow the worker's release
    /// of its snapshot.
    void isolatesWorkerSnapshotFromEdits() {
        for (const int delayMs : {0, 300}) {
            Maze maze = generate({makeGrid(makeTiling("hex", 200, 200))});
            const CellPath route = shortestRoute(maze);
            TaskRunner runner;
            CellPath actualRoute;
            runner.cancelAllAndEnqueue(
                [maze](const TaskContext& job) { return shortestRoute(maze, job.progress); },
                [&](CellPath path) { actualRoute = std::move(path); });
            QTest::qSleep(delayMs);
            maze.grid().computeWallableEdgeMask().forEachSetBit(
                [&](EdgeId edge) { maze.setWall(edge, true); });
            waitUntilIdle(runner);
            QCOMPARE(actualRoute, route);
        }
    }

    void cancelsAllWorkerThreads() {
        TaskRunner runner;
        std::atomic<size_t> runningCount = 0;
        runner.cancelAllAndEnqueue(
            [&](const TaskContext& job) {
                forEachInParallel(
                    getWorkerThreadCount(),
                    [&](size_t, const Progress& workerProgress) {
                        ++runningCount;
                        spinUntilCancelled(workerProgress);
                    },
                    job.progress);
                return 0;
            },
            [](int) { QFAIL("A cancelled job was delivered."); });
        QTRY_COMPARE(runningCount.load(), getWorkerThreadCount());
        runner.cancelAllAndEnqueue([](const TaskContext&) -> int { throw Error("No."); },
                                   [](int) {});
        const QSignalSpy failures(&runner, &TaskRunner::taskFailed);
        waitUntilIdle(runner);
        QCOMPARE(failures.size(), 1);
    }

    void parallelLoopRethrowsLowestIndexError() {
        std::array<int, 50> done{};
        try {
            forEachInParallel(done.size(), [&](size_t index, const Progress&) {
                done[index] = index < 20 ? 1 : throw Error("%1", index);
            });
            QFAIL("Expected an Error.");
        } catch (const Error& error) {
            QCOMPARE(error.what(), "20");
        }
        QCOMPARE(std::ranges::count(done, 1), 20);
    }

    void generatesSameMazeForEachThreadCount() {
        const GridPtr grid = makeGrid(makeTiling("square", 531, 407));
        std::vector<MazeGenerationRequest> requests{
            {makeGrid(makeTiling("hex", 50, 50)),
             {.seed = 3, .minRouteLength = 900, .maxRouteLength = 910}}};
        for (const char* algorithm :
             {"binary-tree", "sidewinder", "division", "eller", "aldous-broder"}) {
            requests.push_back({grid, {algorithm, 7}});
        }
        const auto restore = qScopeGuard([] { qunsetenv("MAZEWRIGHT_THREADS"); });
        for (const MazeGenerationRequest& request : requests) {
            // A traced run uses the sequential implementation, so the comparison also verifies the
            // fast paths.
            Recorder recorder;
            const Maze expected = generate(request, {{}, &recorder});
            for (const int threadCount : {1, 2, 5}) {
                qputenv("MAZEWRIGHT_THREADS", QByteArray::number(threadCount));
                QCOMPARE(getWorkerThreadCount(), size_t(threadCount));
                QVERIFY2(generate(request) == expected, request.parameters.algorithm.c_str());
            }
        }
        const size_t length = shortestRoute(generate(requests.front())).size();
        QVERIFY(length >= 900 && length <= 910);
    }
};

QTEST_GUILESS_MAIN(JobsTest)
#include "jobs_test.moc"
