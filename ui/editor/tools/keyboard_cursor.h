#pragma once

#include "ui/editor/tools/tool_box.h"

class QKeyEvent;

namespace mazewright {

/// Emulates the pointer with the keyboard, so that every tool works without a mouse. Arrow keys
/// move between cells and walls, Enter clicks, and Shift+arrow drags.
class KeyboardCursor {
public:
    KeyboardCursor(ToolBox& toolBox, const ViewModel& viewModel)
        : toolBox_(toolBox), viewModel_(viewModel) {}

    /// Returns whether `event` was handled.
    bool handleKeyPress(const QKeyEvent& event);
    /// Call when Shift is released or focus is lost.
    void endDrag();

private:
    ToolBox& toolBox_;
    const ViewModel& viewModel_;
    bool isDragging_ = false;
};

} // namespace mazewright
