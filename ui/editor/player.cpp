#include "ui/editor/player.h"

#include "ui/editor/keyboard_layout.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace mazewright {

namespace {

constexpr size_t hintCellCount = 10;

/// False for keys that the window handles: Escape, function keys, Alt and Meta combinations, Ctrl+S
/// and Ctrl+Q.
bool isGameKeyEvent(const QKeyEvent& event) {
    const int key = getLayoutIndependentKey(event);
    return key != Qt::Key_Escape && (key < Qt::Key_F1 || key > Qt::Key_F35) &&
           !(event.modifiers() & (Qt::AltModifier | Qt::MetaModifier)) &&
           !(event.modifiers().testFlag(Qt::ControlModifier) &&
             (key == Qt::Key_S || key == Qt::Key_Q));
}

Point convertKeyToDirectionVector(int key) {
    const auto countMatches = [key](std::initializer_list<int> keys) {
        return double(std::ranges::count(keys, key));
    };
    return {countMatches({Qt::Key_Right, Qt::Key_D, Qt::Key_E, Qt::Key_C}) -
                countMatches({Qt::Key_Left, Qt::Key_A, Qt::Key_Q, Qt::Key_Z}),
            countMatches({Qt::Key_Down, Qt::Key_S, Qt::Key_Z, Qt::Key_C}) -
                countMatches({Qt::Key_Up, Qt::Key_W, Qt::Key_Q, Qt::Key_E})};
}

} // namespace

Player::Player(Editor& editor, std::function<bool()> acceptsKeyInput)
    : editor_(editor), acceptsKeyInput_(std::move(acceptsKeyInput)) {
    frameTimer_.setInterval(16);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    connect(&frameTimer_, &QTimer::timeout, this, &Player::advanceFrame);
    connect(&editor.document(), &Document::mazeChanged, this, &Player::stopGame);
}

void Player::startGame(PlayMode mode) {
    startGameAfterCreatingMaze([maze = gameSession_ ? gameSession_->collider().maze()
                                                    : editor_.document().committedMaze()](
                                   const Progress&) { return maze; },
                               mode);
}

void Player::restartGame() {
    if (gameSession_) {
        initializeGame(Maze(gameSession_->collider().maze()), gameSession_->mode());
    }
}

void Player::startGameInNextSeedMaze() {
    if (gameSession_) {
        startGameAfterCreatingMaze(
            [maze = gameSession_->collider().maze()](const Progress& progress) {
                return generateWithNextSeed(maze, progress);
            },
            gameSession_->mode());
    }
}

void Player::startGameAfterCreatingMaze(std::function<Maze(const Progress&)> createMaze,
                                        PlayMode mode) {
    editor_.stopReplay();
    editor_.startBackgroundTask(
        tr("Getting ready"),
        [createMaze = std::move(createMaze), mode](const TaskContext& task) {
            const Maze maze = createMaze(task.progress);
            auto exitDistances = std::make_shared<const ExitDistanceField>(maze, task.progress);
            if (mode == PlayMode::Fly && !exitDistances->shortestRouteStepCount()) {
                throw Error(translateNoop("core", "No route leads from the start to an exit."));
            }
            return std::pair{maze, exitDistances};
        },
        [this, mode](const auto& loaded) {
            exitDistances_ = loaded.second;
            initializeGame(loaded.first, mode);
        });
}

void Player::initializeGame(const Maze& maze, PlayMode mode) {
    gameSession_.emplace(maze, mode, editor_.viewModel().view3DSettings().wallWidth);
    flythroughCamera_.reset();
    editor_.setSelection(nullptr);
    editor_.viewModel().setOverlay(OverlayLayerId::Hover, {});
    editor_.setGameplayScene(Scene{maze});
    if (mode == PlayMode::Fly) {
        CellPath route = exitDistances_->findPathToExit(maze.start());
        flythroughCamera_.emplace(maze.sharedGrid(), route).updateHeading(0);
        editor_.setGameplayScene(Scene{maze, makeRouteGeometry(maze, std::move(route))});
    }
    trailOverlay_.assign(maze.grid().floorCount(), {});
    drawnTrailLength_ = 0;
    mouseTilt_ = {};
    qGuiApp->installEventFilter(this);
    elapsedTimer_.start();
    frameTimer_.start();
    advanceFrame();
    emit stateChanged();
}

