#pragma once

#include "mazecore/geometry/meshing.h"
#include "mazecore/render/render_style.h"
#include "ui/view3d/camera.h"

#include <QImage>

namespace mazewright {

/// Identifies a quadtree node of one floor. Chunks with `level` <= 0 have wall meshes; larger
/// chunks, used farther from the camera, have only a ground texture.
struct QuadtreeChunkKey {
    int floor;
    int level;
    int column;
    int row;

    /// Returns the chunk's square, clipped to the grid bounds plus a small margin.
    Rect computeBounds(const Grid& grid) const;
    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the comparison with 0 for a pointer.
    auto operator<=>(const QuadtreeChunkKey&) const = default;
};

struct ChunkRenderData {
    QuadtreeChunkKey key;
    Rect bounds;
    QImage groundTexture;
    Mesh mesh;
};

/// Selects chunks that cover `minFloor` to `maxFloor`, with the highest detail near `camera`,
/// within a fixed chunk budget.
std::vector<QuadtreeChunkKey> selectLodChunksForCamera(const Grid& grid, int minFloor, int maxFloor,
                                                       double floorSpacing, const Camera& camera);

/// Safe to call on a worker thread. `style` supplies the colors of the ground texture.
ChunkRenderData buildChunkTextureAndMesh(const Scene& scene, const RenderStyle& style,
                                         const MazeMeshParameters& meshParameters,
                                         QuadtreeChunkKey key);

} // namespace mazewright
