#include "ui/editor/tools/selection_commands.h"

namespace mazewright {

template <typename Operation>
void SelectionCommands::startEditOnSelectedCells(const QString& description, Operation operation) {
    if (editor_.selection()) {
        editor_.startBackgroundEdit(
            description,
            [copiedSelection =
                 SelectionWithSourceMaze{editor_.document().committedMaze(), editor_.selection()},
             operation](const Progress& progress) { return operation(copiedSelection, progress); });
    }
}

void SelectionCommands::selectAll() {
    editor_.startBackgroundEdit({}, [maze = editor_.document().committedMaze(),
                                     floor = editor_.viewModel().currentFloor()](
                                        const Progress& progress) {
        const Grid& grid = maze.grid();
        return EditResult{
            maze, Selection::fromCells(
                      grid, findCellsInPolygon(grid, floor,
                                               rectToPolygon(grid.tiling().bounds().expanded(1)),
                                               progress))};
    });
}

void SelectionCommands::copySelection() {
    if (editor_.selection()) {
        clipboard_ = {editor_.document().committedMaze(), editor_.selection()};
        emit clipboardChanged();
    }
}

void SelectionCommands::cutSelection() {
    copySelection();
    startEditOnSelectedCells(
        tr("Cut"), [](const SelectionWithSourceMaze& copiedSelection, const Progress&) {
            return EditResult{
                clearWallsInSelection(copiedSelection.source, *copiedSelection.selection, true)};
        });
}

void SelectionCommands::eraseSelectedWalls() {
    startEditOnSelectedCells(
        tr("Erase Walls"), [](const SelectionWithSourceMaze& copiedSelection, const Progress&) {
            return EditResult{
                clearWallsInSelection(copiedSelection.source, *copiedSelection.selection)};
        });
}

void SelectionCommands::pasteClipboard(const std::optional<std::pair<int, Point>>& position) {
    if (!clipboard_) {
        return;
    }
    const Maze& maze = editor_.document().committedMaze();
    const Point center = clipboard_->selection->bounds().center();
    const auto [floor, target] = position.value_or(
        std::pair{std::min(clipboard_->selection->floor(), maze.grid().floorCount() - 1), center});
    const auto isometry = snapSelectionTransformToGrid(*clipboard_, maze.grid(),
                                                       Isometry::fromTranslation(target - center));
    if (!isometry) {
        emit errorOccurred(tr("The copied walls cannot be aligned to this tiling."));
        return;
    }
    editor_.startBackgroundEdit(tr("Paste"), [maze, floor = floor, copiedSelection = *clipboard_,
                                              isometry = *isometry](const Progress& progress) {
        return mazewright::pasteCopiedWalls(maze, floor, copiedSelection, isometry, progress);
    });
}

void SelectionCommands::flipSelection(bool isHorizontal) {
    transformSelection(tr("Flip"), Isometry::fromReflection(isHorizontal));
}

void SelectionCommands::rotateSelection() {
    transformSelection(tr("Rotate"), Isometry::fromRotation(computeSymmetryRotationRadians(
                                         editor_.viewModel().grid().tiling().kind())));
}

void SelectionCommands::transformSelection(const QString& description, const Isometry& linear) {
    if (!editor_.selection()) {
        return;
    }
    // Consecutive transforms are composed and applied to the first one's source clip. Otherwise
    // rounding errors would accumulate and each intermediate position would leave walls behind.
    const bool continuesSequence =
        accumulatedTransform_ && accumulatedTransform_->result.selection == editor_.selection() &&
        accumulatedTransform_->result.maze == editor_.document().committedMaze();
    const SelectionWithSourceMaze copiedSelection =
        continuesSequence
            ? accumulatedTransform_->sourceSelection
            : SelectionWithSourceMaze{editor_.document().committedMaze(), editor_.selection()};
    const Isometry combined =
        continuesSequence ? accumulatedTransform_->linear.followedBy(linear) : linear;
    const auto isometry = snapTransformAboutSelectionCenter(copiedSelection, combined);
    if (!isometry) {
        emit errorOccurred(tr("This tiling is not symmetric under that flip or rotation."));
        return;
    }
    editor_.startBackgroundEdit(
        description,
        [copiedSelection, isometry = *isometry](const Progress& progress) {
            return moveSelectedWalls(copiedSelection, isometry, progress);
        },
        [this, copiedSelection, combined] {
            accumulatedTransform_ = {copiedSelection,
                                     combined,
                                     {editor_.document().committedMaze(), editor_.selection()}};
        });
}

void SelectionCommands::setLocked(bool locked) {
    startEditOnSelectedCells(
        locked ? tr("Lock") : tr("Unlock"),
        [locked](const SelectionWithSourceMaze& copiedSelection, const Progress&) {
            // Deselect after locking, since the user will next regenerate the unlocked
            // cells.
            return EditResult{
                setSelectionLocked(copiedSelection.source, *copiedSelection.selection, locked),
                locked ? SelectionPtr() : copiedSelection.selection};
        });
}

void SelectionCommands::unlockAllEdges() {
    editor_.startBackgroundEdit(tr("Unlock"),
                                [maze = editor_.document().committedMaze()](const Progress&) {
                                    EditResult result{maze};
                                    result.maze.setLockedEdgeMask({});
                                    return result;
                                });
}

} // namespace mazewright
