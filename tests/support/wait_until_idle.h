#pragma once

#include "ui/jobs/task_runner.h"

#include <QEventLoop>

namespace mazewright {

/// Runs the event loop until `runner` has delivered all its results.
inline void waitUntilIdle(TaskRunner& runner) {
    QEventLoop loop;
    QObject::connect(&runner, &TaskRunner::busyChanged, &loop, &QEventLoop::quit);
    while (runner.isBusy()) {
        loop.exec();
    }
}

} // namespace mazewright
