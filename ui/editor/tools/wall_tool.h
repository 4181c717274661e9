#pragma once

#include "ui/editor/tools/endpoint_tool.h"

namespace mazewright {

/// Changes walls, or their locks, by click or drag.
class WallTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(WallTool)
public:
    /// With `Toggle`, a drag that begins on the start or an exit moves that instead.
    enum Action { Toggle, Build, Erase, Lock };

    explicit WallTool(Action action) : action_(action) {}

    FloorOverlay computeHoverHighlight(const Maze& maze, const HitTestResult& hit) const override;
    void onPress(ToolDragState& dragState) override;
    void onDrag(ToolDragState& dragState, const HitTestResult& hit) override;

private:
    bool isPointerOverDraggableEndpoint(const Maze& maze, const HitTestResult& hit) const;
    bool computeNewWallOrLockState(const Maze& maze, EdgeId edge) const;
    std::vector<EdgeId> extendWallChainToPointer(const Grid& grid, Point from,
                                                 const HitTestResult& hit);
    void setWallsOrLocksOnEdges(ToolDragState& dragState, const std::vector<EdgeId>& edges,
                                bool value) const;

    Action action_;
    std::optional<bool> strokeValue_; ///< Set once the gesture has become a drag.
    Point chainEnd_;                  ///< The last corner of the wall chain being built.
    std::optional<EndpointTool> endpointTool_;
};

} // namespace mazewright
