#pragma once

#include "mazecore/export/file_transaction.h"
#include "mazecore/export/pdf/pages.h"
#include "ui/editor/editor.h"

namespace mazewright {

/// Export, print, book and clipboard commands with their dialogs. Each runs as a background task on
/// a snapshot of the document.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(Editor& editor, QWidget* window);

    void showExportDialog();
    void showPrintPreviewDialog();

    void copyImageToClipboard();
    /// Prompts for a path, then calls `renderImage` and saves its result on a worker thread.
    void promptToSaveImage(QWidget* parent, const QString& basePath,
                           std::function<QImage()> renderImage);

    using FileStagingFunction =
        std::function<void(FileTransaction&, const Progress&, std::vector<Error>& warnings)>;
    /// Queues a file transaction. If it would overwrite a foreign sidecar file, asks for
    /// confirmation and queues it again.
    void enqueueFileWrite(const FilePath& path, const FileStagingFunction& stageFiles,
                          const OverwritePolicy& policy = {});
    /// Shows the print dialog, and returns false if the user cancels it.
    bool promptAndPrintPages(QWidget* parent, const PagedDocument& pages);
    TaskRunner& taskRunner() { return taskRunner_; }

signals:
    void statusMessage(const QString& message);
    /// Emitted when an export succeeds with warnings; `message` must stay visible until dismissed.
    void warningOccurred(const QString& message);

private:
    Editor& editor_;
    QWidget* window_;
    TaskRunner taskRunner_;
};

} // namespace mazewright
