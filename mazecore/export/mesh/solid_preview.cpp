#include "mazecore/export/mesh/solid_preview.h"

#include <QPainter>

namespace mazewright {
namespace {

/// Renders an axonometric view from above, using the painter's algorithm.
QImage renderSolidAxonometricImage(const SolidModel& solid, const Progress& progress) {
    struct ProjectedFace {
        QPolygonF corners;
        std::tuple<bool, int, double> sortKey;
        QColor color;
    };
    const auto rotateToView = [](const Vector3& position) {
        return Point{position[0], position[2]}.rotated(0.35);
    };
    std::vector<ProjectedFace> faces;
    QRectF bounds;
    const double floorHeight = solid.size()[1] / solid.stackedFloorCount();
    solid.forEachFace(
        [&](std::span<const Vector3> corners, SolidModel::MaterialId material) {
            const Vector3 normal = computeFaceNormal(corners);
            if (rotateToView(normal).y * 0.5 + normal[1] * 0.85 <= 0) {
                return;
            }
            ProjectedFace face;
            double depth = 0;
            for (const Vector3& corner : corners) {
                face.corners << QPointF(rotateToView(corner).x,
                                        rotateToView(corner).y * 0.85 - corner[1] * 0.5);
                depth += (rotateToView(corner).y * 0.5 + corner[1] * 0.85) / double(corners.size());
            }
            const bool isTop = solid.stackedFloorCount() == 1 ||
                               corners[0][1] > floorHeight * (solid.stackedFloorCount() - 1.2);
            face.sortKey = {isTop,
                            material == SolidModel::Floor                      ? 0
                            : material == SolidModel::Wall && normal[1] > 0.5F ? 2
                                                                               : 1,
                            depth};
            const std::array<QColor, 3> colors{0xE4DED0, 0x6F93C8, 0xD9A05B};
            face.color = blendColors(colors[material], Qt::black,
                                     normal[1] > 0.5F ? 0 : 0.38 + 0.15 * rotateToView(normal).x);
            bounds |= face.corners.boundingRect();
            faces.push_back(face);
        },
        progress);
    std::ranges::sort(faces, {}, &ProjectedFace::sortKey);
    bounds += QMarginsF(1, 1, 1, 1) * bounds.width() * 0.03;
    QImage image = createBlankPreviewImage(bounds.size());
    QPainter painter(&image);
    painter.scale(image.width() / bounds.width(), image.width() / bounds.width());
    painter.translate(-bounds.topLeft());
    painter.setPen(Qt::NoPen);
    for (const ProjectedFace& face : faces) {
        painter.setBrush(face.color);
        painter.drawConvexPolygon(face.corners);
    }
    painter.end();
    return image;
}

} // namespace

Preview createSolidModelPreview(const SolidModel& solid, QString summary,
                                const ExportContext& context) {
    for (const double length : {double(solid.size()[0]), double(solid.size()[2]),
                                double(solid.size()[1]), solid.pitch()}) {
        summary = summary.arg(length, 0, 'f', 1);
    }
    return {context.maze().grid().cellCount() > Preview::maxDetailedCellCount
                ? createPreviewOfScene(context.scene()).image
                : renderSolidAxonometricImage(solid, context.progress),
            summary};
}

} // namespace mazewright
