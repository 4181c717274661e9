#include "ui/document/document.h"

namespace mazewright {

Document::Document(Maze initial, size_t maxHistoryBytes) : maxHistoryBytes_(maxHistoryBytes) {
    replaceContentAndClearHistory(std::move(initial), {});
}

void Document::pushUndoableChange(DocumentContent newContent, const QString& description) {
    if (newContent == content()) {
        discardDraftMaze();
        return;
    }
    for (; canRedo(); history_.pop_back()) {
        undoHistoryByteCount_ -= history_.back().byteCount;
    }
    const size_t byteCount = newContent.maze.countUnsharedBytes(committedMaze());
    history_.push_back({std::move(newContent), description, ++lastRevision_, byteCount});
    undoHistoryByteCount_ += byteCount;
    // Keep at least 2 entries, so the last step is undoable even above `maxHistoryBytes_`.
    for (; undoHistoryByteCount_ > maxHistoryBytes_ && history_.size() > 2; history_.pop_front()) {
        undoHistoryByteCount_ -= history_.front().byteCount;
    }
    setCurrentHistoryIndex(history_.size() - 1);
}

void Document::setDraftMaze(Maze draft) {
    if (draft != maze()) {
        draft_ = std::move(draft);
        emit mazeChanged();
    }
}

void Document::discardDraftMaze() {
    if (draft_) {
        setCurrentHistoryIndex(currentIndex_);
    }
}

void Document::replaceContentAndClearHistory(DocumentContent initial,
                                             DocumentFileInfo documentFileInfo, bool isUnsaved) {
    history_.clear();
    history_.push_back({std::move(initial), {}, ++lastRevision_, 0});
    savedRevision_ = isUnsaved ? 0 : lastRevision_;
    undoHistoryByteCount_ = 0;
    documentFileInfo_ = std::move(documentFileInfo);
    setCurrentHistoryIndex(0);
    emit documentReplaced();
}

void Document::copyHistoryAndFileInfoFrom(const Document& other) {
    history_ = other.history_;
    undoHistoryByteCount_ = other.undoHistoryByteCount_;
    lastRevision_ = other.lastRevision_;
    savedRevision_ = other.savedRevision_;
    documentFileInfo_ = other.documentFileInfo_;
    setCurrentHistoryIndex(other.currentIndex_);
    emit documentReplaced();
}

void Document::undo() {
    if (canUndo()) {
        setCurrentHistoryIndex(currentIndex_ - 1);
    }
}

void Document::redo() {
    if (canRedo()) {
        setCurrentHistoryIndex(currentIndex_ + 1);
    }
}

void Document::markSaved(Revision savedRevision, DocumentFileInfo documentFileInfo) {
    savedRevision_ = savedRevision;
    documentFileInfo_ = std::move(documentFileInfo);
    emit stateChanged();
}

void Document::setCurrentHistoryIndex(size_t index) {
    currentIndex_ = index;
    draft_.reset();
    emit mazeChanged();
    emit stateChanged();
}

} // namespace mazewright
