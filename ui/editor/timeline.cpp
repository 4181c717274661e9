#include "ui/editor/timeline.h"

#include <algorithm>

namespace mazewright {

namespace {

constexpr double autoDurationSeconds = 15;
constexpr double minAutoStepsPerSecond = 6;

} // namespace

Timeline::Timeline() {
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Timeline::advancePlayback);
}

void Timeline::setLastStepIndexAndSkipToEnd(size_t lastStepIndex) {
    lastStepIndex_ = lastStepIndex;
    skipToEnd();
}

void Timeline::play() {
    if (lastStepIndex_ > 0) {
        currentStepIndex_ = currentStepIndex_ == lastStepIndex_ ? 0 : currentStepIndex_;
        pendingSteps_ = 0;
        elapsedTimer_.start();
        timer_.start();
        emit stateChanged();
    }
}

void Timeline::pause() {
    seek(currentStepIndex_);
}

void Timeline::seek(size_t step) {
    timer_.stop();
    currentStepIndex_ = std::min(step, lastStepIndex_);
    emit stateChanged();
}

void Timeline::advancePlayback() {
    const double stepsPerSecond =
        stepsPerSecond_ > 0
            ? stepsPerSecond_
            : std::max(minAutoStepsPerSecond, double(lastStepIndex_) / autoDurationSeconds);
    pendingSteps_ += stepsPerSecond * double(elapsedTimer_.restart()) / 1000;
    const auto stepCount = size_t(pendingSteps_);
    pendingSteps_ -= double(stepCount);
    if (currentStepIndex_ + stepCount >= lastStepIndex_) {
        skipToEnd();
    } else if (stepCount > 0) {
        currentStepIndex_ += stepCount;
        emit stateChanged();
    }
}

} // namespace mazewright
