#pragma once

#include "mazecore/base/progress.h"

#include <QObject>

#include <atomic>
#include <deque>
#include <memory>

namespace mazewright {

/// Interface available to a task on its worker thread.
struct TaskContext {
    Progress progress;
    /// Runs a function on the GUI thread, unless the task has been cancelled by then.
    std::function<void(std::function<void()>)> post;
};

/// Runs tasks sequentially on a worker thread. The result of a cancelled task is never delivered.
/// No method blocks on the worker: the destructor only cancels, and the workers are joined when the
/// application is destroyed.
class TaskRunner : public QObject {
    Q_OBJECT

public:
    explicit TaskRunner(QObject* parent = nullptr);
    ~TaskRunner() override;

    /// Runs `work(context)` on the worker thread after all earlier tasks, so `work` must own all
    /// data that it reads. `onFinished(result)` runs on this object's thread.
    template <typename Work, typename Callback>
    void enqueue(Work work, Callback onFinished) {
        enqueueTypeErasedTask([work = std::move(work), onFinished = std::move(onFinished)](
                                  const TaskContext& context) -> ResultCallback {
            auto result = std::make_shared<decltype(work(context))>(work(context));
            return [onFinished, result] { onFinished(std::move(*result)); };
        });
    }
    /// Like `enqueue`, but first cancels all pending tasks.
    template <typename Work, typename Callback>
    void cancelAllAndEnqueue(Work work, Callback onFinished) {
        markAllPendingTasksCanceled();
        enqueue(std::move(work), std::move(onFinished));
    }

    void cancelAllTasks();
    /// Cancels the running task and keeps the queued ones.
    void cancelCurrentTask();
    bool isBusy() const { return !pendingFlags_.empty(); }
    size_t pendingTaskCount() const { return pendingFlags_.size(); }
    /// Calls `onIdle` when no task is pending (immediately if already idle). `hasFailed` is true if
    /// any task failed in the meantime.
    void invokeCallbackWhenIdle(QObject* context, std::function<void(bool hasFailed)> onIdle);

signals:
    /// Emitted by the worker thread, at most 30 times a second.
    void progressChanged(int permille);
    /// Emitted whenever a task is added, finishes or is cancelled.
    void busyChanged(bool busy);
    /// Emitted after a task finishes, before its result or error is delivered.
    void aboutToDeliverResult();
    void taskFailed(const QString& message);

private:
    using ResultCallback = std::function<void()>;
    using Task = std::function<ResultCallback(const TaskContext&)>;
    using SharedCancelFlag = std::shared_ptr<std::atomic<bool>>;
    class Worker;

    void enqueueTypeErasedTask(Task task);
    void markAllPendingTasksCanceled();

    std::shared_ptr<Worker> worker_;
    std::deque<SharedCancelFlag> pendingFlags_;
};

} // namespace mazewright
