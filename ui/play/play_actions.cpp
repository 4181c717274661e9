#include "ui/play/play_actions.h"

#include "ui/editor/player.h"
#include "ui/export/export_commands.h"
#include "ui/style/view_3d_panel.h"
#include "ui/view3d/view_3d.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/file_dialogs.h"

namespace mazewright {

void addPlayAndCameraMenuActions(const PlayMenuDependencies& targets, QMenu* playMenu,
                                 QMenu* cameraMenu) {
    const auto addPlayCommand = [&](const char* name, const QString& text, Qt::Key key,
                                    PlayMode mode) {
        return addMenuAction(playMenu, name, text, key,
                             [targets, mode] { targets.player.startGame(mode); });
    };
    const auto addCameraCommand = [&](const char* name, const QString& text, Qt::Key key,
                                      View3D::CameraAnglePreset cameraPreset) {
        return addMenuAction(cameraMenu, name, text, Qt::CTRL | key,
                             [targets, cameraPreset] { targets.view.fitToView(cameraPreset); });
    };
    const QList<QAction*> playActions{
        addPlayCommand("walk", Player::tr("&Walk"), Qt::Key_F5, PlayMode::Walk),
        addPlayCommand("roll", Player::tr("&Roll a Ball"), Qt::Key_F6, PlayMode::Roll),
        addPlayCommand("fly", Player::tr("&Fly Through"), Qt::Key_F7, PlayMode::Fly),
        addPlayCommand("trace", Player::tr("&Trace in 2D"), Qt::Key_F8, PlayMode::Trace)};
    const QList<QAction*> cameraActions{
        addCameraCommand("camera-angled", Player::tr("&Angled"), Qt::Key_4, View3D::Angled),
        addCameraCommand("camera-above", Player::tr("From A&bove"), Qt::Key_5, View3D::TopDown),
        addCameraCommand("camera-low", Player::tr("&Low"), Qt::Key_6, View3D::LowAngle),
        addMenuAction(
            cameraMenu, "save-view", Player::tr("&Save Picture…"), Qt::Key_F12, [targets] {
                // Queued, since a dialog must not open while a frame is being rendered.
                targets.view.captureNextFrame([targets](const QImage& frame) {
                    QMetaObject::invokeMethod(
                        &targets.view,
                        [targets, frame] {
                            targets.exports.promptToSaveImage(
                                targets.view.window(),
                                suggestSavePathWithoutExtension(
                                    targets.editor.document().sourcePath()),
                                [frame] { return frame.convertToFormat(QImage::Format_RGB32); });
                        },
                        Qt::QueuedConnection);
                });
            })};
    for (QAction* action : playActions.first(3) + cameraActions) {
        action->setEnabled(targets.view.nativeWindow() != nullptr);
    }
    targets.panel.addActionButtons(Player::tr("Camera"), cameraActions);
    targets.panel.addActionButtons(Player::tr("Step inside"), playActions);
}

} // namespace mazewright
