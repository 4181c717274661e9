#pragma once

#include "mazecore/geometry/mesh.h"
#include "mazecore/geometry/scene.h"

namespace mazewright {

struct MazeMeshParameters {
    double wallWidth = 0.16;
    double wallHeight = 0.55;
    double floorSpacing = 4;
    Mesh::Color wallColor = 0;
    Mesh::Color bridgeColor = 0;
    Mesh::Color routeColor = 0;
    double ladderBaseHeight = 0; ///< Ladders start at this height so as not to obstruct the player.
    double sideBrightness = 0.64;
    double bridgeClearance = 0; ///< The minimum free height under a bridge.

    double bridgeDeckHeight() const { return std::max(wallHeight * 0.6, bridgeClearance + 0.07); }
};

/// The walls, bridges, stairs and route of the cells in `area`, relative to the corner of `area`
/// and the height of `floor`.
Mesh buildMeshForFloorArea(const Scene& scene, int floor, const Rect& area,
                           const MazeMeshParameters& parameters);

void addBridgesAndStairsToMesh(Mesh& mesh, const Scene& scene, int floor, const Rect& area,
                               const MazeMeshParameters& parameters);

/// Markers positioned at the origin. They differ in shape as well as in color.
Mesh createStartMarkerMesh(Mesh::Color color);
Mesh createExitMarkerMesh(Mesh::Color color);
/// A ball of radius 1 that rests on the ground.
Mesh createBallMesh(Mesh::Color color);
/// A sphere of radius 1, seen from inside.
Mesh createSkyDomeMesh();

} // namespace mazewright
