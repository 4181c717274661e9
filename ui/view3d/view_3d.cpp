#include "ui/view3d/view_3d.h"

#include "ui/view3d/viewport_window.h"

#include <QLabel>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QVBoxLayout>

namespace mazewright {

namespace {

enum class OpenGlSupportLevel { None, Software, Hardware };

/// Qt 3D crashes without OpenGL, so support is checked before the window is created.
OpenGlSupportLevel detectOpenGlSupportLevel() {
    QSurfaceFormat format;
    format.setVersion(3, 2);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create() || context.isOpenGLES() ||
        context.format().version() < format.version()) {
        return OpenGlSupportLevel::None;
    }
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface)) {
        return OpenGlSupportLevel::None;
    }
    const QByteArray renderer(
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    context.doneCurrent();
    return renderer.contains("llvmpipe") || renderer.contains("softpipe")
               ? OpenGlSupportLevel::Software
               : OpenGlSupportLevel::Hardware;
}

} // namespace

View3D::View3D(const ViewModel& viewModel, ToolBox& tools, Player& player) : viewModel_(viewModel) {
    setAccessibleName(tr("3D view"));
    setMinimumSize(160, 120);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    const OpenGlSupportLevel openGl = detectOpenGlSupportLevel();
    if (openGl == OpenGlSupportLevel::None) {
        auto* message = new QLabel(tr("The 3D view needs OpenGL 3.2, which this computer does not "
                                      "offer. Everything else works without it."));
        message->setAlignment(Qt::AlignCenter);
        message->setWordWrap(true);
        message->setMargin(24);
        layout->addWidget(message);
        return;
    }
    // Only the OpenGL renderer accepts the GLSL shaders unmodified.
    qputenv("QT3D_RENDERER", "opengl");
    window_ = new ViewportWindow(viewModel, tools, player);
    if (openGl == OpenGlSupportLevel::Software &&
        !qEnvironmentVariableIsSet("MAZEWRIGHT_SMOOTH_3D")) {
        // Multisampling would more than halve the frame rate of a software renderer.
        QSurfaceFormat format = window_->format();
        format.setSamples(0);
        window_->setFormat(format);
        QSurfaceFormat::setDefaultFormat(format);
    }
    QWidget* container = createWindowContainer(window_, this);
    container->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(container);
    layout->addWidget(container);
}

QWindow* View3D::nativeWindow() const {
    return window_;
}

bool View3D::isRenderingUpToDate() const {
    return window_ == nullptr || window_->sceneRoot().isRenderingUpToDate();
}

QPoint View3D::mapFloorPointToPixel(int floor, Point point, double height) const {
    return window_->viewCamera()
        .projectToPixel(convertMazePointToWorld3D(
            point, floor * computeMazeMeshParameters(viewModel_).floorSpacing + height))
        .toPoint();
}

void View3D::fitToView(CameraAnglePreset preset) {
    if (window_ != nullptr) {
        window_->fitToView(OrbitController::CameraAnglePreset(preset));
    }
}

void View3D::zoomBy(double factor) {
    if (window_ != nullptr) {
        window_->zoomBy(factor);
    }
}

void View3D::captureNextFrame(const std::function<void(QImage)>& onCaptured) {
    window_ != nullptr ? window_->captureNextFrame(onCaptured) : onCaptured({});
}

void View3D::showEvent(QShowEvent* /*event*/) {
    if (window_ != nullptr) {
        window_->sceneRoot().setSceneUpdatesEnabled(true);
    }
}

void View3D::hideEvent(QHideEvent* /*event*/) {
    if (window_ != nullptr) {
        window_->sceneRoot().setSceneUpdatesEnabled(false);
    }
}

} // namespace mazewright
