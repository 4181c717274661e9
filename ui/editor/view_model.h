#pragma once

#include "mazecore/geometry/scene.h"
#include "mazecore/play/game.h"
#include "mazecore/render/material_themes.h"
#include "mazecore/render/render_style.h"
#include "mazecore/render/style_presets.h"

#include <QImage>
#include <QObject>

#include <map>

namespace mazewright {

/// Lines drawn over one floor of the 2D view.
struct FloorOverlay {
    int floor = 0;
    std::vector<Curve> lines{};
    bool operator==(const FloorOverlay&) const = default;
};

using FloorOverlayList = std::vector<FloorOverlay>;

/// Overlay layers, in drawing order from bottom to top.
enum class OverlayLayerId {
    Trail,
    Problem,
    AddedWalls,
    RemovedWalls,
    MirrorAxes,
    Selection,
    Focus,
    Hover
};

/// Appearance settings of the 3D view.
struct View3DSettings {
    const MaterialTheme* theme = &getMaterialThemes().front();
    double wallHeight = 0.55;
    double wallWidth = 0.16;
    bool showsSingleFloor = false;
};

/// Position and orientation of the player.
struct PlayerAvatarPose {
    PlayMode mode;
    int floor;
    Point position;
    double radius;
    double heading = 0;
    double pitch = 0;
    double elevation = 0;
    Point tilt{};
    bool isInFog = false;

    bool operator==(const PlayerAvatarPose&) const = default;
};

/// The scene and render style shared by the 2D and 3D views, which redraw only the regions reported
/// by `sceneChanged`.
class ViewModel : public QObject {
    Q_OBJECT
public:
    explicit ViewModel(Scene initialScene);

    const Scene& scene() const { return scene_; }
    const Grid& grid() const { return scene_.maze.grid(); }
    void setScene(Scene newScene);

    const RenderStyle& renderStyle() const { return renderStyle_; }
    /// Recomputes the render style's colors for the application's light or dark palette.
    void updateStyleFromPalette();
    const StylePreset& stylePreset() const { return *stylePreset_; }
    void setStylePreset(const StylePreset& preset, bool showsArrows);
    void setMaskedCellsVisible(bool visible);

    /// Limit on visible overlay lines; more would be indistinguishable and too slow to draw.
    static constexpr size_t maxOverlayLineCount = 20'000;
    const std::map<OverlayLayerId, FloorOverlayList>& overlaysByLayer() const {
        return overlaysByLayer_;
    }
    /// Empty if `layer` has no lines.
    const FloorOverlayList& overlay(OverlayLayerId layer) const;
    void setOverlay(OverlayLayerId layer, FloorOverlayList overlay);
    /// Image blended into the 2D view, scaled to the grid bounds; null if there is none.
    const QImage& backgroundImage() const { return backgroundImage_; }
    void setBackgroundImage(const QImage& image);

    /// Outlines `cell` and requests that the views scroll to it.
    void highlightAndScrollToCell(CellId cell);

    /// Index of the current floor. The 3D view hides floors with a higher index.
    int currentFloor() const { return currentFloor_; }
    void setCurrentFloor(int floor);
    int lowestVisibleFloor() const { return view3DSettings_.showsSingleFloor ? currentFloor_ : 0; }

    const View3DSettings& view3DSettings() const { return view3DSettings_; }
    void setView3DSettings(const View3DSettings& settings);
    const std::optional<PlayerAvatarPose>& avatar() const { return avatar_; }
    void setAvatar(const std::optional<PlayerAvatarPose>& avatar);

signals:
    void sceneChanged(const mazewright::SceneChange& change);
    void overlayChanged();
    void scrollToCellRequested(mazewright::CellId cell);
    void floorChanged();
    void avatarChanged();

private:
    Scene scene_;
    RenderStyle renderStyle_;
    const StylePreset* stylePreset_ = &getStylePresets().front();
    QImage backgroundImage_;
    std::map<OverlayLayerId, FloorOverlayList> overlaysByLayer_;
    int currentFloor_;
    View3DSettings view3DSettings_;
    std::optional<PlayerAvatarPose> avatar_;
};

} // namespace mazewright
