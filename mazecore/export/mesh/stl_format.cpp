#include "mazecore/export/export_format.h"
#include "mazecore/export/grid_requirements.h"
#include "mazecore/export/mesh/solid.h"
#include "mazecore/export/mesh/solid_preview.h"

namespace mazewright {
namespace {

void writeStl(BufferedWriter& out, const ExportContext& context) {
    const SolidModel solid = SolidModel::createFor3dPrinting(
        context.maze(), options::toPhysicalDimensions(context.options),
        context.progress.subrange(0, 0.4));
    uint32_t triangleCount = 0;
    solid.forEachFace(
        [&](std::span<const Vector3> corners, SolidModel::MaterialId) {
            triangleCount += uint32_t(corners.size() - 2);
        },
        context.progress.subrange(0.4, 0.5));
    // Padded with NUL, since some readers print the header as a C string.
    out << QByteArray("Mazewright, in millimetres").leftJustified(80, '\0').toStdString();
    out.writeLittleEndian32BitValues(std::array{triangleCount});
    const float depth = solid.size()[2];
    const auto toZUp = [&](const Vector3& position) {
        return Vector3{position[0], depth - position[2], position[1]};
    };
    solid.forEachFace(
        [&](std::span<const Vector3> corners, SolidModel::MaterialId) {
            for (size_t last = 2; last < corners.size(); ++last) {
                const std::array triangle{toZUp(corners[0]), toZUp(corners[last - 1]),
                                          toZUp(corners[last])};
                for (const Vector3& vector :
                     {computeFaceNormal(triangle), triangle[0], triangle[1], triangle[2]}) {
                    out.writeLittleEndian32BitValues(vector);
                }
                out << std::string_view("\0\0", 2);
            }
        },
        context.progress.subrange(0.5, 1));
}

Preview createStlPreview(const ExportContext& context, int /*pageIndex*/) {
    return createSolidModelPreview(
        SolidModel::createFor3dPrinting(
            context.maze(), options::toPhysicalDimensions(context.options), context.progress),
        Preview::tr("%L1 × %L2 × %L3 mm\nEach cell is %L4 mm wide."), context);
}

} // namespace

ExportFormat createStlFormat() {
    using namespace options;
    constexpr Unit unit = Unit::Millimeters;
    return {
        .name = "stl",
        .title = translateNoop("core", "STL for 3D printing"),
        .extensions = {".stl"},
        .description = translateNoop(
            "core",
            "One watertight body on a base plate. Floors lie side by side, with holes for stairs."),
        .options = {makeCommandLineOnlyStyleOption(), makeMarbleDiameterOption(),
                    makeCellSizeOption(unit), makeWallWidthOption(unit), makeWallHeightOption(unit),
                    makeBaseThicknessOption(unit, 2), makeMarginOption(unit, 0)},
        .validate = requireTessellatableWithoutCrossings,
        .write = writeStl,
        .preview = createStlPreview};
}

} // namespace mazewright
