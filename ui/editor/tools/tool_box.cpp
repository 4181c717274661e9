#include "ui/editor/tools/tool_box.h"

#include "mazecore/i18n/translate.h"
#include "ui/editor/tools/area_tools.h"
#include "ui/editor/tools/line_tool.h"
#include "ui/editor/tools/mask_tool.h"
#include "ui/editor/tools/route_tool.h"
#include "ui/editor/tools/stairs_tool.h"
#include "ui/editor/tools/wall_tool.h"

namespace mazewright {

ToolBox::ToolBox(Editor& editor) : editor_(editor) {
    const auto addTool = [this](const char* name, const QString& title, Qt::Key key,
                                const QString& hint, std::unique_ptr<Tool> tool) {
        toolEntries_.push_back({name, title, key, hint, std::move(tool)});
    };
    addTool(
        "toggle", tr("Toggle Walls"), Qt::Key_V,
        tr("Click a wall to toggle it; drag to build or erase. Drag the start or an exit to move "
           "it."),
        std::make_unique<WallTool>(WallTool::Toggle));
    addTool("brush", tr("Wall Brush"), Qt::Key_B,
            tr("Click, or drag along the grid’s lines, to build walls."),
            std::make_unique<WallTool>(WallTool::Build));
    addTool("eraser", tr("Eraser"), Qt::Key_E,
            tr("Click a wall, or drag through cells, to erase walls."),
            std::make_unique<WallTool>(WallTool::Erase));
    addTool("line", tr("Straight Line"), Qt::Key_I,
            tr("Drag from one corner to another to build a straight wall."),
            std::make_unique<LineTool>());
    addTool("room", tr("Room"), Qt::Key_O,
            tr("Drag out a room. It keeps the doors that the maze needs."),
            std::make_unique<RoomTool>());
    addTool("start", tr("Start"), Qt::Key_S, tr("Click or drag to place the start."),
            std::make_unique<EndpointTool>(true));
    addTool("exit", tr("Exit"), Qt::Key_X,
            tr("Click or drag to place the exit. Shift+click adds or removes one."),
            std::make_unique<EndpointTool>(false));
    addTool(
        "draw", tr("Draw the Solution"), Qt::Key_D,
        tr("Drag the route from start to exit, and the maze grows round it. Drag from its end to "
           "carry on."),
        std::make_unique<RouteTool>());
    addTool(
        "lock", tr("Lock"), Qt::Key_L,
        tr("Click or drag to lock or free walls and passages. Generating keeps what is locked."),
        std::make_unique<WallTool>(WallTool::Lock));
    addTool("select", tr("Select a Rectangle"), Qt::Key_R,
            tr("Drag to select; Shift adds and Ctrl takes away. Drag the selection to move it."),
            std::make_unique<SelectTool>(false));
    addTool("lasso", tr("Select with a Lasso"), Qt::Key_A,
            tr("Draw round the cells to select; Shift adds and Ctrl takes away."),
            std::make_unique<SelectTool>(true));
    addTool(
        "mask", tr("Paint Shape"), Qt::Key_M,
        tr("Drag over cells to take them out, or from an empty place to put them back. Generate "
           "fills the shape."),
        std::make_unique<MaskTool>());
    addTool("stairs", tr("Stairs"), Qt::Key_T, tr("Click a cell to add or remove stairs."),
            std::make_unique<StairsTool>());

    // An undo or a task result during a drag invalidates the gesture's `initialMaze`.
    connect(&editor.document(), &Document::stateChanged, this, [this] {
        if (dragState_ && dragState_->initialMaze != editor_.document().committedMaze()) {
            cancelActiveDrag();
        }
    });
    connect(&editor.taskRunner(), &TaskRunner::busyChanged, this, &ToolBox::cancelActiveDrag);
    connect(&editor.viewModel(), &ViewModel::sceneChanged, this, [this](const SceneChange& change) {
        if (change.gridChanged) {
            lastPointerPosition_.reset();
            isPointerInView_ = false;
            emit hoveredCellChanged(noCell);
        }
    });
    connect(&editor.viewModel(), &ViewModel::floorChanged, this, [this] {
        lastPointerPosition_ = {editor_.viewModel().currentFloor(),
                                lastPointerPosition_ ? lastPointerPosition_->second
                                                     : editor_.viewModel().grid().center(
                                                           editor_.document().maze().start())};
    });
}

void ToolBox::selectTool(size_t index) {
    cancelActiveDrag();
    currentIndex_ = index;
    if (const auto position = pointerPositionIfInView()) {
        onPointerMoved(position->first, position->second);
    }
    editor_.viewModel().setMaskedCellsVisible(
        dynamic_cast<MaskTool*>(currentToolEntry().tool.get()) != nullptr);
    emit currentToolChanged();
}

void ToolBox::setMirrorAxes(bool leftRight, bool topBottom) {
    const Grid& grid = editor_.document().committedMaze().grid();
    const Rect bounds = grid.tiling().bounds().expanded(0.6);
    std::vector<Curve> axes;
    mirrors_.clear();
    for (const bool isVertical : {true, false}) {
        if (const auto mirror = (isVertical ? leftRight : topBottom)
                                    ? findGridMirrorTransform(grid, isVertical)
                                    : std::nullopt) {
            const Point axisPoint = mirror->offset * 0.5;
            axes.push_back(isVertical
                               ? Curve{{axisPoint.x, bounds.top}, {axisPoint.x, bounds.bottom}}
                               : Curve{{bounds.left, axisPoint.y}, {bounds.right, axisPoint.y}});
            mirrors_.push_back(*mirror);
        }
    }
    if (mirrors_.size() == 2) {
        mirrors_.push_back(mirrors_[0].followedBy(mirrors_[1]));
    }
    FloorOverlayList overlay;
    for (int floor = 0; floor < grid.floorCount(); ++floor) {
        overlay.push_back({floor, axes});
    }
    editor_.viewModel().setOverlay(OverlayLayerId::MirrorAxes, overlay);
}

std::optional<int> ToolBox::activeDragFloorIndex() const {
    return dragState_ ? std::optional(dragState_->pressHit.floor) : std::nullopt;
}

template <typename Action>
void ToolBox::runToolHandlerAndUpdateDraftMaze(Action action) {
    try {
        action(dragState_.value());
        if (const QString message = std::exchange(dragState_.value().statusMessage, {});
            !message.isEmpty()) {
            emit errorOccurred(message);
        }
        // A route being drawn is shown as an overlay; hide the computed route to avoid confusion.
        editor_.setRouteTemporarilyHidden(dragState_.value().generatesAroundRoute);
        editor_.document().setDraftMaze(dragState_.value().generatesAroundRoute
                                            ? dragState_.value().initialMaze
                                            : dragState_.value().maze);
    } catch (const Error& error) {
        emit errorOccurred(translateMessage(error));
    }
}

void ToolBox::onPointerPressed(int floor, Point point, Qt::KeyboardModifiers modifiers) {
    if (editor_.isPlaying()) {
        isPlayerDragActive_ = true;
        emit playerStepToPointerRequested(floor, point);
    }
    if (editor_.isBusy() || editor_.isPlaying()) {
        return;
    }
    const Maze& maze = editor_.document().committedMaze();
    const HitTestResult hit = hitTest(maze.grid(), floor, point);
    if (hit.cell != noCell) {
        editor_.stopReplay();
    }
    dragState_ = {maze, maze, hit, hit, modifiers, editor_.selection(), mirrors_};
    runToolHandlerAndUpdateDraftMaze(
        [&](ToolDragState& dragState) { currentToolEntry().tool->onPress(dragState); });
}

void ToolBox::onPointerMoved(int floor, Point point) {
    lastPointerPosition_ = {floor, point};
    if (isPlayerDragActive_) {
        emit playerStepToPointerRequested(floor, point);
    }
    if (editor_.isBusy() || editor_.isPlaying()) {
        onPointerLeft();
        return;
    }
    isPointerInView_ = true;
    const HitTestResult hit = hitTest(editor_.document().maze().grid(), floor, point);
    if (dragState_) {
        runToolHandlerAndUpdateDraftMaze([&](ToolDragState& dragState) {
            currentToolEntry().tool->onDrag(dragState, hit);
            dragState.lastHit = hit;
        });
    }
    const bool hasPreviewLines = dragState_ && !dragState_->previewLines.empty();
    editor_.viewModel().setOverlay(
        OverlayLayerId::Hover, {hasPreviewLines ? FloorOverlay{floor, dragState_->previewLines}
                                                : currentToolEntry().tool->computeHoverHighlight(
                                                      editor_.document().maze(), hit)});
    emit hoveredCellChanged(hit.rawCellId);
}

void ToolBox::onPointerReleased() {
    isPlayerDragActive_ = false;
    if (const auto dragState = std::exchange(dragState_, std::nullopt)) {
        editor_.setRouteTemporarilyHidden(false);
        if (!dragState->previewLines.empty()) {
            editor_.viewModel().setOverlay(OverlayLayerId::Hover, {});
        }
        if (dragState->deferredEdit) {
            editor_.startBackgroundEdit(dragState->description, dragState->deferredEdit);
        } else if (dragState->generatesAroundRoute) {
            editor_.generationController().generateMazeAroundDrawnRoute(dragState->maze,
                                                                        dragState->description);
        } else {
            editor_.commitUndoableEdit({dragState->maze}, dragState->description);
        }
    }
}

void ToolBox::onPointerLeft() {
    isPointerInView_ = false;
    editor_.viewModel().setOverlay(OverlayLayerId::Hover, {});
    emit hoveredCellChanged(noCell);
}

bool ToolBox::cancelActiveDrag() {
    const bool wasActive = std::exchange(dragState_, std::nullopt).has_value();
    editor_.document().discardDraftMaze();
    if (wasActive) {
        editor_.setRouteTemporarilyHidden(false);
        editor_.viewModel().setOverlay(OverlayLayerId::Hover, {});
    }
    return wasActive;
}

} // namespace mazewright
