#pragma once

#include "mazecore/geometry/route.h"
#include "mazecore/trace/cell_state.h"
#include "mazecore/trace/playhead.h"

namespace mazewright {

/// The content of a view or an image. Cheap to copy and safe to pass to a worker thread.
struct Scene {
    Maze maze;
    RouteGeometryPtr route{};
    std::shared_ptr<const CellStates> cellStates{};
    CellId cursor = noCell; ///< The algorithm's current cell.
};

/// The scene at the current step of `playhead`. The route of `result` is shown only at the end.
Scene createSceneAtPlaybackStep(const Playhead& playhead, const Scene& result);

/// The areas in which two scenes differ.
struct SceneChange {
    struct DirtyRegion {
        int floor;
        Rect area;
    };

    bool gridChanged = false; ///< The size or tiling differs, so views should refit the maze.
    bool needsFullRedraw = false;
    std::vector<DirtyRegion> dirtyRegions{};

    bool affectsArea(int floor, const Rect& area) const;
};

SceneChange computeSceneChange(const Scene& before, const Scene& after);

} // namespace mazewright
