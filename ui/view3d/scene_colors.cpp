#include "ui/view3d/scene_colors.h"

namespace mazewright {

Scene3DColors resolveScene3DColors(const ViewModel& viewModel) {
    const MaterialTheme& theme = *viewModel.view3DSettings().theme;
    if (theme.wall != 0) {
        return {theme.wall, theme.ground, theme.horizon, theme.zenith};
    }
    if (viewModel.renderStyle().hasDarkGround()) {
        return {0xB4C2D8, 0x39414D, 0x1E232C, 0x0B1226};
    }
    return {0x8CA3C9, 0xFBF8F1, 0xDBE0E8, 0x8FB8EA};
}

MazeMeshParameters computeMazeMeshParameters(const ViewModel& viewModel) {
    const Rect bounds = viewModel.grid().tiling().bounds();
    const bool isWalking = viewModel.avatar() && viewModel.avatar()->mode == PlayMode::Walk;
    MazeMeshParameters meshParameters;
    meshParameters.wallWidth = viewModel.view3DSettings().wallWidth;
    // In walk mode, walls and bridges must be higher than the camera.
    meshParameters.wallHeight =
        std::max(viewModel.view3DSettings().wallHeight, isWalking ? 1.0 : 0.0);
    meshParameters.sideBrightness = isWalking ? 0.92 : meshParameters.sideBrightness;
    if (viewModel.avatar() && viewModel.avatar()->mode == PlayMode::Roll) {
        meshParameters.wallHeight = std::min(meshParameters.wallHeight, 0.7);
        meshParameters.bridgeClearance = 2 * viewModel.avatar()->radius;
    }
    meshParameters.floorSpacing = std::max(2.5, 0.5 * std::min(bounds.width(), bounds.height()));
    meshParameters.ladderBaseHeight = isWalking            ? 0.8
                                      : viewModel.avatar() ? meshParameters.floorSpacing
                                                           : 0;
    meshParameters.wallColor = resolveScene3DColors(viewModel).wall.rgb() & RGB_MASK;
    meshParameters.bridgeColor = viewModel.view3DSettings().theme->bridge;
    meshParameters.routeColor = viewModel.renderStyle().route.rgb() & RGB_MASK;
    return meshParameters;
}

} // namespace mazewright
