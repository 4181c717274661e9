#pragma once

#include "ui/editor/tools/tool.h"

namespace mazewright {

/// Places and drags the start or an exit. With Shift, a click adds or removes an exit.
class EndpointTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EndpointTool)
public:
    explicit EndpointTool(bool movesStart) : movesStart_(movesStart) {}

    bool requiresCellLevelZoom() const override { return false; }
    void onPress(ToolDragState& dragState) override;
    void onDrag(ToolDragState& dragState, const HitTestResult& hit) override;

private:
    bool movesStart_;
    std::optional<size_t>
        draggedExitIndex_; ///< Equals the exit count while an exit is being added.
};

} // namespace mazewright
