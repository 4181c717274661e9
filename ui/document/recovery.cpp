#include "ui/document/recovery.h"

#include "mazecore/document/document.h"
#include "mazecore/document/document_writer.h"
#include "mazecore/export/file_transaction.h"
#include "mazecore/file/input_file.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QUuid>

namespace mazewright {

namespace {

constexpr int minWriteDelayMs = 1000;

QDir getRecoveryDirectory() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// A recovery file is one header line with `documentFileInfo`, then the document. Storing both in
/// one file keeps them consistent.
QByteArray serializeRecoveryFileHeader(const DocumentFileInfo& documentFileInfo) {
    const auto encode = [](const std::string& field) {
        return QByteArray::fromStdString(field).toPercentEncoding();
    };
    return encode(documentFileInfo.path) + ' ' + encode(documentFileInfo.sourcePath) + ' ' +
           encode(documentFileInfo.fileSignature) + '\n';
}

DocumentFileInfo parseRecoveryFileHeader(const QByteArray& header) {
    const QByteArrayList fields = header.split(' ');
    const auto decodeField = [&](int index) {
        return QByteArray::fromPercentEncoding(fields.value(index).trimmed()).toStdString();
    };
    return {decodeField(0), decodeField(1), decodeField(2)};
}

/// Disables the age limit: `lock` is stale only if its owning process has exited.
bool tryAcquireLockFile(QLockFile& lock) {
    lock.setStaleLockTime(0);
    // An empty lock file has no PID, so it must be removed explicitly. `removeStaleLockFile` fails
    // while the owner is running.
    return lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
}

} // namespace

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::acquireAllOrphanedFiles() {
    std::vector<std::shared_ptr<RecoveryFile>> recoveryFiles;
    for (const QFileInfo& entry :
         getRecoveryDirectory().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (auto recoveryFile = tryLockExistingFile(entry.filePath())) {
            recoveryFiles.push_back(std::move(recoveryFile));
        }
    }
    return recoveryFiles;
}

std::shared_ptr<RecoveryFile> RecoveryFile::tryLockExistingFile(const QString& filePath) {
    auto recoveryFile = std::make_shared<RecoveryFile>(filePath);
    return tryAcquireLockFile(recoveryFile->lock_) && QFile::exists(filePath) ? recoveryFile
                                                                              : nullptr;
}

RecoveryFile::RecoveryFile(const QString& filePath)
    : filePath_(filePath), lock_(filePath + ".lock"),
      modificationTime_(QFileInfo(filePath).lastModified()) {
    if (QFile device(filePath); device.open(QIODevice::ReadOnly)) {
        documentFileInfo_ = parseRecoveryFileHeader(device.readLine());
    }
}

DocumentContent RecoveryFile::readContent(const Progress& progress) const {
    return readFileWithPathInErrors(filePath_, [&](QIODevice& device) {
        device.readLine();
        return parseNativeJsonDocument(device.readAll(), progress);
    });
}

void RecoveryFile::removeFile() const {
    QFile::remove(filePath_);
}

RecoveryManager::RecoveryManager(Document& document)
    : document_(document), filePath_(getRecoveryDirectory().filePath(
                               QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(std::make_shared<QLockFile>(filePath_ + ".lock")) {
    writeTimer_.setSingleShot(true);
    writeTimer_.setInterval(minWriteDelayMs);
    connect(&writeTimer_, &QTimer::timeout, this,
            [this] { taskRunner_.isBusy() ? writeTimer_.start() : startWritingRecoveryFile(); });
    connect(&document, &Document::stateChanged, this, &RecoveryManager::onDocumentStateChanged);
}

void RecoveryManager::restoreDocument(DocumentContent content,
                                      std::shared_ptr<RecoveryFile> recoveryFile) {
    document_.replaceContentAndClearHistory(std::move(content), recoveryFile->documentFileInfo(),
                                            true);
    removeRestoredRecoveryFile();
    restoredFile_ = std::move(recoveryFile);
    startWritingRecoveryFile();
}

void RecoveryManager::takeOverRecoveryFileFrom(RecoveryManager& other) {
    other.writeTimer_.stop();
    std::swap(filePath_, other.filePath_);
    std::swap(lock_, other.lock_);
    std::swap(restoredFile_, other.restoredFile_);
    std::swap(isDiscarded_, other.isDiscarded_);
    document_.isModified() ? startWritingRecoveryFile() : removeOwnRecoveryFile();
}

void RecoveryManager::removeOwnRecoveryFile() {
    writeTimer_.stop();
    taskRunner_.cancelAllTasks();
    removeRestoredRecoveryFile();
    if (const auto isDiscarded = std::exchange(isDiscarded_, nullptr)) {
        *isDiscarded = true;
        QFile::remove(filePath_);
    }
}

void RecoveryManager::onDocumentStateChanged() {
    if (!document_.isModified()) {
        removeOwnRecoveryFile();
    } else if (!writeTimer_.isActive()) {
        writeTimer_.start();
    }
}

void RecoveryManager::startWritingRecoveryFile() {
    writeTimer_.stop();
    if (!isDiscarded_) {
        isDiscarded_ = std::make_shared<std::atomic<bool>>(false);
    }
    if (!lock_->isLocked() && getRecoveryDirectory().mkpath(".")) {
        tryAcquireLockFile(*lock_);
    }
    taskRunner_.cancelAllAndEnqueue(
        [filePath = filePath_, lock = lock_, isDiscarded = isDiscarded_,
         content = document_.content(),
         documentFileInfo = document_.documentFileInfo()](const TaskContext& task) {
            QElapsedTimer elapsedTimer;
            elapsedTimer.start();
            writeFileAtomically(filePath, [&](BufferedWriter& out) {
                writeNativeJsonDocument(
                    out << serializeRecoveryFileHeader(documentFileInfo).toStdString(), content,
                    task.progress);
            });
            // `removeOwnRecoveryFile` does not block, so it may have run before the file was
            // renamed.
            if (*isDiscarded) {
                QFile::remove(filePath);
            }
            return int(elapsedTimer.elapsed());
        },
        [this](int writeDurationMs) {
            // Wait 10 times the write duration, to limit disk load for large mazes.
            writeTimer_.setInterval(std::clamp(10 * writeDurationMs, minWriteDelayMs, 30'000));
            removeRestoredRecoveryFile();
        });
}

void RecoveryManager::removeRestoredRecoveryFile() {
    if (const auto recoveryFile = std::exchange(restoredFile_, nullptr)) {
        recoveryFile->removeFile();
    }
}

} // namespace mazewright
