#include "mazecore/export/mesh/game_mesh.h"

#include <format>

namespace mazewright {
namespace {

std::string getMtlFileName(const ExportContext& context) {
    // Many OBJ readers truncate the name at a space.
    std::string name = context.path.stem().native() + ".mtl";
    std::ranges::replace_if(name, [](char character) { return uchar(character) <= ' '; }, '_');
    return name;
}

QByteArray encodeObjMtlFile() {
    std::string definitions;
    for (const auto& [name, color] : meshMaterials) {
        definitions += std::format("newmtl {}\nKd {} {} {}\nKs 0 0 0\nillum 1\n\n", name, color[0],
                                   color[1], color[2]);
    }
    return QByteArray::fromStdString(definitions);
}

void writeObj(BufferedWriter& out, const ExportContext& context) {
    const Maze& maze = context.maze();
    const SolidModel solid = SolidModel::createStackedForGameExport(
        maze, options::toPhysicalDimensions(context.options), context.progress.subrange(0, 0.2));
    const auto submeshes = createSubmeshPerMaterial(solid, context.progress.subrange(0.2, 0.4));

    const auto writeVector = [&](const char* key, const float* values) {
        out << key << " " << double(values[0]) << " " << double(values[1]) << " "
            << double(values[2]) << "\n";
    };
    if (const QString title = options::getTitleWithoutControlChars(context.options);
        !title.isEmpty()) {
        out << "# " << title.toStdString() << " \n";
    }
    writeVector("# start", solid.computeCellGroundCenter(maze.start()).data());
    for (const CellId exit : maze.exits()) {
        writeVector("# exit", solid.computeCellGroundCenter(exit).data());
    }
    out << "mtllib " << getMtlFileName(context) << "\no maze\n";
    const Progress writeProgress = context.progress.subrange(0.4, 1);
    ProgressThrottle throttle(writeProgress,
                              (submeshes[0].vertices.size() + submeshes[1].vertices.size()) /
                                  Submesh::stride);
    size_t baseVertexIndex = 1;
    for (size_t index = 0; index < submeshes.size() && !submeshes[index].indices.empty(); ++index) {
        const Submesh& submesh = submeshes[index];
        for (size_t offset = 0; offset < submesh.vertices.size();
             offset += Submesh::stride, throttle.countIteration()) {
            writeVector("v", &submesh.vertices[offset]);
            writeVector("vn", &submesh.vertices[offset + 3]);
            out << "vt " << double(submesh.vertices[offset + 6]) << " "
                << -double(submesh.vertices[offset + 7]) << "\n";
        }
        out << "usemtl " << meshMaterials[index].name << "\n";
        for (size_t corner = 0; corner < submesh.indices.size(); ++corner) {
            const size_t vertexIndex = baseVertexIndex + submesh.indices[corner];
            out << (corner % 3 == 0 ? "f " : " ") << vertexIndex << "/" << vertexIndex << "/"
                << vertexIndex << (corner % 3 == 2 ? "\n" : "");
        }
        baseVertexIndex += submesh.vertices.size() / Submesh::stride;
    }
}

} // namespace

ExportFormat createObjFormat() {
    return addGltfAndObjCommonFields(
        {.name = "obj",
         .title = translateNoop("core", "OBJ model"),
         .extensions = {".obj"},
         .description = translateNoop("core", "Its materials go in an MTL file beside it."),
         .listSidecarFiles =
             [](const ExportContext& context) {
                 return std::vector<SidecarFile>{{getMtlFileName(context), encodeObjMtlFile}};
             },
         .write = writeObj});
}

} // namespace mazewright
