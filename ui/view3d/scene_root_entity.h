#pragma once

#include "ui/editor/view_model.h"
#include "ui/jobs/task_runner.h"
#include "ui/view3d/entities.h"
#include "ui/view3d/scene_colors.h"

#include <map>
#include <set>

namespace mazewright {

/// Root of the Qt 3D scene graph. A worker thread builds the chunks that the camera requires; they
/// are installed together, so that no frame has missing geometry.
class SceneRootEntity : public Qt3DCore::QEntity {
    Q_OBJECT
public:
    SceneRootEntity(const ViewModel& viewModel, const Camera& camera);

    /// Call when the camera has moved.
    void updateSceneForCamera();
    /// No chunks are built while `active` is false (the view is hidden).
    void setSceneUpdatesEnabled(bool active);
    bool isRenderingUpToDate() const { return !taskRunner_.isBusy(); }

private:
    void invalidateChangedChunks(const SceneChange& change);
    void syncChunkEntities(const std::vector<QuadtreeChunkKey>& requiredKeys,
                           const std::vector<ChunkRenderData>& builtChunks);
    void rebuildMarkerMeshes();
    void updateEndpointAndCursorMarkers();
    void updateSkyAndFog();
    void updateHoverHighlight();
    double getFloorElevation(int floor) const {
        return floor * computeMazeMeshParameters(viewModel_).floorSpacing;
    }
    /// Returns the inclusive range of visible floors; in a game, only the avatar's floor.
    std::pair<int, int> getVisibleFloorRange() const;

    const ViewModel& viewModel_;
    const Camera& camera_;
    ShaderEffects effects_;
    bool active_ = false;
    std::map<QuadtreeChunkKey, ChunkEntity*> chunks_;
    std::set<QuadtreeChunkKey>
        validChunkKeys_; ///< Chunks built or being built, and not invalidated since.
    MeshEntity* startMarker_;
    MeshEntity* cursorMarker_;
    MeshEntity* hoverHighlight_;
    MeshEntity* sky_;
    FloorOverlayList hoverOverlay_;
    std::vector<MeshEntity*> exitMarkers_;
    QColor markerColor_;
    TaskRunner taskRunner_;
};

} // namespace mazewright
