#include "mazecore/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace mazewright {

size_t getWorkerThreadCount() {
    const char* setting = std::getenv("MAZEWRIGHT_THREADS");
    const long requested = setting != nullptr ? std::strtol(setting, nullptr, 10) : 0;
    return requested > 0 ? size_t(std::min(requested, 1024L))
                         : std::max(1U, std::thread::hardware_concurrency());
}

void forEachInParallel(size_t count, const std::function<void(size_t, const Progress&)>& task,
                       const Progress& progress) {
    if (count == 1) {
        task(0, progress);
        return;
    }
    std::atomic<size_t> nextIndex = 0;
    std::atomic<size_t> endIndex = count;
    std::mutex mutex;
    double completedWork = 0;
    std::exception_ptr firstException;
    const auto recordException = [&](size_t index) {
        const std::scoped_lock lock(mutex);
        if (index < endIndex) {
            endIndex = index;
            firstException = std::current_exception();
        }
    };
    const auto runWorker = [&] {
        for (size_t index = nextIndex++; index < endIndex; index = nextIndex++) {
            double lastFraction = 0;
            const auto reportTaskProgress = [&](double fraction) {
                const std::scoped_lock lock(mutex);
                completedWork += fraction - std::exchange(lastFraction, fraction);
                return index < endIndex;
            };
            try {
                task(index, Progress(reportTaskProgress));
                reportTaskProgress(1);
            } catch (...) {
                recordException(index);
            }
        }
    };
    std::vector<std::future<void>> workers(std::min(count, getWorkerThreadCount()));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, runWorker); });
    for (const std::future<void>& worker : workers) {
        try {
            do {
                std::unique_lock lock(mutex);
                const double fraction = completedWork / double(count);
                lock.unlock();
                progress.report(fraction);
            } while (worker.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready);
        } catch (...) {
            recordException(0);
            worker.wait();
        }
    }
    if (firstException) {
        std::rethrow_exception(firstException);
    }
}

} // namespace mazewright
