#include "ui/view3d/viewport_window.h"

#include <QMouseEvent>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>

namespace mazewright {

namespace {

constexpr double dragThresholdPixels = 4;
constexpr double radiansPerPixel = 0.004;
constexpr float minEditableCellPixels = 3;

} // namespace

ViewportWindow::ViewportWindow(const ViewModel& viewModel, ToolBox& tools, Player& player)
    : Qt3DWindow(nullptr, Qt3DRender::API::OpenGL), viewModel_(viewModel), tools_(tools),
      player_(player), sceneRoot_(new SceneRootEntity(viewModel, viewCamera_)),
      renderCapture_(new Qt3DRender::QRenderCapture) {
    // The default render policy redraws continuously and saturates one CPU core.
    renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    activeFrameGraph()->setParent(renderCapture_);
    setActiveFrameGraph(renderCapture_);
    setRootEntity(sceneRoot_);

    const auto onSceneChanged = [this](const SceneChange& change) {
        defaultFrameGraph()->setClearColor(resolveScene3DColors(viewModel_).horizon);
        if (change.gridChanged) {
            fitToView(OrbitController::Angled);
        } else if (isAutoFitEnabled_ &&
                   std::exchange(fittedWallHeight_, viewModel_.view3DSettings().wallHeight) !=
                       viewModel_.view3DSettings().wallHeight) {
            fitCameraToMaze();
        }
    };
    connect(&viewModel, &ViewModel::sceneChanged, this, onSceneChanged);
    connect(&viewModel, &ViewModel::floorChanged, this, &ViewportWindow::fitCameraToMaze);
    connect(&viewModel, &ViewModel::avatarChanged, this, &ViewportWindow::updateCamera);
    connect(&player, &Player::inputGrabReleaseRequested, this, [this] { setMouseCaptured(false); });
    connect(&player, &Player::frameAdvanced, this, [this] {
        setMouseCaptured(isMouseCaptured_ && !player_.isFinished() &&
                         player_.gameSession()->mode() == PlayMode::Walk);
    });
    onSceneChanged({true, true});
}

void ViewportWindow::fitToView(OrbitController::CameraAnglePreset preset) {
    orbitController_.applyAnglePreset(preset,
                                      viewModel_.lowestVisibleFloor() < viewModel_.currentFloor());
    fitCameraToMaze();
}

void ViewportWindow::fitCameraToMaze() {
    const Tiling& tiling = viewModel_.grid().tiling();
    const double spacing = computeMazeMeshParameters(viewModel_).floorSpacing;
    orbitController_.setViewSize(size());
    orbitController_.fitToBounds(tiling.bounds(), viewModel_.lowestVisibleFloor() * spacing,
                                 viewModel_.currentFloor() * spacing +
                                     std::max(0.0, viewModel_.view3DSettings().wallHeight - 0.6),
                                 tiling.kind().hasConcentricRows);
    isAutoFitEnabled_ = true;
    updateCamera();
}

void ViewportWindow::zoomBy(double factor) {
    orbitController_.zoom(factor, QRectF({}, size()).center());
    onCameraMovedByUser();
}

void ViewportWindow::captureNextFrame(const std::function<void(QImage)>& onCaptured) {
    Qt3DRender::QRenderCaptureReply* reply = renderCapture_->requestCapture();
    connect(reply, &Qt3DRender::QRenderCaptureReply::completed, this, [reply, onCaptured] {
        onCaptured(reply->image());
        reply->deleteLater();
    });
}

void ViewportWindow::onCameraMovedByUser() {
    isAutoFitEnabled_ = false;
    updateCamera();
}

void ViewportWindow::updateCamera() {
    const auto& avatar = viewModel_.avatar();
    viewCamera_ = avatar ? Camera::createForAvatar(*avatar, viewModel_.grid().tiling().bounds(),
                                                   computeMazeMeshParameters(viewModel_),
                                                   QSizeF(size()).expandedTo({1, 1}))
                         : orbitController_.createCamera();
    camera()->lens()->setPerspectiveProjection(
        viewCamera_.fieldOfView,
        float(viewCamera_.viewSize.width() / viewCamera_.viewSize.height()), viewCamera_.nearPlane,
        viewCamera_.farPlane);
    camera()->setUpVector(viewCamera_.up);
    camera()->setPosition(viewCamera_.eye);
    camera()->setViewCenter(viewCamera_.target);
    sceneRoot_->updateSceneForCamera();
}

std::optional<std::pair<int, Point>> ViewportWindow::pickFloorPoint(QPointF pixel) const {
    const Ray ray = viewCamera_.createRayThroughPixel(pixel);
    const MazeMeshParameters meshParameters = computeMazeMeshParameters(viewModel_);
    if (const auto floor = tools_.activeDragFloorIndex()) {
        return std::pair{*floor, intersectGroundPlane(*floor, ray, meshParameters)};
    }
    for (int floor = viewModel_.currentFloor(); floor >= viewModel_.lowestVisibleFloor(); --floor) {
        if (const auto point =
                findRayHitOnWallOrGround(viewModel_.scene().maze, floor, ray, meshParameters)) {
            return std::pair{floor, *point};
        }
    }
    return std::nullopt;
}

void ViewportWindow::forwardPointerMoveToTools(QPointF pixel) {
    const auto hit = pickFloorPoint(pixel);
    hit ? tools_.onPointerMoved(hit->first, hit->second) : tools_.onPointerLeft();
}

bool ViewportWindow::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        tools_.onPointerLeft();
        player_.setBoardTiltFromMouse({});
    }
    return Qt3DWindow::event(event);
}