void Player::stopGame() {
    if (gameSession_) {
        frameTimer_.stop();
        qGuiApp->removeEventFilter(this);
        gameSession_.reset();
        flythroughCamera_.reset();
        exitDistances_.reset();
        pressedKeys_.clear();
        editor_.viewModel().setAvatar(std::nullopt);
        editor_.viewModel().setOverlay(OverlayLayerId::Trail, {});
        editor_.setGameplayScene(std::nullopt);
        emit inputGrabReleaseRequested();
        emit stateChanged();
    }
}

bool Player::isFinished() const {
    return flythroughCamera_ ? flythroughCamera_->isFinished()
                             : gameSession_ && gameSession_->isFinished();
}

void Player::setHintEnabled(bool enabled) {
    isHintEnabled_ = enabled;
    updateTrailAndHint();
    emit stateChanged();
}

void Player::setFogEnabled(bool enabled) {
    isFogEnabled_ = enabled;
    emit stateChanged();
}

void Player::rotateFirstPersonCamera(double yawDelta, double pitchDelta) {
    if (gameSession_) {
        gameSession_->rotateFirstPersonCamera(yawDelta, pitchDelta);
    }
}

void Player::stepPlayerTowardPointer(int floor, Point point) {
    if (gameSession_ && gameSession_->mode() == PlayMode::Trace) {
        const Grid& grid = gameSession_->collider().maze().grid();
        const CellId cell =
            grid.getCellIdOffsetOfFloor(floor) + grid.tiling().findCellAtPoint(point);
        const int currentFloor = grid.getFloorOfCell(gameSession_->collider().cell());
        if (std::abs(floor - currentFloor) == 1 &&
            grid.toFirstFloorCellId(cell) ==
                grid.toFirstFloorCellId(gameSession_->collider().cell()) &&
            !gameSession_->collider().maze().hasWall(
                grid.getStairsUpEdgeId(std::min(cell, gameSession_->collider().cell())))) {
            gameSession_->useStairs(floor < currentFloor);
        } else if (grid.isCell(cell)) {
            gameSession_->stepTowardCell(cell);
        }
    }
}

bool Player::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate || type == QEvent::ApplicationDeactivate ||
        type == QEvent::WindowBlocked) {
        pressedKeys_.clear();
        mouseTilt_ = {};
        emit inputGrabReleaseRequested();
    }
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease &&
        type != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& keyEvent = static_cast<QKeyEvent&>(*event);
    if (type == QEvent::KeyRelease && !keyEvent.isAutoRepeat()) {
        advanceFrame();
        pressedKeys_.remove(getLayoutIndependentKey(keyEvent));
    }
    if (!isGameKeyEvent(keyEvent) || !acceptsKeyInput_()) {
        return false;
    }
    if (type == QEvent::KeyPress && !keyEvent.modifiers().testFlag(Qt::ControlModifier)) {
        advanceFrame();
        pressedKeys_.insert(getLayoutIndependentKey(keyEvent));
        handleKeyPress(getLayoutIndependentKey(keyEvent), keyEvent.modifiers(),
                       keyEvent.isAutoRepeat());
    }
    event->accept();
    return true;
}

