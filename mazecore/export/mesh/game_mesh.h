#pragma once

#include "mazecore/export/export_format.h"
#include "mazecore/export/mesh/solid.h"

namespace mazewright {

struct MeshMaterial {
    const char* name;
    std::array<double, 3> color;
};
inline constexpr std::array meshMaterials{MeshMaterial{"floor", {0.55, 0.52, 0.46}},
                                          MeshMaterial{"wall", {0.2, 0.28, 0.42}},
                                          MeshMaterial{"bridge", {0.6, 0.35, 0.12}}};

/// The faces of one material.
struct Submesh {
    static constexpr size_t stride = 8;
    std::vector<float> vertices; ///< Interleaved position, normal and texture coordinates.
    std::vector<uint32_t> indices;
};

/// Returns one submesh per material. Texture coordinates repeat once per cell pitch.
std::array<Submesh, meshMaterials.size()> createSubmeshPerMaterial(const SolidModel& solid,
                                                                   const Progress& progress);

/// Returns `format` with the fields common to glTF and OBJ set.
ExportFormat addGltfAndObjCommonFields(ExportFormat format);

} // namespace mazewright
