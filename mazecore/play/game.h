#pragma once

#include "mazecore/graph/search_context.h"
#include "mazecore/play/circle_collider.h"

#include <functional>

namespace mazewright {

enum class PlayMode { Walk, Roll, Trace, Fly };

/// The state of the input axes, each from -1 to 1.
struct PlayerInput {
    double forward = 0;
    double sideways = 0;
    double turn = 0;
    double lookUp = 0;
    Point tilt{}; ///< The target tilt direction of the board.

    bool operator==(const PlayerInput&) const = default;
};

/// One play session in walk, roll or trace mode. Uses a fixed time step, so the simulation is
/// independent of the frame rate.
class GameSession {
public:
    static constexpr double timeStepSeconds = 1.0 / 120;

    GameSession(const Maze& maze, PlayMode mode, double wallWidth);

    void advanceSimulation(double deltaSeconds, const PlayerInput& input);
    /// Changes the heading and pitch by angles in radians, e.g. for mouse input.
    void rotateFirstPersonCamera(double headingDelta, double pitchDelta);
    /// Moves up if the cell has stairs up and `down` is false; otherwise down, if possible.
    void useStairs(bool down);
    /// Trace mode: moves through the passage that best matches `direction`.
    void stepInDirection(Point direction);
    /// Trace mode: follows passages while each one reduces the distance to `goal`.
    void stepTowardCell(CellId goal);

    PlayMode mode() const { return mode_; }
    const CircleCollider& collider() const { return collider_; }
    /// In radians, clockwise from the top of the map.
    double heading() const { return heading_; }
    double pitch() const { return pitch_; }
    Point tilt() const { return tilt_; }
    /// Every cell entered, in order, from the start.
    const CellPath& visitedPath() const { return visitedPath_; }
    uint32_t stepCount() const { return stepCount_; }
    /// From the first move to the finish.
    double elapsedSeconds() const { return double(tickCount_) * timeStepSeconds; }
    bool isFinished() const { return collider_.maze().endpoints().isExit(visitedPath_.back()); }

private:
    void advanceWalkingOneTick(const PlayerInput& input);
    void advanceRollingBallOneTick(const PlayerInput& input);
    void appendCurrentCellToVisitedPath();
    bool moveThroughHighestScorePassage(const std::function<double(Point, CellId)>& score);

    PlayMode mode_;
    CircleCollider collider_;
    double heading_ = 0;
    double pitch_ = 0;
    Point tilt_;
    Point velocity_;
    CellPath visitedPath_;
    uint32_t stepCount_ = 0;
    bool started_ = false;
    uint64_t tickCount_ = 0;
    std::optional<uint64_t> lastStepTick_;
    double accumulatedSeconds_ = 0;
};

} // namespace mazewright
