#include "ui/view3d/scene_root_entity.h"

namespace mazewright {

SceneRootEntity::SceneRootEntity(const ViewModel& viewModel, const Camera& camera)
    : viewModel_(viewModel), camera_(camera), effects_(this),
      startMarker_(new MeshEntity(this, effects_.solid)),
      cursorMarker_(new MeshEntity(this, effects_.solid)),
      hoverHighlight_(new MeshEntity(this, effects_.solid)),
      sky_(new MeshEntity(this, effects_.sky)) {
    sky_->setMesh(createSkyDomeMesh());
    connect(&viewModel, &ViewModel::overlayChanged, this, &SceneRootEntity::updateHoverHighlight);
    connect(&viewModel, &ViewModel::sceneChanged, this, &SceneRootEntity::invalidateChangedChunks);
}

void SceneRootEntity::setSceneUpdatesEnabled(bool active) {
    active_ = active;
    updateSceneForCamera();
}

std::pair<int, int> SceneRootEntity::getVisibleFloorRange() const {
    const auto& avatar = viewModel_.avatar();
    return avatar ? std::pair{avatar->floor, avatar->floor}
                  : std::pair{viewModel_.lowestVisibleFloor(), viewModel_.currentFloor()};
}

void SceneRootEntity::updateSkyAndFog() {
    const Scene3DColors colors = resolveScene3DColors(viewModel_);
    const auto& avatar = viewModel_.avatar();
    effects_.setMaterialTheme(*viewModel_.view3DSettings().theme, colors.horizon, colors.zenith);
    if (avatar && avatar->isInFog) {
        effects_.setFog(
            convertMazePointToWorld3D(avatar->position, getFloorElevation(avatar->floor)), 3.5);
    } else {
        effects_.setFog(camera_.eye, camera_.isInsideMaze ? camera_.farPlane * 0.8F : 0);
    }
    // If the whole view is below the horizon, the clear color replaces the sky dome.
    sky_->setEnabled(
        camera_.createRayThroughPixel({camera_.viewSize.width() / 2, 0}).direction.height > 0);
    if (sky_->isEnabled()) {
        sky_->setPositionAndScale({camera_.eye.x(), camera_.eye.z()}, camera_.eye.y(),
                                  QVector3D(1, 1, 1) * camera_.farPlane * 0.98F);
    }
}

void SceneRootEntity::updateHoverHighlight() {
    const FloorOverlayList& overlay = viewModel_.overlay(OverlayLayerId::Hover);
    if (!active_ || std::exchange(hoverOverlay_, overlay) == overlay) {
        return;
    }
    const auto [minFloor, maxFloor] = getVisibleFloorRange();
    if (overlay.empty() || overlay[0].lines.size() > 2000 || overlay[0].floor < minFloor ||
        overlay[0].floor > maxFloor) {
        hoverHighlight_->setEnabled(false);
        return;
    }
    const MazeMeshParameters meshParameters = computeMazeMeshParameters(viewModel_);
    const std::vector<Curve>& lines = overlay[0].lines;
    Mesh mesh(lines[0].from);
    for (const Curve& line : lines) {
        // Highlight only the top and the base, so that the presence of the wall stays visible.
        mesh.addWall(line, meshParameters.wallWidth + 0.05, meshParameters.wallHeight - 0.06,
                     meshParameters.wallHeight + 0.03, true,
                     viewModel_.renderStyle().cursor.rgb() & RGB_MASK);
        mesh.addWall(line, meshParameters.wallWidth + 0.05, 0.001, 0.04, true,
                     viewModel_.renderStyle().cursor.rgb() & RGB_MASK);
    }
    hoverHighlight_->setMesh(mesh);
    hoverHighlight_->setPositionAndScale(lines[0].from, getFloorElevation(overlay[0].floor));
}

void SceneRootEntity::invalidateChangedChunks(const SceneChange& change) {
    if (change.gridChanged) {
        taskRunner_.cancelAllTasks();
    }
    std::erase_if(validChunkKeys_, [&](QuadtreeChunkKey key) {
        return change.affectsArea(key.floor, key.computeBounds(viewModel_.grid()));
    });
    // Queued, so that the view fits the camera to a new grid first.
    QMetaObject::invokeMethod(this, &SceneRootEntity::updateSceneForCamera, Qt::QueuedConnection);
}

void SceneRootEntity::updateSceneForCamera() {
    if (!active_) {
        return;
    }
    updateEndpointAndCursorMarkers();
    updateSkyAndFog();
    // Do not cancel a running task: during an animation, no task would ever complete.
    if (taskRunner_.isBusy()) {
        return;
    }
    const MazeMeshParameters meshParameters = computeMazeMeshParameters(viewModel_);
    const std::vector<QuadtreeChunkKey> requiredKeys = selectLodChunksForCamera(
        viewModel_.grid(), getVisibleFloorRange().first, getVisibleFloorRange().second,
        meshParameters.floorSpacing, camera_);
    std::vector<QuadtreeChunkKey> missingKeys;
    std::ranges::copy_if(requiredKeys, std::back_inserter(missingKeys),
                         [&](QuadtreeChunkKey key) { return validChunkKeys_.insert(key).second; });
    if (missingKeys.empty()) {
        syncChunkEntities(requiredKeys, {});
        return;
    }
    RenderStyle style = viewModel_.renderStyle();
    style.ground = resolveScene3DColors(viewModel_).ground;
    taskRunner_.cancelAllAndEnqueue(
        [scene = viewModel_.scene(), style, meshParameters, missingKeys](const TaskContext& task) {
            std::vector<ChunkRenderData> builtChunks;
            for (const QuadtreeChunkKey key : missingKeys) {
                task.progress.report(0);
                builtChunks.push_back(buildChunkTextureAndMesh(scene, style, meshParameters, key));
            }
            return builtChunks;
        },
        [this, requiredKeys](const std::vector<ChunkRenderData>& builtChunks) {
            syncChunkEntities(requiredKeys, builtChunks);
            updateSceneForCamera();
        });
}

void SceneRootEntity::syncChunkEntities(const std::vector<QuadtreeChunkKey>& requiredKeys,
                                        const std::vector<ChunkRenderData>& builtChunks) {
    const auto isObsolete = [&](QuadtreeChunkKey key) {
        return std::ranges::find(requiredKeys, key) == requiredKeys.end();
    };
    std::erase_if(validChunkKeys_, isObsolete);
    std::erase_if(chunks_, [&](const auto& entry) {
        if (isObsolete(entry.first)) {
            delete entry.second;
        }
        return isObsolete(entry.first);
    });
    for (const ChunkRenderData& chunk : builtChunks) {
        ChunkEntity*& entity = chunks_[chunk.key];
        entity = entity != nullptr ? entity : new ChunkEntity(this, effects_);
        entity->setChunkTextureAndMesh(chunk, getFloorElevation(chunk.key.floor));
    }
}

void SceneRootEntity::rebuildMarkerMeshes() {
    const RenderStyle& style = viewModel_.renderStyle();
    markerColor_ = style.start;
    startMarker_->setMesh(createStartMarkerMesh(style.start.rgb() & RGB_MASK));
    cursorMarker_->setMesh(createBallMesh(style.cursor.rgb() & RGB_MASK));
    qDeleteAll(std::exchange(exitMarkers_, {}));
    for (size_t index = 0; index < viewModel_.scene().maze.exits().size(); ++index) {
        exitMarkers_.push_back(new MeshEntity(this, effects_.solid));
        exitMarkers_.back()->setMesh(createExitMarkerMesh(style.exit.rgb() & RGB_MASK));
    }
}

void SceneRootEntity::updateEndpointAndCursorMarkers() {
    const Scene& displayedScene = viewModel_.scene();
    if (markerColor_ != viewModel_.renderStyle().start ||
        exitMarkers_.size() != displayedScene.maze.exits().size()) {
        rebuildMarkerMeshes();
    }
    const auto& avatar = viewModel_.avatar();
    // Scale markers up with distance to keep them visible, and down inside the maze to avoid
    // occluding the view.
    const float markerScale =
        camera_.isInsideMaze ? 0.5F
                             : std::max(1.0F, 17 / camera_.computePixelsPerCellAtDistance(
                                                       (camera_.eye - camera_.target).length()));
    const auto positionMarker = [&](MeshEntity* marker, CellId cell, float scale = 1) {
        const int floor = viewModel_.grid().getFloorOfCell(cell);
        marker->setEnabled(cell != noCell && floor >= getVisibleFloorRange().first &&
                           floor <= getVisibleFloorRange().second);
        if (marker->isEnabled()) {
            marker->setPositionAndScale(viewModel_.grid().center(cell), getFloorElevation(floor),
                                        QVector3D(1, 1, 1) * markerScale * scale);
        }
    };
    positionMarker(startMarker_, avatar ? noCell : displayedScene.maze.start());
    if (avatar && avatar->mode != PlayMode::Walk) {
        cursorMarker_->setEnabled(true);
        cursorMarker_->setPositionAndScale(
            avatar->position,
            getFloorElevation(avatar->floor) +
                avatar->elevation * computeMazeMeshParameters(viewModel_).bridgeDeckHeight(),
            QVector3D(1, 1, 1) * float(avatar->radius));
    } else {
        positionMarker(cursorMarker_, displayedScene.cursor, 0.38F);
    }
    for (size_t index = 0; index < exitMarkers_.size(); ++index) {
        positionMarker(exitMarkers_[index], displayedScene.maze.exits()[index]);
    }
}

} // namespace mazewright
