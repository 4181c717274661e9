#pragma once

#include "ui/editor/tools/tool.h"

#include <set>

namespace mazewright {

/// Masks cells, or unmasks them if the drag starts on a masked cell.
class MaskTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MaskTool)
public:
    FloorOverlay computeHoverHighlight(const Maze& maze, const HitTestResult& hit) const override {
        return createCellOutlineOverlay(maze.grid(), hit.rawCellId);
    }
    void onPress(ToolDragState& dragState) override;
    void onDrag(ToolDragState& dragState, const HitTestResult& hit) override;

private:
    std::optional<bool> isAdding_;
    std::set<CellId> paintedCells_;
};

} // namespace mazewright
