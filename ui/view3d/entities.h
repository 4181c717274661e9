#pragma once

#include "ui/view3d/chunks.h"
#include "ui/view3d/effects.h"

#include <Qt3DCore/QEntity>
#include <Qt3DCore/QTransform>

namespace Qt3DCore {
class QAttribute;
}
namespace Qt3DRender {
class QGeometryRenderer;
}

namespace mazewright {

class MeshEntity : public Qt3DCore::QEntity {
public:
    MeshEntity(Qt3DCore::QNode* parent, Qt3DRender::QEffect* effect);

    void setMesh(const Mesh& mesh);
    void setPositionAndScale(Point point, double height, QVector3D scale = {1, 1, 1});

private:
    Qt3DCore::QTransform* transform_;
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DCore::QAttribute* positions_;
    Qt3DCore::QAttribute* colors_;
    Qt3DCore::QAttribute* textureCoordinates_;
    Qt3DCore::QAttribute* indices_;
};

/// Entity with the textured ground quad and the mesh of one chunk.
class ChunkEntity : public Qt3DCore::QEntity {
public:
    ChunkEntity(Qt3DCore::QNode* parent, const ShaderEffects& effects);

    void setChunkTextureAndMesh(const ChunkRenderData& chunk, double height);

private:
    MeshEntity* ground_;
    MeshEntity* geometry_;
    TextureImage* groundImage_;
};

} // namespace mazewright
