#pragma once

#include "mazecore/document/document_content.h"
#include "ui/document/document_file_info.h"

#include <QObject>

#include <deque>

namespace mazewright {

/// The open maze and its undo history. Each entry stores a whole maze; entries share unchanged
/// pages. QUndoStack is not used because its limit counts commands, not bytes.
class Document : public QObject {
    Q_OBJECT
public:
    /// Identifies a history entry; unique for the lifetime of the document.
    using Revision = uint64_t;

    explicit Document(Maze initial, size_t maxHistoryBytes = size_t{1} << 30);

    /// The draft while a gesture is in progress, otherwise `committedMaze()`.
    const Maze& maze() const { return draft_ ? *draft_ : committedMaze(); }
    const Maze& committedMaze() const { return content().maze; }
    const DocumentContent& content() const { return history_[currentIndex_].content; }

    /// Appends `newContent` as one undo step, unless it equals the current content. Discards any
    /// draft. Called only by `Editor::commitUndoableEdit`.
    void pushUndoableChange(DocumentContent newContent, const QString& description);
    /// Sets the uncommitted maze of a gesture that can still be cancelled.
    void setDraftMaze(Maze draft);
    void discardDraftMaze();
    /// Replaces the history with the single entry `initial`.
    void replaceContentAndClearHistory(DocumentContent initial,
                                       DocumentFileInfo documentFileInfo = {},
                                       bool isUnsaved = false);
    /// Copies the history, saved revision and file information of `other`.
    void copyHistoryAndFileInfoFrom(const Document& other);

    bool canUndo() const { return currentIndex_ > 0; }
    bool canRedo() const { return currentIndex_ + 1 < history_.size(); }
    QString undoText() const { return canUndo() ? history_[currentIndex_].description : QString(); }
    QString redoText() const {
        return canRedo() ? history_[currentIndex_ + 1].description : QString();
    }
    void undo();
    void redo();
    size_t undoHistoryByteCount() const { return undoHistoryByteCount_; }

    const DocumentFileInfo& documentFileInfo() const { return documentFileInfo_; }
    const FilePath& path() const { return documentFileInfo_.path; }
    const FilePath& sourcePath() const { return documentFileInfo_.sourcePath; }
    Revision revision() const { return history_[currentIndex_].revision; }
    bool isModified() const { return revision() != savedRevision_; }
    void markSaved(Revision savedRevision, DocumentFileInfo documentFileInfo);

signals:
    void mazeChanged();
    /// Emitted by `replaceContentAndClearHistory` and `copyHistoryAndFileInfoFrom`.
    void documentReplaced();
    /// Emitted when the history, the path or the modified flag changes.
    void stateChanged();

private:
    struct HistoryEntry {
        DocumentContent content;
        QString description;
        Revision revision;
        size_t byteCount;
    };

    void setCurrentHistoryIndex(size_t index);

    std::deque<HistoryEntry> history_;
    size_t currentIndex_ = 0;
    std::optional<Maze> draft_;
    size_t undoHistoryByteCount_ = 0;
    size_t maxHistoryBytes_;
    Revision lastRevision_ = 0;
    Revision savedRevision_ = 0;
    DocumentFileInfo documentFileInfo_;
};

} // namespace mazewright
