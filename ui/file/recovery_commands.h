#pragma once

#include "ui/document/recovery.h"
#include "ui/editor/editor.h"

class QMenu;

namespace mazewright {

class FileCommands;
class NoticeBar;

/// Restores unsaved changes from editor processes that terminated abnormally.
class RecoveryCommands : public QObject {
    Q_OBJECT
public:
    RecoveryCommands(Editor& editor, FileCommands& fileCommands, NoticeBar* noticeBar,
                     QWidget* window);

    RecoveryManager& recoveryManager() { return recoveryManager_; }
    void restoreFromNewestRecoveryFile();
    void showRecoveryNotice();
    /// Lists the recovery files in `menu`, and disables it if there are none.
    void populateRecoveryFileMenu(QMenu* menu);

private:
    void restoreFromRecoveryFile(const std::shared_ptr<RecoveryFile>& recoveryFile);

    Editor& editor_;
    FileCommands& fileCommands_;
    NoticeBar* noticeBar_;
    QWidget* window_;
    RecoveryManager recoveryManager_;
};

} // namespace mazewright
