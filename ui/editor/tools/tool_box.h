#pragma once

#include "ui/editor/editor.h"
#include "ui/editor/tools/tool.h"

#include <QKeySequence>

namespace mazewright {

/// Owns the editing tools and the active gesture. Views forward pointer events to it.
class ToolBox : public QObject {
    Q_OBJECT
public:
    struct ToolEntry {
        const char* name; ///< Also the icon name.
        QString title;
        QKeySequence shortcut;
        QString hint;
        std::unique_ptr<Tool> tool;
    };

    explicit ToolBox(Editor& editor);

    const std::vector<ToolEntry>& toolEntries() const { return toolEntries_; }
    const ToolEntry& currentToolEntry() const { return toolEntries_[currentIndex_]; }
    void selectTool(size_t index);

    /// Enables mirroring of strokes, for each axis about which the tiling is symmetric.
    void setMirrorAxes(bool leftRight, bool topBottom);

    /// The pointer's floor and position; empty if it is outside the maze view.
    std::optional<std::pair<int, Point>> pointerPositionIfInView() const {
        return isPointerInView_ ? lastPointerPosition_ : std::nullopt;
    }
    const std::optional<std::pair<int, Point>>& lastPointerPosition() const {
        return lastPointerPosition_;
    }
    /// The floor of the active gesture; empty if there is none.
    std::optional<int> activeDragFloorIndex() const;
    void onPointerPressed(int floor, Point point, Qt::KeyboardModifiers modifiers);
    void onPointerMoved(int floor, Point point);
    void onPointerReleased();
    void onPointerLeft();
    /// Returns whether there was a gesture to cancel.
    bool cancelActiveDrag();

signals:
    void currentToolChanged();
    void hoveredCellChanged(mazewright::CellId cell);

    /// Emitted when the pointer is pressed or dragged during a game.
    void playerStepToPointerRequested(int floor, mazewright::Point point);
    void errorOccurred(const QString& message);

private:
    template <typename Action>
    void runToolHandlerAndUpdateDraftMaze(Action action);

    Editor& editor_;
    std::vector<ToolEntry> toolEntries_;
    size_t currentIndex_ = 0;
    std::optional<ToolDragState> dragState_;
    std::vector<Isometry> mirrors_;
    std::optional<std::pair<int, Point>> lastPointerPosition_;
    bool isPointerInView_ = false;
    bool isPlayerDragActive_ = false;
};

} // namespace mazewright
