#pragma once

#include "mazecore/edit/placement.h"
#include "ui/editor/editor.h"

namespace mazewright {

/// Edit commands for the selected cells. Each command is one undo step.
class SelectionCommands : public QObject {
    Q_OBJECT
public:
    explicit SelectionCommands(Editor& editor) : editor_(editor) {}

    void selectAll();
    void copySelection();
    void cutSelection();
    void eraseSelectedWalls();
    /// Pastes centered on `position` (floor and point), or at the source position if it is empty.
    void pasteClipboard(const std::optional<std::pair<int, Point>>& position);
    void flipSelection(bool isHorizontal);
    void rotateSelection();
    void setLocked(bool locked);
    void unlockAllEdges();
    bool canPaste() const { return clipboard_.has_value(); }

signals:
    void clipboardChanged();
    void errorOccurred(const QString& message);

private:
    template <typename Operation>
    void startEditOnSelectedCells(const QString& description, Operation operation);
    void transformSelection(const QString& description, const Isometry& linear);

    struct CumulativeSelectionTransform {
        SelectionWithSourceMaze sourceSelection;
        Isometry linear;
        EditResult result;
    };

    Editor& editor_;
    std::optional<CumulativeSelectionTransform> accumulatedTransform_;
    std::optional<SelectionWithSourceMaze> clipboard_;
};

} // namespace mazewright
