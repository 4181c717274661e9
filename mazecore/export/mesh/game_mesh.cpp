#include "mazecore/export/mesh/game_mesh.h"

#include "mazecore/export/grid_requirements.h"
#include "mazecore/export/mesh/solid_preview.h"

namespace mazewright {

std::array<Submesh, meshMaterials.size()> createSubmeshPerMaterial(const SolidModel& solid,
                                                                   const Progress& progress) {
    std::array<Submesh, meshMaterials.size()> submeshes;
    const auto texturePeriod = float(solid.pitch());
    solid.forEachFace(
        [&](std::span<const Vector3> corners, SolidModel::MaterialId material) {
            Submesh& submesh = submeshes[material];
            const auto firstVertexIndex = uint32_t(submesh.vertices.size() / Submesh::stride);
            const Vector3 normal = computeFaceNormal(corners);
            const bool isHorizontal = std::abs(normal[1]) > 0.5F;
            for (const Vector3& position : corners) {
                const float u =
                    isHorizontal ? position[0] : position[0] * normal[2] - position[2] * normal[0];
                submesh.vertices.insert(
                    submesh.vertices.end(),
                    {position[0], position[1], position[2], normal[0], normal[1], normal[2],
                     u / texturePeriod,
                     (isHorizontal ? position[2] : -position[1]) / texturePeriod});
            }
            for (uint32_t last = 2; last < corners.size(); ++last) {
                submesh.indices.insert(
                    submesh.indices.end(),
                    {firstVertexIndex, firstVertexIndex + last - 1, firstVertexIndex + last});
            }
        },
        progress);
    return submeshes;
}

ExportFormat addGltfAndObjCommonFields(ExportFormat format) {
    using namespace options;
    format.family = "model";
    format.options = {makeTitleOption(),
                      makeCommandLineOnlyStyleOption(),
                      makeCellSizeOption(Unit::Meters),
                      makeWallWidthOption(Unit::Meters),
                      makeWallHeightOption(Unit::Meters),
                      makeBaseThicknessOption(Unit::Meters)};
    format.validate = requireTessellatableCellCount;
    format.preview = [](const ExportContext& context, int) {
        return createSolidModelPreview(
            SolidModel::createStackedForGameExport(
                context.maze(), toPhysicalDimensions(context.options), context.progress),
            Preview::tr("%L1 × %L2 × %L3 m\nEach cell is %L4 m wide."), context);
    };
    return format;
}

} // namespace mazewright
