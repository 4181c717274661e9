#include "ui/window/application_controller.h"

#include <QApplication>
#include <QTimer>

namespace mazewright {

ApplicationController::ApplicationController() {
    createMainWindow();
}

void ApplicationController::showWindowAndOpenOrRecover(const FilePath& file) {
    window_->show();
    RecoveryCommands& recoveryCommands = window_->recoveryCommands();
    if (file.empty()) {
        recoveryCommands.restoreFromNewestRecoveryFile();
        return;
    }
    window_->openCommands().openPath(file);
    // Opening a file hides the notice bar, so offer recovery after the load finishes.
    connect(&window_->editor().taskRunner(), &TaskRunner::busyChanged, &recoveryCommands,
            &RecoveryCommands::showRecoveryNotice, Qt::SingleShotConnection);
}

void ApplicationController::createMainWindow() {
    const QLocale locale = ScopedTranslator::loadPreferredLocale();
    QLocale::setDefault(locale);
    translator_.emplace(locale);
    window_ = std::make_unique<MainWindow>();
    connect(window_.get(), &MainWindow::languageChanged, this,
            &ApplicationController::recreateWindowForNewLanguage, Qt::QueuedConnection);
}

void ApplicationController::recreateWindowForNewLanguage() {
    for (TaskRunner* taskRunner :
         {&window_->fileCommands().saveTaskRunner(), &window_->exportCommands().taskRunner(),
          &window_->recoveryCommands().recoveryManager().taskRunner()}) {
        if (taskRunner->isBusy()) {
            taskRunner->invokeCallbackWhenIdle(this,
                                               [this](bool) { recreateWindowForNewLanguage(); });
            return;
        }
    }
    // A dialog's event loop may be running on the old window's stack, or an error may be unread.
    if (const QWidget* dialog = QApplication::activeModalWidget(); dialog != nullptr) {
        QTimer::singleShot(100, this, &ApplicationController::recreateWindowForNewLanguage);
        return;
    }
    const std::unique_ptr<MainWindow> oldWindow = std::move(window_);
    oldWindow->saveLayoutToSettings();
    createMainWindow();
    window_->editor().document().copyHistoryAndFileInfoFrom(oldWindow->editor().document());
    window_->editor().startRebuildingGenerationTrace();
    window_->recoveryCommands().recoveryManager().takeOverRecoveryFileFrom(
        oldWindow->recoveryCommands().recoveryManager());
    window_->show();
}

} // namespace mazewright
