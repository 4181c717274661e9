#include "mazecore/export/export_format.h"
#include "mazecore/export/mesh/game_mesh.h"
#include "mazecore/export/mesh/solid.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright {
namespace {

QJsonArray toJson(const Vector3& vector) {
    return {vector[0], vector[1], vector[2]};
}

std::pair<Vector3, Vector3> computeBoundingBox(const Submesh& submesh) {
    Vector3 minCorner{INFINITY, INFINITY, INFINITY};
    Vector3 maxCorner{-INFINITY, -INFINITY, -INFINITY};
    for (size_t offset = 0; offset < submesh.vertices.size(); offset += Submesh::stride) {
        for (size_t axis = 0; axis < 3; ++axis) {
            minCorner[axis] = std::min(minCorner[axis], submesh.vertices[offset + axis]);
            maxCorner[axis] = std::max(maxCorner[axis], submesh.vertices[offset + axis]);
        }
    }
    return {minCorner, maxCorner};
}

void writeGlb(BufferedWriter& out, const ExportContext& context) {
    constexpr int floatType = 5126;
    constexpr int indexType = 5125;
    const Maze& maze = context.maze();
    const SolidModel solid = SolidModel::createStackedForGameExport(
        maze, options::toPhysicalDimensions(context.options), context.progress.subrange(0, 0.3));
    const auto submeshes = createSubmeshPerMaterial(solid, context.progress.subrange(0.3, 0.9));
    QJsonArray bufferViews;
    QJsonArray accessors;
    QJsonArray primitives;
    QJsonArray materials;
    qint64 byteCount = 0;
    for (size_t index = 0; index < submeshes.size() && !submeshes[index].indices.empty(); ++index) {
        const Submesh& submesh = submeshes[index];
        const auto vertexCount = qint64(submesh.vertices.size() / Submesh::stride);
        const qint64 viewIndex = bufferViews.size();
        const qint64 accessorIndex = accessors.size();
        const auto [minCorner, maxCorner] = computeBoundingBox(submesh);
        bufferViews.append(QJsonObject{{"buffer", 0},
                                       {"byteOffset", byteCount},
                                       {"byteLength", 4 * std::ssize(submesh.vertices) + 0LL},
                                       {"byteStride", 32},
                                       {"target", 34962}});
        byteCount += 4 * std::ssize(submesh.vertices);
        bufferViews.append(QJsonObject{{"buffer", 0},
                                       {"byteOffset", byteCount},
                                       {"byteLength", 4 * std::ssize(submesh.indices) + 0LL},
                                       {"target", 34963}});
        byteCount += 4 * std::ssize(submesh.indices);
        accessors.append(QJsonObject{{"bufferView", viewIndex},
                                     {"componentType", floatType},
                                     {"count", vertexCount},
                                     {"type", "VEC3"},
                                     {"min", toJson(minCorner)},
                                     {"max", toJson(maxCorner)}});
        accessors.append(QJsonObject{{"bufferView", viewIndex},
                                     {"byteOffset", 12},
                                     {"componentType", floatType},
                                     {"count", vertexCount},
                                     {"type", "VEC3"}});
        accessors.append(QJsonObject{{"bufferView", viewIndex},
                                     {"byteOffset", 24},
                                     {"componentType", floatType},
                                     {"count", vertexCount},
                                     {"type", "VEC2"}});
        accessors.append(QJsonObject{{"bufferView", viewIndex + 1},
                                     {"componentType", indexType},
                                     {"count", qint64(submesh.indices.size())},
                                     {"type", "SCALAR"}});
        primitives.append(
            QJsonObject{{"attributes", QJsonObject{{"POSITION", accessorIndex},
                                                   {"NORMAL", accessorIndex + 1},
                                                   {"TEXCOORD_0", accessorIndex + 2}}},
                        {"indices", accessorIndex + 3},
                        {"material", materials.size()}});
        const auto& color = meshMaterials[index].color;
        materials.append(QJsonObject{
            {"name", meshMaterials[index].name},
            {"pbrMetallicRoughness",
             QJsonObject{{"baseColorFactor", QJsonArray{color[0], color[1], color[2], 1}},
                         {"metallicFactor", 0},
                         {"roughnessFactor", 0.9}}}});
    }

    // Godot gives a node whose name ends in "-col" a collider of its own shape.
    QJsonArray nodes{
        QJsonObject{{"name", "maze-col"}, {"mesh", 0}},
        QJsonObject{{"name", "start"},
                    {"translation", toJson(solid.computeCellGroundCenter(maze.start()))}}};
    QJsonArray roots{0, 1};
    for (const CellId exit : maze.exits()) {
        roots.append(nodes.size());
        nodes.append(QJsonObject{
            {"name", nodes.size() == 2 ? "exit" : QString("exit-%1").arg(nodes.size() - 1)},
            {"translation", toJson(solid.computeCellGroundCenter(exit))}});
    }
    const QString title = options::getTitleWithoutControlChars(context.options);
    const auto wrapInArray = [](const QJsonObject& item) { return QJsonArray{item}; };
    QByteArray json =
        QJsonDocument(
            QJsonObject{{"asset", QJsonObject{{"version", "2.0"}, {"generator", "Mazewright"}}},
                        {"scene", 0},
                        {"scenes", wrapInArray({{"name", title.isEmpty() ? "maze" : title},
                                                {"nodes", roots}})},
                        {"nodes", nodes},
                        {"meshes", wrapInArray({{"name", "maze"}, {"primitives", primitives}})},
                        {"materials", materials},
                        {"accessors", accessors},
                        {"bufferViews", bufferViews},
                        {"buffers", wrapInArray({{"byteLength", byteCount}})}})
            .toJson(QJsonDocument::Compact);
    json = json.leftJustified((json.size() + 3) / 4 * 4);
    if (byteCount > INT32_MAX) {
        throw Error(translateNoop("core", "The model size must be at most 2 GB, got %1 bytes."),
                    byteCount);
    }
    (out << "glTF")
        .writeLittleEndian32BitValues(
            std::array{2U, uint32_t(28 + json.size() + byteCount), uint32_t(json.size())});
    (out << "JSON" << json.toStdString())
        .writeLittleEndian32BitValues(std::array{uint32_t(byteCount)});
    out << std::string_view("BIN\0", 4);
    for (const Submesh& submesh : submeshes) {
        out.writeLittleEndian32BitValues(submesh.vertices);
        out.writeLittleEndian32BitValues(submesh.indices);
    }
}

} // namespace

ExportFormat createGltfFormat() {
    return addGltfAndObjCommonFields(
        {.name = "glb",
         .title = translateNoop("core", "glTF game level"),
         .extensions = {".glb"},
         .description = translateNoop(
             "core",
             "With materials, texture coordinates, a collision node, and start and exit nodes."),
         .write = writeGlb});
}

} // namespace mazewright
