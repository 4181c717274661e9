#include "ui/editor/tools/mask_tool.h"

#include "mazecore/edit/mask_cells.h"

namespace mazewright {

namespace {

/// Each mask change builds a new grid. Above this cell count, a stroke is drawn as an outline and
/// applied by a task on release.
constexpr uint32_t maxLivePreviewCellCount = 4'000'000;

} // namespace

void MaskTool::onPress(ToolDragState& dragState) {
    isAdding_.reset();
    paintedCells_.clear();
    dragState.description = tr("Paint Shape");
    onDrag(dragState, dragState.pressHit);
}

void MaskTool::onDrag(ToolDragState& dragState, const HitTestResult& hit) {
    const std::vector<CellId> crossedCellIds = findCellIdsAlongSegment(
        dragState.maze.grid(), hit.floor, dragState.lastHit.point, hit.point);
    if (crossedCellIds.empty()) {
        return;
    }
    const Grid& grid = dragState.initialMaze.grid();
    isAdding_ = isAdding_.value_or(!grid.isCell(crossedCellIds.front()));
    if (grid.cellIdCount() <= maxLivePreviewCellCount) {
        dragState.maze = addOrRemoveMaskCells(dragState.maze, crossedCellIds, *isAdding_);
        return;
    }
    for (const CellId rawCellId : crossedCellIds) {
        if (paintedCells_.insert(rawCellId).second) {
            std::ranges::copy(createCellOutlineOverlay(grid, rawCellId).lines,
                              std::back_inserter(dragState.previewLines));
        }
    }
    dragState.deferredEdit = [initialMaze = dragState.initialMaze,
                              cells = std::vector(paintedCells_.begin(), paintedCells_.end()),
                              isAdding = *isAdding_](const Progress&) {
        return EditResult{addOrRemoveMaskCells(initialMaze, cells, isAdding)};
    };
}

} // namespace mazewright
