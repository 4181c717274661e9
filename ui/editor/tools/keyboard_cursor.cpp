#include "ui/editor/tools/keyboard_cursor.h"

#include <QKeyEvent>

namespace mazewright {

bool KeyboardCursor::handleKeyPress(const QKeyEvent& event) {
    const int key = event.key();
    const Point direction{double(key == Qt::Key_Right) - double(key == Qt::Key_Left),
                          double(key == Qt::Key_Down) - double(key == Qt::Key_Up)};
    const bool isClick = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isClick && direction == Point{}) {
        return false;
    }
    const Grid& grid = viewModel_.grid();
    const CellId start = viewModel_.scene().maze.start();
    auto [floor, point] = toolBox_.lastPointerPosition().value_or(
        std::pair{grid.getFloorOfCell(start), grid.center(start)});
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (isClick) {
        endDrag();
        toolBox_.onPointerPressed(floor, point, modifiers);
        toolBox_.onPointerReleased();
    } else {
        if (!modifiers.testFlag(Qt::ShiftModifier)) {
            endDrag();
        } else if (!std::exchange(isDragging_, true)) {
            toolBox_.onPointerPressed(floor, point, {});
        }
        for (int step = 0; step < (modifiers.testFlag(Qt::ControlModifier) ? 10 : 1); ++step) {
            point = findNextKeyboardCursorPosition(
                viewModel_.grid(), viewModel_.grid().tiling().bounds().clampPoint(point),
                direction);
            toolBox_.onPointerMoved(floor, point);
        }
    }
    toolBox_.onPointerMoved(floor, point);
    return true;
}

void KeyboardCursor::endDrag() {
    if (std::exchange(isDragging_, false)) {
        toolBox_.onPointerReleased();
    }
}

} // namespace mazewright
