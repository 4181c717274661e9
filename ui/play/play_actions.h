#pragma once

#include <QMenu>

namespace mazewright {

class Editor;
class ExportCommands;
class Player;
class View3DPanel;
class View3D;

/// The objects that the play and camera actions operate on.
struct PlayMenuDependencies {
    Editor& editor;
    Player& player;
    View3D& view;
    ExportCommands& exports;
    View3DPanel& panel;
};

/// Adds the play commands to `playMenu`, the 3D camera commands to `cameraMenu`, and buttons for
/// both to the 3D panel.
void addPlayAndCameraMenuActions(const PlayMenuDependencies& targets, QMenu* playMenu,
                                 QMenu* cameraMenu);

} // namespace mazewright
