#include "mazecore/export/mesh/solid.h"

#include "mazecore/export/marble.h"
#include "mazecore/geometry/floor_layout.h"
#include "mazecore/geometry/meshing.h"

#include <charconv>

namespace mazewright {

namespace {

constexpr double minPrintedWallWidthMm = 0.8;

} // namespace

Vector3 computeFaceNormal(std::span<const Vector3> corners) {
    std::array<double, 3> normal{};
    const auto getEdgeComponent = [&](size_t corner, size_t axis) {
        return double(corners[corner][axis % 3]) - corners[0][axis % 3];
    };
    for (size_t axis = 0; axis < 3; ++axis) {
        normal[axis] = getEdgeComponent(1, axis + 1) * getEdgeComponent(2, axis + 2) -
                       getEdgeComponent(1, axis + 2) * getEdgeComponent(2, axis + 1);
    }
    const double length =
        std::sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    return length > 0 ? Vector3{float(normal[0] / length), float(normal[1] / length),
                                float(normal[2] / length)}
                      : Vector3{0, 1, 0};
}

SolidModel SolidModel::createFor3dPrinting(const Maze& maze, const PhysicalDimensions& dimensions,
                                           const Progress& progress) {
    SolidModel solid(maze);
    std::tie(solid.pitch_, solid.wallWidth_) = dimensions.computePitchAndWallWidth(10, 1.6);
    if (!dimensions.wallWidth && !dimensions.usesBlocks) {
        solid.wallWidth_ = std::max(solid.wallWidth_, minPrintedWallWidthMm);
    }
    fitPitchToMarble(maze, dimensions, solid.pitch_, solid.wallWidth_, progress);
    if (solid.wallWidth_ < minPrintedWallWidthMm) {
        throw Error(
            translateNoop("core",
                          "The wall width must be at least 0.8 mm for 3D printing, got %1 mm."),
            solid.wallWidth_);
    }
    solid.wallHeight_ = dimensions.wallHeight.value_or(
        dimensions.marbleDiameter ? *dimensions.marbleDiameter * 0.8 : solid.pitch_ * 0.6);
    if (dimensions.marbleDiameter && solid.wallHeight_ < *dimensions.marbleDiameter / 4) {
        throw Error(translateNoop("core",
                                  "The wall height must be at least %1 mm, a quarter of the "
                                  "marble diameter, got %2 mm."),
                    *dimensions.marbleDiameter / 4, solid.wallHeight_);
    }
    solid.baseThickness_ = dimensions.baseThickness.value();
    solid.tessellateFloors(dimensions.margin / solid.pitch_, progress);
    if (dimensions.marbleDiameter) {
        checkMarbleClearance(maze, solid.tessellations_.front(), solid.pitch_,
                             *dimensions.marbleDiameter);
    }
    return solid;
}

SolidModel SolidModel::createStackedForGameExport(const Maze& maze,
                                                  const PhysicalDimensions& dimensions,
                                                  const Progress& progress) {
    SolidModel solid(maze);
    std::tie(solid.pitch_, solid.wallWidth_) = dimensions.computePitchAndWallWidth(3, 0.4);
    solid.wallHeight_ =
        dimensions.wallHeight.value_or(solid.pitch_ * (maze.grid().crossings().empty() ? 1 : 1.3));
    solid.baseThickness_ = dimensions.baseThickness.value_or(solid.pitch_ / 15);
    solid.isStacked_ = true;
    solid.tessellateFloors(0, progress);
    return solid;
}

void SolidModel::tessellateFloors(double marginWidth, const Progress& progress) {
    const FloorLayout floorLayout(maze_.grid());
    const int floorCount = maze_.grid().floorCount();
    for (int floor = 0; floor < floorCount; ++floor) {
        tessellations_.emplace_back(
            maze_, floor, wallWidth_ / pitch_, marginWidth,
            progress.subrange(double(floor) / floorCount, double(floor + 1) / floorCount));
        origins_.push_back(isStacked_ ? Point() : floorLayout.floorOffset(floor));
        bounds_ = bounds_.united(
            computeBoundingRect(tessellations_.back().points()).translated(origins_.back()));
    }
}

/// Height 0 is the ground surface in a game model, and the bottom of the base plate in a print.
Vector3 SolidModel::toModelPosition(int floor, Point point, double height) const {
    const Point position = (point + origins_[floor] - bounds_.topLeft()) * pitch_;
    return {float(position.x),
            float(height + (isStacked_ ? floor * (wallHeight_ + baseThickness_) : baseThickness_)),
            float(position.y)};
}

Vector3 SolidModel::computeCellGroundCenter(CellId cell) const {
    return toModelPosition(maze_.grid().getFloorOfCell(cell), maze_.grid().center(cell), 0);
}

Vector3 SolidModel::size() const {
    return {float(bounds_.width() * pitch_),
            float((wallHeight_ + baseThickness_) * stackedFloorCount()),
            float(bounds_.height() * pitch_)};
}

void SolidModel::forEachFace(const FaceVisitor& visit, const Progress& progress) const {
    const std::array heights{-baseThickness_, 0.0, wallHeight_};
    std::vector<Vector3> corners;
    ProgressThrottle throttle(progress,
                              tessellations_.size() * (tessellations_[0].faces().size() +
                                                       tessellations_[0].heightStepEdges().size()));
    for (int floor = 0; floor < int(tessellations_.size()); ++floor) {
        const FloorTessellation& tessellation = tessellations_[floor];
        const auto getVertex = [&](uint32_t point, int level) {
            return toModelPosition(floor, tessellation.points()[point], heights[level]);
        };
        for (const FloorTessellation::Face& face : tessellation.faces()) {
            for (const FloorTessellation::HeightLevel level :
                 {FloorTessellation::Empty, face.level}) {
                corners.clear();
                for (const uint32_t point : tessellation.getCornerIndices(face)) {
                    corners.push_back(getVertex(point, level));
                }
                if (level != FloorTessellation::Empty) {
                    std::ranges::reverse(corners);
                }
                visit(corners, level == FloorTessellation::Wall ? Wall : Floor);
            }
            throttle.countIteration();
        }
        // Side faces are split at every height level, so that their edges match the adjacent faces.
        for (const FloorTessellation::HeightStepEdge& edge : tessellation.heightStepEdges()) {
            for (int level = edge.outerLevel + 1; level <= edge.innerLevel; ++level) {
                visit(std::array{getVertex(edge.from, level), getVertex(edge.to, level),
                                 getVertex(edge.to, level - 1), getVertex(edge.from, level - 1)},
                      level == FloorTessellation::Wall ? Wall : Floor);
            }
            throttle.countIteration();
        }
        if (isStacked_) {
            visitBridgeAndLadderFaces(floor, visit);
        }
    }
}

void SolidModel::visitBridgeAndLadderFaces(int floor, const FaceVisitor& visit) const {
    MazeMeshParameters meshParameters{wallWidth_ / pitch_, wallHeight_ / pitch_,
                                      (wallHeight_ + baseThickness_) / pitch_};
    meshParameters.bridgeClearance = meshParameters.wallHeight * 0.52;
    Mesh mesh;
    addBridgesAndStairsToMesh(mesh, {maze_}, floor, maze_.grid().tiling().bounds().expanded(1),
                              meshParameters);
    for (size_t first = 0; first < mesh.indices().size(); first += 3) {
        std::array<Vector3, 3> corners{};
        for (size_t corner = 0; corner < 3; ++corner) {
            const Vector3& position = mesh.vertices()[mesh.indices()[first + corner]].position;
            corners[corner] =
                toModelPosition(floor, {position[0], position[2]}, position[1] * pitch_);
        }
        visit(corners, Bridge);
    }
}

} // namespace mazewright
