#pragma once

#include "mazecore/base/progress.h"

#include <cstddef>
#include <functional>

namespace mazewright {

/// Calls `task(index, taskProgress)` for each index in [0, `count`) on worker threads. `progress`
/// is invoked only from the calling thread. If several calls throw, the exception of the lowest
/// index is rethrown; calls with lower indices complete, and those with higher indices are
/// cancelled.
void forEachInParallel(size_t count, const std::function<void(size_t, const Progress&)>& task,
                       const Progress& progress = {});
/// The value of the environment variable MAZEWRIGHT_THREADS, or else the number of cores.
size_t getWorkerThreadCount();

} // namespace mazewright
