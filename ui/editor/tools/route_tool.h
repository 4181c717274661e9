#pragma once

#include "mazecore/graph/search_context.h"
#include "ui/editor/tools/tool.h"

namespace mazewright {

/// Draws the solution route, around which the maze is then generated. A drag from a cell of the
/// existing route continues from that cell; dragging backwards removes cells.
class RouteTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RouteTool)
public:
    void onPress(ToolDragState& dragState) override;
    void onDrag(ToolDragState& dragState, const HitTestResult& hit) override;

private:
    void extendRouteTo(const Maze& maze, CellId target);

    std::optional<Maze> baseMaze_; ///< Empty if `onPress` threw an error.
    CellPath previousRoute_;
    CellPath route_;
};

} // namespace mazewright
