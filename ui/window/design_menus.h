#pragma once

#include "ui/editor/tools/selection_commands.h"

#include <QMenu>

namespace mazewright {

class MainWindow;

/// Creates the selection actions, the selection toolbar and the tool actions.
class DesignMenus : public QObject {
    Q_OBJECT
public:
    DesignMenus(MainWindow& window, QMenu* editMenu, QMenu* toolMenu);

private:
    void addSelectionMenuActions(QMenu* menu);
    void addSelectionToolBar();
    void addToolActions(QMenu* menu);
    void addMirrorMenu(QMenu* parent);

    MainWindow& window_;
    SelectionCommands selectionCommands_;
    bool isInternalClipboardNewer_ = false;
};

} // namespace mazewright
