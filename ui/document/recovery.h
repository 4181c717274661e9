#pragma once

#include "ui/document/document.h"
#include "ui/jobs/task_runner.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace mazewright {

/// The recovery file of a terminated editor process. An acquired instance holds the file's lock, so
/// no other editor offers to restore it.
class RecoveryFile {
public:
    /// Acquires all unlocked recovery files, sorted newest first.
    static std::vector<std::shared_ptr<RecoveryFile>> acquireAllOrphanedFiles();

    /// Returns null if `filePath` does not exist or another editor holds its lock.
    static std::shared_ptr<RecoveryFile> tryLockExistingFile(const QString& filePath);

    explicit RecoveryFile(const QString& filePath);

    const QString& filePath() const { return filePath_; }
    const DocumentFileInfo& documentFileInfo() const { return documentFileInfo_; }
    const QDateTime& modificationTime() const { return modificationTime_; }
    DocumentContent readContent(const Progress& progress) const;
    void removeFile() const;

private:
    QString filePath_;
    QLockFile lock_;
    DocumentFileInfo documentFileInfo_;
    QDateTime modificationTime_;
};

/// Writes a document's unsaved changes to a per-editor recovery file on a worker thread.
class RecoveryManager : public QObject {
    Q_OBJECT
public:
    explicit RecoveryManager(Document& document);

    /// Loads `content` into the document, and removes `recoveryFile` once this editor's own
    /// recovery file is written.
    void restoreDocument(DocumentContent content, std::shared_ptr<RecoveryFile> recoveryFile);
    /// Takes ownership of the file and lock of `other`, whose task runner must be idle.
    void takeOverRecoveryFileFrom(RecoveryManager& other);
    /// Removes the recovery file. Call after the user saves or discards the changes.
    void removeOwnRecoveryFile();
    TaskRunner& taskRunner() { return taskRunner_; }

private:
    void onDocumentStateChanged();
    void startWritingRecoveryFile();

    void removeRestoredRecoveryFile();

    Document& document_;
    QString filePath_;
    std::shared_ptr<QLockFile> lock_;
    std::shared_ptr<RecoveryFile> restoredFile_;
    QTimer writeTimer_;
    /// Shared with the write tasks that may have created the file; null if none has started.
    std::shared_ptr<std::atomic<bool>> isDiscarded_;
    TaskRunner taskRunner_;
};

} // namespace mazewright