void ViewportWindow::resizeEvent(QResizeEvent* event) {
    Qt3DWindow::resizeEvent(event);
    orbitController_.setViewSize(size());
    isAutoFitEnabled_ ? fitCameraToMaze() : updateCamera();
}

void ViewportWindow::mousePressEvent(QMouseEvent* event) {
    lastMousePosition_ = event->position();
    if (player_.isPlaying()) {
        setMouseCaptured(!isMouseCaptured_ && player_.gameSession()->mode() == PlayMode::Walk);
    } else if (event->button() == Qt::LeftButton) {
        const auto hit = pickFloorPoint(event->position());
        if (hit && event->modifiers().testFlag(Qt::ControlModifier)) {
            tools_.onPointerPressed(hit->first, hit->second, {});
        } else {
            pressPosition_ = event->position();
        }
    }
}

void ViewportWindow::mouseMoveEvent(QMouseEvent* event) {
    if (pressPosition_ &&
        (event->position() - *pressPosition_).manhattanLength() <= dragThresholdPixels) {
        return;
    }
    pressPosition_.reset();
    const QPointF delta = event->position() - std::exchange(lastMousePosition_, event->position());
    if (player_.isPlaying()) {
        handlePlayerMouseMove(event->position(), delta);
    } else if (event->buttons() == Qt::NoButton || tools_.activeDragFloorIndex()) {
        forwardPointerMoveToTools(event->position());
    } else {
        const bool isRotating =
            event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier);
        isRotating ? orbitController_.rotate(delta) : orbitController_.pan(delta);
        tools_.onPointerLeft();
        onCameraMovedByUser();
    }
}

void ViewportWindow::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const auto clickPosition = std::exchange(pressPosition_, std::nullopt);
    if (const auto hit = clickPosition ? pickFloorPoint(*clickPosition) : std::nullopt) {
        const float distance =
            (convertMazePointToWorld3D(
                 hit->second, hit->first * computeMazeMeshParameters(viewModel_).floorSpacing) -
             viewCamera_.eye)
                .length();
        if (viewCamera_.computePixelsPerCellAtDistance(distance) < minEditableCellPixels &&
            tools_.currentToolEntry().tool->requiresCellLevelZoom()) {
            orbitController_.zoom(4 * minEditableCellPixels /
                                      viewCamera_.computePixelsPerCellAtDistance(distance),
                                  event->position());
            onCameraMovedByUser();
            return;
        }
        tools_.onPointerPressed(hit->first, hit->second, event->modifiers());
    }
    tools_.onPointerReleased();
}

void ViewportWindow::handlePlayerMouseMove(QPointF pixel, QPointF delta) {
    const QPointF center = QRectF({}, size()).center();
    if (player_.gameSession()->mode() == PlayMode::Roll) {
        const QPointF tilt = (pixel - center) / (0.35 * std::min(width(), height()));
        player_.setBoardTiltFromMouse({tilt.x(), tilt.y()});
    } else if (isMouseCaptured_) {
        // Recentering the cursor also generates a move event; ignore such large deltas.
        if (delta.manhattanLength() < std::min(width(), height()) / 4.0) {
            player_.rotateFirstPersonCamera(delta.x() * radiansPerPixel,
                                            -delta.y() * radiansPerPixel);
        }
        if ((pixel - center).manhattanLength() > std::min(width(), height()) / 3.0) {
            QCursor::setPos(mapToGlobal(center.toPoint()));
        }
    }
}

void ViewportWindow::setMouseCaptured(bool captured) {
    if (std::exchange(isMouseCaptured_, captured) != captured) {
        setMouseGrabEnabled(captured);
        setCursor(captured ? Qt::BlankCursor : Qt::ArrowCursor);
        player_.setMouseLookEnabled(captured);
    }
}

void ViewportWindow::wheelEvent(QWheelEvent* event) {
    if (!player_.isPlaying()) {
        orbitController_.zoom(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
        onCameraMovedByUser();
    }
}

void ViewportWindow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF direction(int(key == Qt::Key_Left) - int(key == Qt::Key_Right),
                            int(key == Qt::Key_Up) - int(key == Qt::Key_Down));
    if (!direction.isNull()) {
        event->modifiers().testFlag(Qt::ShiftModifier) ? orbitController_.pan(direction * 30)
                                                       : orbitController_.rotate(direction * 12);
        onCameraMovedByUser();
    }
}

} // namespace mazewright
