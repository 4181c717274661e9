#include "mazecore/play/game.h"

namespace mazewright {

namespace {

constexpr double walkingSpeed = 2.4;
constexpr double turningSpeed = 2.6;
constexpr double maxPitch = 1.2;
constexpr double gravity = 11;
constexpr double friction = 1.1;
constexpr double restitution = 0.35;
constexpr uint64_t bounceWindowTicks = 60;
constexpr double tiltingSpeed = 9;
constexpr double maxRollSpeed = 7;
/// Longer frame times, e.g. after a system suspend, are clamped to this.
constexpr double maxFrameSeconds = 1;

Point clampVectorLength(Point vector, double maxLength) {
    return vector.length() > maxLength ? vector.normalized() * maxLength : vector;
}

} // namespace

GameSession::GameSession(const Maze& maze, PlayMode mode, double wallWidth)
    : mode_(mode), collider_(maze, wallWidth, 0.26), visitedPath_{maze.start()} {
    heading_ =
        computeClockwiseAngleFromUp(maze.grid().tiling().bounds().center() - collider_.position());
    const AdjacencyList sides = maze.grid().sides(maze.start());
    if (const Link* passage =
            std::ranges::find_if(sides, [&](Link link) { return maze.isPassage(link); });
        passage != sides.end()) {
        heading_ =
            computeClockwiseAngleFromUp(maze.grid().center(passage->to) - collider_.position());
    }
}

void GameSession::advanceSimulation(double deltaSeconds, const PlayerInput& input) {
    started_ = started_ || input != PlayerInput();
    for (accumulatedSeconds_ += std::min(deltaSeconds, maxFrameSeconds);
         accumulatedSeconds_ >= timeStepSeconds - 1e-9; accumulatedSeconds_ -= timeStepSeconds) {
        tickCount_ += started_ && !isFinished() ? 1 : 0;
        if (mode_ == PlayMode::Walk) {
            advanceWalkingOneTick(isFinished() ? PlayerInput{0, 0, input.turn, input.lookUp}
                                               : input);
        } else if (mode_ == PlayMode::Roll && !isFinished()) {
            advanceRollingBallOneTick(input);
        }
    }
}

void GameSession::rotateFirstPersonCamera(double headingDelta, double pitchDelta) {
    heading_ = std::remainder(heading_ + headingDelta, twoPi);
    pitch_ = std::clamp(pitch_ + pitchDelta, -maxPitch, maxPitch);
}

void GameSession::advanceWalkingOneTick(const PlayerInput& input) {
    rotateFirstPersonCamera(input.turn * turningSpeed * timeStepSeconds,
                            input.lookUp * turningSpeed / 2 * timeStepSeconds);
    if (const Point movement{input.sideways, -input.forward}; movement != Point{}) {
        collider_.moveWithCollision(clampVectorLength(movement, 1).rotated(heading_) *
                                    (walkingSpeed * timeStepSeconds));
        appendCurrentCellToVisitedPath();
    }
}

void GameSession::advanceRollingBallOneTick(const PlayerInput& input) {
    tilt_ = tilt_ + (clampVectorLength(input.tilt, 1) - tilt_) * (tiltingSpeed * timeStepSeconds);
    velocity_ = clampVectorLength(
        velocity_ + (tilt_ * gravity - velocity_ * friction) * timeStepSeconds, maxRollSpeed);
    const Point normal = collider_.moveWithCollision(velocity_ * timeStepSeconds);
    velocity_ = velocity_ - normal * ((1 + restitution) * std::min(0.0, velocity_.dot(normal)));
    appendCurrentCellToVisitedPath();
}

void GameSession::appendCurrentCellToVisitedPath() {
    if (!collider_.isUnderBridge() && collider_.cell() != visitedPath_.back()) {
        // A ball that bounces straight back out of a cell undoes the step.
        const bool bounced = mode_ == PlayMode::Roll && lastStepTick_ &&
                             tickCount_ - *lastStepTick_ < bounceWindowTicks &&
                             collider_.cell() == visitedPath_[visitedPath_.size() - 2];
        // A diagonal move across an open corner counts as two steps, as in the shortest route.
        const uint32_t length =
            std::ranges::count(collider_.maze().grid().graphLinksOfCell(visitedPath_.back()),
                               collider_.cell(), &Link::to) > 0
                ? 1
                : 2;
        stepCount_ = bounced ? stepCount_ - length : stepCount_ + length;
        lastStepTick_ = bounced ? std::nullopt : std::optional(tickCount_);
        visitedPath_.push_back(collider_.cell());
        started_ = true;
    }
}

void GameSession::useStairs(bool down) {
    const Maze& maze = collider_.maze();
    const CellId cell = collider_.cell();
    const bool up = !down && maze.hasStairsUp(cell);
    if (!isFinished() && !collider_.isUnderBridge() && (up || maze.hasStairsDown(cell))) {
        collider_.moveToCell(up ? cell + maze.grid().getCellIdOffsetOfFloor(1)
                                : cell - maze.grid().getCellIdOffsetOfFloor(1));
        velocity_ = {};
        appendCurrentCellToVisitedPath();
    }
}

bool GameSession::moveThroughHighestScorePassage(
    const std::function<double(Point, CellId)>& score) {
    const Grid& grid = collider_.maze().grid();
    CellId best = noCell;
    double bestScore = 0;
    for (const Link link : grid.graphLinksOfCell(collider_.cell())) {
        if (collider_.maze().isPassage(link) &&
            grid.getFloorOfCell(link.to) == grid.getFloorOfCell(collider_.cell()) &&
            !isFinished()) {
            if (const double value = score(grid.center(link.to) - collider_.position(), link.to);
                value > bestScore) {
                best = link.to;
                bestScore = value;
            }
        }
    }
    if (best != noCell) {
        collider_.moveToCell(best);
        appendCurrentCellToVisitedPath();
    }
    return best != noCell;
}

void GameSession::stepInDirection(Point direction) {
    // Ties are broken against returning to the previous cell.
    const CellId previous =
        visitedPath_.size() > 1 ? visitedPath_[visitedPath_.size() - 2] : noCell;
    moveThroughHighestScorePassage([&](Point step, CellId to) {
        return step.normalized().dot(direction.normalized()) - (to == previous ? 0.41 : 0.4);
    });
}

void GameSession::stepTowardCell(CellId goal) {
    const Grid& grid = collider_.maze().grid();
    const auto distanceReduction = [&](Point, CellId to) {
        return (grid.center(goal) - collider_.position()).length() -
               (grid.center(goal) - grid.center(to)).length() - 1e-6;
    };
    // At most 6 steps, so that clicking a distant cell does not solve the maze.
    for (int step = 0; step < 6 &&
                       grid.getFloorOfCell(goal) == grid.getFloorOfCell(collider_.cell()) &&
                       moveThroughHighestScorePassage(distanceReduction);) {
        ++step;
    }
}

} // namespace mazewright
