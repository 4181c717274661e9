#include "ui/editor/view_model.h"

#include "mazecore/geometry/wall_runs.h"

#include <QGuiApplication>
#include <QPalette>

namespace mazewright {

ViewModel::ViewModel(Scene initialScene)
    : scene_(std::move(initialScene)), currentFloor_(grid().floorCount() - 1) {
    updateStyleFromPalette();
}

void ViewModel::setScene(Scene newScene) {
    const SceneChange change = computeSceneChange(scene_, newScene);
    if (change.gridChanged || newScene.maze.walls() != scene_.maze.walls()) {
        overlaysByLayer_.erase(OverlayLayerId::Focus);
    }
    scene_ = std::move(newScene);
    if (change.gridChanged) {
        currentFloor_ = grid().floorCount() - 1;
        overlaysByLayer_.erase(OverlayLayerId::Hover);
    }
    emit sceneChanged(change);
}

void ViewModel::updateStyleFromPalette() {
    RenderStyle newStyle;
    newStyle.showGuides = newStyle.showLockedEdges = !avatar_;
    newStyle.showMaskedGuides = renderStyle_.showMaskedGuides;
    if (QGuiApplication::palette().color(QPalette::Window).lightness() < 128) {
        newStyle.background = 0x191C21;
        newStyle.ground = 0x262B33;
        newStyle.wall = 0xD5DCE6;
        newStyle.route = 0x3DDC84;
        newStyle.start = 0x58A6FF;
        newStyle.exit = 0xFF6B6B;
        newStyle.lock = 0xC58BFF;
    } else {
        newStyle.background = 0xE9ECF1;
        newStyle.wall = 0x232A36;
    }
    newStyle = stylePreset_->toRenderStyle(newStyle);
    newStyle.showArrows = renderStyle_.showArrows;
    renderStyle_ = newStyle;
    emit sceneChanged({false, true});
}

void ViewModel::setStylePreset(const StylePreset& preset, bool showsArrows) {
    stylePreset_ = &preset;
    renderStyle_.showArrows = showsArrows;
    updateStyleFromPalette();
}

void ViewModel::setMaskedCellsVisible(bool visible) {
    if (std::exchange(renderStyle_.showMaskedGuides, visible) != visible) {
        emit sceneChanged({false, true});
    }
}

const FloorOverlayList& ViewModel::overlay(OverlayLayerId layer) const {
    static const FloorOverlayList emptyOverlay;
    const auto found = overlaysByLayer_.find(layer);
    return found != overlaysByLayer_.end() ? found->second : emptyOverlay;
}

void ViewModel::setOverlay(OverlayLayerId layer, FloorOverlayList overlay) {
    std::erase_if(overlay,
                  [](const FloorOverlay& floorOverlay) { return floorOverlay.lines.empty(); });
    if (FloorOverlayList& current = overlaysByLayer_[layer]; current != overlay) {
        current = std::move(overlay);
        emit overlayChanged();
    }
}

void ViewModel::highlightAndScrollToCell(CellId cell) {
    setOverlay(OverlayLayerId::Focus,
               {{grid().getFloorOfCell(cell), computeCellOutline(grid(), cell)}});
    emit scrollToCellRequested(cell);
}

void ViewModel::setView3DSettings(const View3DSettings& settings) {
    const bool isFloorModeChanged =
        std::exchange(view3DSettings_, settings).showsSingleFloor != settings.showsSingleFloor;
    emit sceneChanged({false, true});
    if (isFloorModeChanged) {
        emit floorChanged();
    }
}

void ViewModel::setAvatar(const std::optional<PlayerAvatarPose>& avatar) {
    const auto previous = std::exchange(avatar_, avatar);
    // Wall and bridge geometry depends on the play mode, and all play modes hide the locks.
    if (previous.has_value() != avatar.has_value() ||
        (previous && avatar && previous->mode != avatar->mode)) {
        renderStyle_.showLockedEdges = renderStyle_.showGuides = !avatar;
        emit sceneChanged({false, true});
    }
    if (previous != avatar) {
        emit avatarChanged();
    }
}

void ViewModel::setCurrentFloor(int floor) {
    currentFloor_ = std::clamp(floor, 0, grid().floorCount() - 1);
    emit floorChanged();
}

void ViewModel::setBackgroundImage(const QImage& image) {
    if (std::exchange(backgroundImage_, image).cacheKey() != image.cacheKey()) {
        emit overlayChanged();
    }
}

} // namespace mazewright
