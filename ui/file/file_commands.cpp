#include "ui/file/file_commands.h"

#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/forms.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QSettings>

namespace mazewright {

namespace {

constexpr int maxRecentFileCount = 10;

} // namespace

AlgorithmResult generateRandomDefaultMaze() {
    GeneratorParameters parameters;
    parameters.seed = QRandomGenerator::global()->bounded(1'000'000'000);
    return runGeneratorAndRecordTrace({makeGrid(makeTiling("square", 20, 20)), parameters}, {});
}

FileCommands::FileCommands(Editor& editor, QWidget* window) : editor_(editor), window_(window) {
    for (const TaskRunner* runner : {&saveTaskRunner_, &editor.taskRunner()}) {
        connect(runner, &TaskRunner::taskFailed, window,
                [window](const QString& message) { showErrorDialog(window, message); });
    }
}

void FileCommands::openNewRandomMaze() {
    promptToSaveChangesThenRun([this] { openGeneratedMaze(generateRandomDefaultMaze()); });
}

void FileCommands::openSampleMaze(const SampleMaze& sample) {
    promptToSaveChangesThenRun([this, &sample] {
        openGeneratedMaze(runGeneratorAndRecordTrace(sample.spec.buildGridAndCreateRequest(), {}));
    });
}

void FileCommands::openGeneratedMaze(AlgorithmResult result) {
    editor_.taskRunner().cancelAllTasks();
    editor_.document().replaceContentAndClearHistory(result.maze);
    editor_.loadReplayIntoTimeline(std::move(result), false);
}

void FileCommands::save(const std::function<void()>& onSaved) {
    // Wait for the pending save, which will change the document's `documentFileInfo`.
    if (saveTaskRunner_.isBusy()) {
        saveTaskRunner_.invokeCallbackWhenIdle(this, [this, onSaved](bool) { save(onSaved); });
        return;
    }
    const DocumentFileInfo documentFileInfo = editor_.document().documentFileInfo();
    if (documentFileInfo.path.empty()) {
        saveAs(onSaved);
        return;
    }
    if (documentFileInfo.isModifiedOnDisk()) {
        QMessageBox messageBox(
            QMessageBox::Warning, "Mazewright",
            tr("Another program has changed %1 since you opened or saved it. Replacing "
               "it loses those changes.")
                .arg(documentFileInfo.path.displayName()),
            QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, window_);
        messageBox.setTextFormat(Qt::PlainText);
        messageBox.button(QMessageBox::Save)->setText(tr("Save &As…"));
        messageBox.button(QMessageBox::Yes)->setText(tr("&Replace"));
        messageBox.setDefaultButton(QMessageBox::Save);
        if (const int answer = messageBox.exec(); answer != QMessageBox::Yes) {
            if (answer == QMessageBox::Save) {
                saveAs(onSaved);
            }
            return;
        }
    }
    enqueueSaveToPath(documentFileInfo.path, onSaved);
}

void FileCommands::saveAs(const std::function<void()>& onSaved) {
    const QString path =
        promptForSavePath(window_, tr("Save the Maze"),
                          suggestSavePathWithoutExtension(editor_.document().sourcePath()),
                          translateMessage(getNativeJsonExportFormat().title),
                          getNativeJsonExportFormat().extensions);
    if (!path.isEmpty()) {
        enqueueSaveToPath(path, onSaved);
    }
}

void FileCommands::enqueueSaveToPath(const FilePath& path, const std::function<void()>& onSaved) {
    saveTaskRunner_.enqueue(
        [path, content = editor_.document().content()](const TaskContext& task) {
            exportToFiles(std::array{ExportPathAndFormat{path, &getNativeJsonExportFormat()}},
                          {.content = content, .progress = task.progress});
            return DocumentFileInfo::fromFile(path);
        },
        [this, onSaved,
         revision = editor_.document().revision()](const DocumentFileInfo& documentFileInfo) {
            editor_.document().markSaved(revision, documentFileInfo);
            addRecentFile(documentFileInfo.path);
            emit statusMessage(tr("Saved %1").arg(documentFileInfo.path.displayName()));
            if (onSaved) {
                onSaved();
            }
        });
}

void FileCommands::promptToSaveChangesThenRun(const std::function<void()>& onConfirmed) {
    // Prompt again after a save, since the document can be edited while it runs.
    const auto promptAgain = [this, onConfirmed] { promptToSaveChangesThenRun(onConfirmed); };
    if (saveTaskRunner_.isBusy()) {
        saveTaskRunner_.invokeCallbackWhenIdle(this, [promptAgain](bool hasFailed) {
            if (!hasFailed) {
                promptAgain();
            }
        });
        return;
    }
    const auto answer =
        !editor_.document().isModified()
            ? QMessageBox::Discard
            : QMessageBox::warning(window_, "Mazewright",
                                   tr("This maze has changes that are not saved. Save them?"),
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                                   QMessageBox::Save);
    if (answer == QMessageBox::Save) {
        save(promptAgain);
    } else if (answer == QMessageBox::Discard) {
        onConfirmed();
    }
}

QStringList FileCommands::readRecentFilePaths() {
    return QSettings().value("recentFiles").toStringList();
}

void FileCommands::addRecentFile(const FilePath& file) {
    const QString path = file.toQString();
    // QSettings stores QString, so skip a path that does not round-trip through it.
    if (FilePath(path) != file) {
        return;
    }
    QStringList files = readRecentFilePaths();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, maxRecentFileCount));
    saveLastFileDialogDirectory(path);
}

} // namespace mazewright
