#pragma once

#include "mazecore/export/floor_tessellation.h"
#include "mazecore/export/physical_dimensions.h"

namespace mazewright {

using Vector3 = std::array<float, 3>;
Vector3 computeFaceNormal(std::span<const Vector3> corners);

/// A maze extruded into a 3D solid. The y axis points up; the 2D y axis maps to z.
class SolidModel {
public:
    enum MaterialId { Floor, Wall, Bridge };
    /// Receives a planar convex face, counterclockwise as seen from outside.
    using FaceVisitor = std::function<void(std::span<const Vector3>, MaterialId)>;

    /// In millimeters, with the floors side by side. Throws if the walls are too thin to print or
    /// the marble does not fit the route.
    static SolidModel createFor3dPrinting(const Maze& maze, const PhysicalDimensions& dimensions,
                                          const Progress& progress = {});
    /// In meters, with the floors stacked, including bridges and ladders.
    static SolidModel createStackedForGameExport(const Maze& maze,
                                                 const PhysicalDimensions& dimensions,
                                                 const Progress& progress = {});

    void forEachFace(const FaceVisitor& visit, const Progress& progress = {}) const;
    /// Returns the center of `cell` at ground height.
    Vector3 computeCellGroundCenter(CellId cell) const;
    Vector3 size() const;
    int stackedFloorCount() const { return isStacked_ ? int(tessellations_.size()) : 1; }
    double pitch() const { return pitch_; }

private:
    explicit SolidModel(Maze maze) : maze_(std::move(maze)) {}
    void tessellateFloors(double marginWidth, const Progress& progress);
    Vector3 toModelPosition(int floor, Point point, double height) const;
    void visitBridgeAndLadderFaces(int floor, const FaceVisitor& visit) const;

    Maze maze_;
    double pitch_ = 0;
    double wallWidth_ = 0;
    double wallHeight_ = 0;
    double baseThickness_ = 0;
    bool isStacked_ = false;
    std::vector<FloorTessellation> tessellations_;
    std::vector<Point> origins_;
    Rect bounds_;
};

} // namespace mazewright
