#include "ui/editor/tools/area_tools.h"

#include "mazecore/edit/room.h"

namespace mazewright {

namespace {

/// Returns the corners of a rectangle that includes the cells at `from` and `to`, regardless of the
/// pointer's position within them.
std::vector<Point> computeRectCornersEnclosingCells(const Grid& grid, const HitTestResult& from,
                                                    const HitTestResult& to) {
    const auto anchorPoint = [&](const HitTestResult& hit) {
        const CellId cell = hit.rawCellId != noCell ? hit.rawCellId : hit.cell;
        return cell == noCell ? hit.point : grid.center(cell);
    };
    return rectToPolygon(computeBoundingRect({anchorPoint(from), anchorPoint(to)})
                             .expanded(grid.tiling().kind().hasUnitSquareCells ? 0.49 : 0.3));
}

} // namespace

void RoomTool::onDrag(ToolDragState& dragState, const HitTestResult& hit) {
    std::vector<std::vector<Point>> rooms{
        computeRectCornersEnclosingCells(dragState.initialMaze.grid(), dragState.pressHit, hit)};
    for (const Isometry& mirror : dragState.mirrors) {
        std::vector<Point> mirroredRoom = rooms.front();
        std::ranges::transform(mirroredRoom, mirroredRoom.begin(), mirror);
        rooms.push_back(mirroredRoom);
    }
    dragState.description = tr("Draw Room");
    dragState.previewLines.clear();
    for (const auto& room : rooms) {
        std::ranges::copy(createClosedPolyline(room), std::back_inserter(dragState.previewLines));
    }
    dragState.deferredEdit = [initialMaze = dragState.initialMaze, floor = hit.floor,
                              rooms](const Progress& progress) {
        const Grid& grid = initialMaze.grid();
        Maze editedMaze = initialMaze;
        BitSet roomCells(grid.cellIdCount());
        for (const auto& room : rooms) {
            if (const SelectionPtr cells =
                    Selection::fromCells(grid, findCellsInPolygon(grid, floor, room, progress))) {
                editedMaze = carveRoomFromSelection(editedMaze, *cells, progress);
                cells->cells().forEachSetBit([&](CellId cell) { roomCells.set(cell); });
            }
        }
        // Select the room cells so that the user can lock them next.
        return EditResult{editedMaze, Selection::fromCells(grid, std::move(roomCells))};
    };
}

void SelectTool::onPress(ToolDragState& dragState) {
    isMovingSelection_ = dragState.selection &&
                         dragState.selection->contains(dragState.pressHit.rawCellId) &&
                         !dragState.modifiers;
    lassoPoints_.clear();
    if (!isMovingSelection_) {
        onDrag(dragState, dragState.pressHit);
    }
}

void SelectTool::onDrag(ToolDragState& dragState, const HitTestResult& hit) {
    if (isMovingSelection_) {
        previewSelectionMove(dragState, hit);
        return;
    }
    if (lassoPoints_.empty() || (hit.point - lassoPoints_.back()).length() > 0.3) {
        lassoPoints_.push_back(hit.point);
    }
    const bool isClick = lassoPoints_.size() == 1;
    const std::vector<Point> polygon =
        isLasso_ && !isClick ? lassoPoints_
                             : computeRectCornersEnclosingCells(dragState.initialMaze.grid(),
                                                                dragState.pressHit, hit);
    dragState.previewLines = createClosedPolyline(polygon);
    dragState.deferredEdit = [maze = dragState.initialMaze, floor = hit.floor, polygon, isClick,
                              oldSelection = dragState.selection,
                              modifiers = dragState.modifiers](const Progress& progress) {
        if (isClick && !modifiers) {
            return EditResult{maze, SelectionPtr()};
        }
        BitSet cells = findCellsInPolygon(maze.grid(), floor, polygon, progress);
        const bool isSubtracting = modifiers.testFlag(Qt::ControlModifier);
        if (oldSelection && oldSelection->floor() == floor &&
            (isSubtracting || modifiers.testFlag(Qt::ShiftModifier))) {
            std::ranges::transform(oldSelection->cells().words(), cells.words(),
                                   cells.words().begin(), [&](uint64_t oldWord, uint64_t newWord) {
                                       return isSubtracting ? oldWord & ~newWord
                                                            : oldWord | newWord;
                                   });
        }
        return EditResult{maze, Selection::fromCells(maze.grid(), std::move(cells))};
    };
}

void SelectTool::previewSelectionMove(ToolDragState& dragState, const HitTestResult& hit) {
    const SelectionWithSourceMaze copiedSelection{dragState.initialMaze, dragState.selection};
    const Point from = dragState.pressHit.point;
    const bool isConcentric = copiedSelection.source.grid().tiling().kind().hasConcentricRows;
    const auto isometry = snapSelectionTransformToGrid(
        copiedSelection, copiedSelection.source.grid(),
        isConcentric ? Isometry::fromRotation(computeClockwiseAngleFromUp(hit.point) -
                                              computeClockwiseAngleFromUp(from))
                     : Isometry::fromTranslation(hit.point - from));
    if (!isometry) {
        return;
    }
    dragState.description = tr("Move");
    dragState.previewLines = copiedSelection.selection->outlineCurves();
    std::ranges::transform(dragState.previewLines, dragState.previewLines.begin(), *isometry);
    dragState.deferredEdit = [copiedSelection, isometry = *isometry](const Progress& progress) {
        return moveSelectedWalls(copiedSelection, isometry, progress);
    };
}

} // namespace mazewright
