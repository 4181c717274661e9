#include "ui/jobs/task_runner.h"

#include "mazecore/i18n/translate.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThreadPool>

#include <mutex>

namespace mazewright {
namespace {

/// Separate from the global pool, which must stay available for QImage conversions.
QThreadPool& getWorkerThreadPool() {
    static QThreadPool* const pool = [] {
        auto* newPool = new QThreadPool;
        newPool->setMaxThreadCount(256);
        qAddPostRoutine([] { getWorkerThreadPool().waitForDone(); });
        return newPool;
    }();
    return *pool;
}

} // namespace

/// The queue, which the worker thread keeps alive after its owner is destroyed.
class TaskRunner::Worker : public std::enable_shared_from_this<Worker> {
public:
    explicit Worker(TaskRunner* owner) : owner_(owner) {}

    void detachOwner() {
        const std::scoped_lock lock(mutex_);
        owner_ = nullptr;
    }

    void enqueue(Task task, SharedCancelFlag cancelFlag) {
        const std::scoped_lock lock(mutex_);
        queue_.emplace_back(std::move(task), std::move(cancelFlag));
        if (!std::exchange(isRunning_, true)) {
            getWorkerThreadPool().start([self = shared_from_this()] {
                while (const auto next = self->takeNextTask()) {
                    self->runTask(next->first, next->second);
                }
            });
        }
    }

private:
    std::optional<std::pair<Task, SharedCancelFlag>> takeNextTask() {
        const std::scoped_lock lock(mutex_);
        isRunning_ = !queue_.empty();
        if (!isRunning_) {
            return std::nullopt;
        }
        auto next = std::move(queue_.front());
        queue_.pop_front();
        return next;
    }

    void postCallbackToOwnerThread(const SharedCancelFlag& cancelFlag, ResultCallback callback) {
        const std::scoped_lock lock(mutex_);
        if (owner_ != nullptr) {
            QMetaObject::invokeMethod(
                owner_,
                [cancelFlag, callback = std::move(callback)] {
                    if (!*cancelFlag) {
                        callback();
                    }
                },
                Qt::QueuedConnection);
        }
    }

    void emitProgress(double fraction) {
        const std::scoped_lock lock(mutex_);
        if (owner_ != nullptr) {
            emit owner_->progressChanged(int(fraction * 1000));
        }
    }

    void runTask(const Task& task, const SharedCancelFlag& cancelFlag) {
        QDeadlineTimer reportDeadline(0);
        const Progress progress([&](double fraction) {
            if (!*cancelFlag && reportDeadline.hasExpired()) {
                reportDeadline.setRemainingTime(34);
                emitProgress(fraction);
            }
            return !*cancelFlag;
        });
        ResultCallback callback;
        QString errorMessage;
        try {
            progress.report(0);
            callback = task({progress, [&](ResultCallback next) {
                                 postCallbackToOwnerThread(cancelFlag, std::move(next));
                             }});
        } catch (const CancellationException&) {
            return;
        } catch (const Error& error) {
            errorMessage = translateMessage(error);
        } catch (const std::bad_alloc&) {
            errorMessage = TaskRunner::tr("There is not enough memory for this task.");
        } catch (const std::exception& error) {
            errorMessage = TaskRunner::tr("The task failed with an internal error: %1")
                               .arg(QString(error.what()).trimmed());
        }
        postCallbackToOwnerThread(cancelFlag,
                                  [this, cancelFlag, callback = std::move(callback), errorMessage] {
                                      TaskRunner& owner = *owner_;
                                      std::erase(owner.pendingFlags_, cancelFlag);
                                      emit owner.aboutToDeliverResult();
                                      callback ? callback() : emit owner.taskFailed(errorMessage);
                                      emit owner.busyChanged(owner.isBusy());
                                  });
    }

    std::mutex mutex_;
    TaskRunner* owner_;
    std::deque<std::pair<Task, SharedCancelFlag>> queue_;
    bool isRunning_ = false;
};

TaskRunner::TaskRunner(QObject* parent)
    : QObject(parent), worker_(std::make_shared<Worker>(this)) {}

TaskRunner::~TaskRunner() {
    markAllPendingTasksCanceled();
    worker_->detachOwner();
}

void TaskRunner::markAllPendingTasksCanceled() {
    for (const SharedCancelFlag& cancelFlag : std::exchange(pendingFlags_, {})) {
        *cancelFlag = true;
    }
}

void TaskRunner::cancelAllTasks() {
    if (isBusy()) {
        markAllPendingTasksCanceled();
        emit busyChanged(false);
    }
}

void TaskRunner::cancelCurrentTask() {
    if (isBusy()) {
        *pendingFlags_.front() = true;
        pendingFlags_.pop_front();
        emit busyChanged(isBusy());
    }
}

void TaskRunner::invokeCallbackWhenIdle(QObject* context, std::function<void(bool)> onIdle) {
    if (!isBusy()) {
        onIdle(false);
        return;
    }
    auto* connectionContext = new QObject(context);
    const auto hasFailed = std::make_shared<bool>(false);
    connect(this, &TaskRunner::taskFailed, connectionContext, [hasFailed] { *hasFailed = true; });
    // Queued, so that `onIdle` may destroy this object.
    connect(this, &TaskRunner::busyChanged, connectionContext,
            [this, connectionContext, context, hasFailed, onIdle = std::move(onIdle)](bool busy) {
                if (!busy) {
                    disconnect(connectionContext);
                    connectionContext->deleteLater();
                    QMetaObject::invokeMethod(
                        context, [hasFailed, onIdle] { onIdle(*hasFailed); }, Qt::QueuedConnection);
                }
            });
}

void TaskRunner::enqueueTypeErasedTask(Task task) {
    worker_->enqueue(std::move(task),
                     pendingFlags_.emplace_back(std::make_shared<std::atomic<bool>>(false)));
    emit busyChanged(true);
}

} // namespace mazewright
