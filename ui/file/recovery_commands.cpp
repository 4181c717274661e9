#include "ui/file/recovery_commands.h"

#include "ui/file/file_commands.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice_bar.h"

#include <QMenu>

namespace mazewright {

namespace {

QString formatRecoveryFileNameAndTime(const RecoveryFile& recoveryFile) {
    const FilePath& sourcePath = recoveryFile.documentFileInfo().sourcePath;
    return QString("%1, %2").arg(
        sourcePath.empty() ? RecoveryCommands::tr("Untitled") : sourcePath.displayName(),
        QLocale().toString(recoveryFile.modificationTime(), QLocale::ShortFormat));
}

} // namespace

RecoveryCommands::RecoveryCommands(Editor& editor, FileCommands& fileCommands, NoticeBar* noticeBar,
                                   QWidget* window)
    : editor_(editor), fileCommands_(fileCommands), noticeBar_(noticeBar), window_(window),
      recoveryManager_(editor.document()) {
    connect(
        &recoveryManager_.taskRunner(), &TaskRunner::taskFailed, noticeBar,
        [noticeBar](const QString& message) {
            noticeBar->showNotice(
                tr("Unsaved changes cannot be kept for recovery, so save soon. %1").arg(message));
        });
}

void RecoveryCommands::restoreFromNewestRecoveryFile() {
    if (const auto recoveryFiles = RecoveryFile::acquireAllOrphanedFiles();
        !recoveryFiles.empty()) {
        restoreFromRecoveryFile(recoveryFiles.front());
    }
}

void RecoveryCommands::showRecoveryNotice() {
    if (const auto recoveryFiles = RecoveryFile::acquireAllOrphanedFiles();
        !recoveryFiles.empty()) {
        noticeBar_->showNotice(tr("Unsaved work was left when Mazewright last stopped: %1.")
                                   .arg(formatRecoveryFileNameAndTime(*recoveryFiles.front())),
                               tr("Restore"), [this] { restoreFromNewestRecoveryFile(); });
    }
}

void RecoveryCommands::populateRecoveryFileMenu(QMenu* menu) {
    menu->clear();
    for (const auto& recoveryFile : RecoveryFile::acquireAllOrphanedFiles()) {
        menu->addAction(formatRecoveryFileNameAndTime(*recoveryFile).replace('&', "&&"), this,
                        [this, filePath = recoveryFile->filePath()] {
                            restoreFromRecoveryFile(RecoveryFile::tryLockExistingFile(filePath));
                        });
    }
    menu->setEnabled(!menu->isEmpty());
    menu->addSeparator();
    menu->addAction(tr("&Discard All…"), this, [this] {
        if (askForConfirmation(window_, "Mazewright", tr("Discard this unsaved work for good?"))) {
            std::ranges::for_each(RecoveryFile::acquireAllOrphanedFiles(),
                                  &RecoveryFile::removeFile);
            noticeBar_->hide();
        }
    });
}

void RecoveryCommands::restoreFromRecoveryFile(const std::shared_ptr<RecoveryFile>& recoveryFile) {
    // Another editor may have acquired the file since it was listed.

    if (!recoveryFile) {
        return;
    }
    editor_.startBackgroundTask(
        tr("Opening"),
        [recoveryFile](const TaskContext& task) {
            return recoveryFile->readContent(task.progress);
        },
        [this, recoveryFile](const DocumentContent& content) {
            fileCommands_.promptToSaveChangesThenRun([this, recoveryFile, content] {
                recoveryManager_.restoreDocument(content, recoveryFile);
                const bool hasMore = !RecoveryFile::acquireAllOrphanedFiles().empty();
                noticeBar_->showNotice(
                    tr("Unsaved work is restored: %1.")
                        .arg(formatRecoveryFileNameAndTime(*recoveryFile)) +
                    (hasMore ? " " + tr("More is under File → Recover Unsaved Work.") : QString()));
                connect(&editor_.document(), &Document::stateChanged, noticeBar_, &QWidget::hide,
                        Qt::SingleShotConnection);
            });
        });
}

} // namespace mazewright
