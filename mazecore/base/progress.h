#pragma once

#include <exception>
#include <functional>
#include <utility>

namespace mazewright {

/// Thrown by `Progress::report` to abort a long-running operation.
class CancellationException : public std::exception {};

/// Progress reporting and cancellation for a long-running operation.
class Progress {
public:
    /// Receives the completed fraction, from 0 to 1, and returns false to cancel.
    using Callback = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Callback callback) : callback_(std::move(callback)) {}

    void report(double fraction) const {
        if (callback_ && !callback_(fraction)) {
            throw CancellationException();
        }
    }

    /// A `Progress` for a subtask, which maps [0, 1] to [`from`, `to`] of this one.
    Progress subrange(double from, double to) const {
        return Progress([parent = *this, from, to](double fraction) {
            parent.report(from + fraction * (to - from));
            return true;
        });
    }

private:
    Callback callback_;
};

/// Counts the iterations of a hot loop, and reports progress once per `iterationsPerReport` ticks.
class ProgressThrottle {
public:
    ProgressThrottle(const Progress& progress, size_t totalIterationCount)
        : progress_(&progress), totalIterationCount_(totalIterationCount) {}

    const Progress& progress() const { return *progress_; }
    void countIteration() {
        if (++iterationCount_ % iterationsPerReport == 0) [[unlikely]] {
            progress_->report(iterationCount_ < totalIterationCount_
                                  ? double(iterationCount_) / double(totalIterationCount_)
                                  : 1.0);
        }
    }

private:
    static constexpr size_t iterationsPerReport = 1 << 15;
    const Progress* progress_;
    size_t totalIterationCount_;
    size_t iterationCount_ = 0;
};

} // namespace mazewright
