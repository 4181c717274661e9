#pragma once

#include "mazecore/export/exporter.h"
#include "ui/editor/editor.h"
#include "ui/file/samples.h"

#include <QWidget>

namespace mazewright {

/// The New and Save commands and their dialogs. Each save is a task that writes a snapshot.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Editor& editor, QWidget* window);

    void openNewRandomMaze();
    void openSampleMaze(const SampleMaze& sample);

    /// `onSaved` is called once the file is written, and never if saving fails or is cancelled.
    void save(const std::function<void()>& onSaved = {});
    void saveAs(const std::function<void()>& onSaved = {});
    /// Prompts to save any changes, and calls `onConfirmed` once they are saved or discarded.
    void promptToSaveChangesThenRun(const std::function<void()>& onConfirmed);

    static QStringList readRecentFilePaths();
    static void addRecentFile(const FilePath& file);
    TaskRunner& saveTaskRunner() { return saveTaskRunner_; }

signals:
    void statusMessage(const QString& message);

private:
    void openGeneratedMaze(AlgorithmResult result);
    void enqueueSaveToPath(const FilePath& path, const std::function<void()>& onSaved);

    Editor& editor_;
    QWidget* window_;
    TaskRunner saveTaskRunner_;
};

/// Generates the maze shown in a new window.
AlgorithmResult generateRandomDefaultMaze();

} // namespace mazewright