void Player::handleKeyPress(int key, Qt::KeyboardModifiers modifiers, bool isAutoRepeat) {
    if (gameSession_ && gameSession_->mode() == PlayMode::Trace &&
        convertKeyToDirectionVector(key) != Point{}) {
        gameSession_->stepInDirection(convertKeyToDirectionVector(key));
    } else if (isAutoRepeat || !gameSession_) {
        return;
    } else if (key == Qt::Key_Space) {
        gameSession_->useStairs(modifiers.testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_H) {
        setHintEnabled(!isHintEnabled_);
    } else if (key == Qt::Key_F) {
        setFogEnabled(!isFogEnabled_);
    } else if (key == Qt::Key_R) {
        restartGame();
    } else if (key == Qt::Key_N) {
        startGameInNextSeedMaze();
    }
}

PlayerInput Player::getPlayerInputFromKeysAndMouse() const {
    const auto readAxis = [this](std::initializer_list<int> negativeKeys,
                                 std::initializer_list<int> positiveKeys) {
        const auto isPressed = [this](int key) { return pressedKeys_.contains(key); };
        return double(std::ranges::any_of(positiveKeys, isPressed)) -
               double(std::ranges::any_of(negativeKeys, isPressed));
    };
    const double forward = readAxis({Qt::Key_Down, Qt::Key_S}, {Qt::Key_Up, Qt::Key_W});
    const double lateral = readAxis({Qt::Key_Left, Qt::Key_A}, {Qt::Key_Right, Qt::Key_D});
    const Point tilt{lateral, -forward};
    return {forward, isMouseLookEnabled_ ? readAxis({Qt::Key_A}, {Qt::Key_D}) : 0,
            isMouseLookEnabled_ ? readAxis({Qt::Key_Left}, {Qt::Key_Right}) : lateral,
            readAxis({Qt::Key_PageDown}, {Qt::Key_PageUp}), tilt != Point{} ? tilt : mouseTilt_};
}

void Player::advanceFrame() {
    if (!gameSession_) {
        return;
    }
    // Pause the game clock while a dialog or another application has keyboard focus.
    const bool isPaused =
        !acceptsKeyInput_() || QGuiApplication::applicationState() != Qt::ApplicationActive;
    const double seconds = isPaused ? 1e-9 : double(elapsedTimer_.nsecsElapsed()) / 1e9;
    elapsedTimer_.start();
    const CircleCollider& collider = gameSession_->collider();
    if (flythroughCamera_) {
        flythroughCamera_->advanceAlongRoute(seconds);
        editor_.viewModel().setAvatar(PlayerAvatarPose{
            PlayMode::Fly, flythroughCamera_->floor(), flythroughCamera_->position(),
            collider.radius(), flythroughCamera_->updateHeading(seconds)});
    } else {
        gameSession_->advanceSimulation(seconds, getPlayerInputFromKeysAndMouse());
        if (drawnTrailLength_ != gameSession_->visitedPath().size()) {
            updateTrailAndHint();
        }
        editor_.viewModel().setAvatar(PlayerAvatarPose{
            gameSession_->mode(), collider.maze().grid().getFloorOfCell(collider.cell()),
            collider.position(), collider.radius(), gameSession_->heading(), gameSession_->pitch(),
            collider.computeBridgeHeightFraction(), gameSession_->tilt(),
            isFogEnabled_ && !gameSession_->isFinished()});
    }
    emit frameAdvanced();
}

void Player::updateTrailAndHint() {
    if (!gameSession_ || flythroughCamera_) {
        return;
    }
    const Maze& maze = gameSession_->collider().maze();
    const CellPath& trail = gameSession_->visitedPath();
    for (; drawnTrailLength_ < trail.size(); ++drawnTrailLength_) {
        const CellId cell = trail[drawnTrailLength_];
        const int floor = maze.grid().getFloorOfCell(cell);
        trailOverlay_[floor].floor = floor;
        const CellId previous = trail[drawnTrailLength_ - std::min<size_t>(drawnTrailLength_, 1)];
        const Curve segment{maze.grid().center(previous), maze.grid().center(cell)};
        const auto isTunnel = [&](Link link) {
            return link.to == previous &&
                   maze.grid().findEdgeAtOtherEndOfTunnel(link.edge) != link.edge;
        };
        if (std::ranges::any_of(maze.grid().graphLinksOfCell(cell), isTunnel)) {
            trailOverlay_[floor].lines.insert(trailOverlay_[floor].lines.end(),
                                              {{segment.from, segment.pointAtFraction(0.28)},
                                               {segment.pointAtFraction(0.72), segment.to}});
        } else {
            trailOverlay_[floor].lines.push_back(segment);
        }
    }
    editor_.viewModel().setOverlay(OverlayLayerId::Trail, trailOverlay_);
    editor_.setGameplayScene(
        Scene{maze, isHintEnabled_ ? makeRouteGeometry(maze, exitDistances_->findPathToExit(
                                                                 trail.back(), hintCellCount))
                                   : nullptr});
}

} // namespace mazewright
