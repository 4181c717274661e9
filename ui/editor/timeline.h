#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace mazewright {

/// A position in the step range [0, `lastStepIndex`], with timer-driven playback.
class Timeline : public QObject {
    Q_OBJECT
public:
    Timeline();

    size_t currentStepIndex() const { return currentStepIndex_; }
    size_t lastStepIndex() const { return lastStepIndex_; }
    bool isPlaying() const { return timer_.isActive(); }

    /// Sets `lastStepIndex`, seeks to it and pauses. 0 disables playback.
    void setLastStepIndexAndSkipToEnd(size_t lastStepIndex);
    /// Restarts from step 0 if the position is the last step.
    void play();
    void pause();
    void togglePlayback() { isPlaying() ? pause() : play(); }
    /// Moves to `step` and pauses.
    void seek(size_t step);
    void rewind() { seek(0); }
    void stepBack() { seek(currentStepIndex_ - std::min<size_t>(currentStepIndex_, 1)); }
    void stepForward() { seek(currentStepIndex_ + 1); }
    void skipToEnd() { seek(lastStepIndex_); }

    /// A `stepsPerSecond` of 0 derives the speed from the step count.
    void setStepsPerSecond(double stepsPerSecond) { stepsPerSecond_ = stepsPerSecond; }

signals:
    void stateChanged();

private:
    void advancePlayback();

    QTimer timer_;
    QElapsedTimer elapsedTimer_;
    size_t currentStepIndex_ = 0;
    size_t lastStepIndex_ = 0;
    double stepsPerSecond_ = 0;
    double pendingSteps_ = 0;
};

} // namespace mazewright
