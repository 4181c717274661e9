#pragma once

#include "mazecore/edit/placement.h"
#include "ui/editor/tools/tool.h"

namespace mazewright {

/// Removes the walls inside a rectangle of cells and adds walls around it.
class RoomTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RoomTool)
public:
    bool requiresCellLevelZoom() const override { return false; }
    void onPress(ToolDragState& dragState) override { onDrag(dragState, dragState.pressHit); }
    void onDrag(ToolDragState& dragState, const HitTestResult& hit) override;
};

/// Selects by rectangle or lasso; Shift adds and Ctrl subtracts. A drag that starts inside the
/// selection moves its walls.
class SelectTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)
public:
    explicit SelectTool(bool isLasso) : isLasso_(isLasso) {}

    bool requiresCellLevelZoom() const override { return false; }
    void onPress(ToolDragState& dragState) override;
    void onDrag(ToolDragState& dragState, const HitTestResult& hit) override;

private:
    static void previewSelectionMove(ToolDragState& dragState, const HitTestResult& hit);

    bool isLasso_;
    bool isMovingSelection_ = false;
    std::vector<Point> lassoPoints_;
};

} // namespace mazewright
