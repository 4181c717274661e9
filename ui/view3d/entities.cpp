#include "ui/view3d/entities.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QTexture>

namespace mazewright {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

namespace {

template <typename Item>
QByteArray copyVectorToByteArray(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(Item))};
}

} // namespace

MeshEntity::MeshEntity(Qt3DCore::QNode* parent, QEffect* effect)
    : QEntity(parent), transform_(new Qt3DCore::QTransform), renderer_(new QGeometryRenderer) {
    auto* geometry = new Qt3DCore::QGeometry(renderer_);
    auto* vertices = new Qt3DCore::QBuffer(geometry);
    constexpr uint stride = sizeof(Mesh::Vertex);
    positions_ = new QAttribute(vertices, QAttribute::defaultPositionAttributeName(),
                                QAttribute::Float, 3, 0, 0, stride);
    colors_ = new QAttribute(vertices, QAttribute::defaultColorAttributeName(),
                             QAttribute::UnsignedByte, 4, 0, offsetof(Mesh::Vertex, color), stride);
    textureCoordinates_ =
        new QAttribute(vertices, QAttribute::defaultTextureCoordinateAttributeName(),
                       QAttribute::Float, 2, 0, offsetof(Mesh::Vertex, textureCoordinates), stride);
    indices_ = new QAttribute(new Qt3DCore::QBuffer(geometry), QAttribute::UnsignedInt, 1, 0);
    indices_->setAttributeType(QAttribute::IndexAttribute);
    for (QAttribute* attribute : {positions_, colors_, textureCoordinates_, indices_}) {
        geometry->addAttribute(attribute);
    }
    renderer_->setGeometry(geometry);
    auto* material = new QMaterial;
    material->setEffect(effect);
    addComponent(transform_);
    addComponent(renderer_);
    addComponent(material);
    setEnabled(false);
}

void MeshEntity::setMesh(const Mesh& mesh) {
    setEnabled(!mesh.indices().empty());
    if (isEnabled()) {
        positions_->buffer()->setData(copyVectorToByteArray(mesh.vertices()));
        indices_->buffer()->setData(copyVectorToByteArray(mesh.indices()));
        for (QAttribute* attribute : {positions_, colors_, textureCoordinates_}) {
            attribute->setCount(uint(mesh.vertices().size()));
        }
        indices_->setCount(uint(mesh.indices().size()));
        renderer_->setVertexCount(int(mesh.indices().size()));
    }
}

void MeshEntity::setPositionAndScale(Point point, double height, QVector3D scale) {
    transform_->setTranslation({float(point.x), float(height), float(point.y)});
    transform_->setScale3D(scale);
}

ChunkEntity::ChunkEntity(Qt3DCore::QNode* parent, const ShaderEffects& effects)
    : QEntity(parent), ground_(new MeshEntity(this, effects.ground)),
      geometry_(new MeshEntity(this, effects.solid)), groundImage_(new TextureImage) {
    Mesh square;
    square.addFace(std::array<Point3D, 4>{{{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}}}, 0);
    square.addFace(std::array<Point3D, 4>{{{{0, 1}}, {{1, 1}}, {{1, 0}}, {{0, 0}}}}, 0);
    ground_->setMesh(square);
    auto* texture = new QTexture2D;
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->addTextureImage(groundImage_);
    ground_->componentsOfType<QMaterial>().first()->addParameter(new QParameter("ground", texture));
}

void ChunkEntity::setChunkTextureAndMesh(const ChunkRenderData& chunk, double height) {
    groundImage_->setImage(chunk.groundTexture);
    ground_->setPositionAndScale(chunk.bounds.topLeft(), height,
                                 {float(chunk.bounds.width()), 1, float(chunk.bounds.height())});
    geometry_->setMesh(chunk.mesh);
    geometry_->setPositionAndScale(chunk.bounds.topLeft(), height);
}

} // namespace mazewright
