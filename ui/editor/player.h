#pragma once

#include "mazecore/play/exit_distance_field.h"
#include "mazecore/play/flythrough_camera.h"
#include "ui/editor/editor.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace mazewright {

/// Runs a game or flythrough in the view model, and filters key events while it is active. Uses a
/// copy of the maze, so the document is not modified.
class Player : public QObject {
    Q_OBJECT
public:
    /// `acceptsKeyInput` returns false while a menu or dialog has keyboard focus.
    Player(Editor& editor, std::function<bool()> acceptsKeyInput);

    void startGame(PlayMode mode);
    void restartGame();
    /// Generates a new maze with the same settings and starts a game in it.
    void startGameInNextSeedMaze();
    void stopGame();

    bool isPlaying() const { return gameSession_.has_value(); }
    /// Null unless playing.
    const GameSession* gameSession() const { return gameSession_ ? &*gameSession_ : nullptr; }
    bool isFinished() const;
    std::optional<uint32_t> shortestRouteStepCount() const {
        return exitDistances_ ? exitDistances_->shortestRouteStepCount() : std::nullopt;
    }

    bool isHintEnabled() const { return isHintEnabled_; }
    bool isFogEnabled() const { return isFogEnabled_; }
    void setHintEnabled(bool enabled);
    void setFogEnabled(bool enabled);

    /// With mouse look enabled, A and D strafe instead of turning.
    void setMouseLookEnabled(bool enabled) { isMouseLookEnabled_ = enabled; }
    void rotateFirstPersonCamera(double yawDelta, double pitchDelta);
    void setBoardTiltFromMouse(Point tilt) { mouseTilt_ = tilt; }
    void stepPlayerTowardPointer(int floor, Point point);

signals:
    /// Emitted when a game starts or stops, or the hint or fog is toggled.
    void stateChanged();
    void frameAdvanced();
    /// Emitted when the pressed keys are reset (focus lost or game stopped); receivers should
    /// release the mouse grab.
    void inputGrabReleaseRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startGameAfterCreatingMaze(std::function<Maze(const Progress&)> createMaze, PlayMode mode);
    void initializeGame(const Maze& maze, PlayMode mode);
    void handleKeyPress(int key, Qt::KeyboardModifiers modifiers, bool isAutoRepeat);
    PlayerInput getPlayerInputFromKeysAndMouse() const;
    void advanceFrame();
    void updateTrailAndHint();

    Editor& editor_;
    std::function<bool()> acceptsKeyInput_;
    std::optional<GameSession> gameSession_;
    std::optional<FlythroughCamera> flythroughCamera_;
    std::shared_ptr<const ExitDistanceField> exitDistances_;
    std::vector<FloorOverlay> trailOverlay_;
    size_t drawnTrailLength_ = 0;
    QSet<int> pressedKeys_;
    Point mouseTilt_;
    bool isMouseLookEnabled_ = false;
    bool isHintEnabled_ = false;
    bool isFogEnabled_ = false;
    QTimer frameTimer_;
    QElapsedTimer elapsedTimer_;
};

} // namespace mazewright
