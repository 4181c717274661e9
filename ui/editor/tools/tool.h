#pragma once

#include "mazecore/base/isometry.h"
#include "mazecore/edit/edit_result.h"
#include "mazecore/geometry/hit_test.h"
#include "ui/editor/view_model.h"

#include <QCoreApplication>

namespace mazewright {

/// State of one press-drag-release sequence. The tool modifies `maze`, which is committed as one
/// undo step.
struct ToolDragState {
    Maze initialMaze;
    Maze maze;
    HitTestResult pressHit;
    HitTestResult lastHit;
    Qt::KeyboardModifiers modifiers;
    SelectionPtr selection;
    std::vector<Isometry> mirrors; ///< Reflections that are also applied to each stroke.
    QString description{};
    QString statusMessage{};
    std::vector<Curve> previewLines{};      ///< Shown instead of the tool's highlight.
    BackgroundEditOperation deferredEdit{}; ///< If set, its result replaces `maze` on release.
    bool generatesAroundRoute =
        false; ///< If set, the maze is regenerated around its locks on release.

    /// Returns `edges` plus their reflections under `mirrors`.
    std::vector<EdgeId> getEdgesWithMirrorImages(std::vector<EdgeId> edges) const;
};

/// Base class of editing tools. Takes hit-test results, so it is independent of the view.
class Tool {
public:
    virtual ~Tool() = default;

    /// Returns the hover highlight; by default the outline of the cell at `hit`.
    virtual FloorOverlay computeHoverHighlight(const Maze& maze, const HitTestResult& hit) const;
    /// Whether the tool needs a zoom level at which individual cells are visible.
    virtual bool requiresCellLevelZoom() const { return true; }
    virtual void onPress(ToolDragState& dragState) = 0;
    /// Handles a move from `dragState.lastHit` to `hit`, on the floor where the gesture started.
    virtual void onDrag(ToolDragState& /*dragState*/, const HitTestResult& /*pick*/) {}
};

FloorOverlay createHoveredWallOverlay(const Grid& grid, const HitTestResult& hit);
FloorOverlay createCellOutlineOverlay(const Grid& grid, CellId cellId);
std::vector<Curve> createClosedPolyline(const std::vector<Point>& corners);

} // namespace mazewright
