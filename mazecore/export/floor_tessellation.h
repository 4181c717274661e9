#pragma once

#include "mazecore/base/progress.h"
#include "mazecore/model/maze.h"

namespace mazewright {

/// Decomposition of one floor into convex faces that share complete edges: the interior of each
/// cell, a strip for each grid edge and a post at each grid vertex. Extruding each face to its
/// height level gives a closed solid and exact outlines in time linear in the cell count, without
/// polygon union.
class FloorTessellation {
public:
    enum HeightLevel : uint8_t { Empty, Ground, Wall };
    struct Face {
        uint32_t firstCornerIndex; ///< Index into `corners_`; corners are in clockwise order.
        uint8_t cornerCount;
        HeightLevel level;
    };
    /// An edge of a face whose adjacent face has a lower height level.
    struct HeightStepEdge {
        uint32_t from;
        uint32_t to;
        HeightLevel innerLevel;
        HeightLevel outerLevel;
    };
    /// The free width of a passage or a cell interior: `span` minus `obstructedWidth`.
    struct PassageOrCellClearance {
        CellId cell;
        CellId neighbor; ///< Equal to `cell` for a cell interior.
        double span;
        double obstructedWidth;
    };

    /// A cell with stairs down becomes a hole. `marginWidth` extends the ground on all sides.
    /// Throws if `wallWidth` leaves no passage.
    FloorTessellation(const Maze& maze, int floor, double wallWidth, double marginWidth = 0,
                      const Progress& progress = {});

    const std::vector<Point>& points() const { return points_; }
    const std::vector<Face>& faces() const { return faces_; }
    std::span<const uint32_t> getCornerIndices(const Face& face) const {
        return {&corners_[face.firstCornerIndex], face.cornerCount};
    }
    const std::vector<HeightStepEdge>& heightStepEdges() const { return heightStepEdges_; }
    const std::vector<PassageOrCellClearance>& clearances() const { return clearances_; }
    /// Returns the closed outlines of the regions at or above `level`, as indices into `points()`.
    std::vector<std::vector<uint32_t>> traceOutlines(HeightLevel level) const;

private:
    struct GridEdgeStrip;

    void addPostFaces(const Grid& grid, std::vector<GridEdgeStrip>& strips, double wallWidth);
    void addStripFaces(GridEdgeStrip& strip, double wallWidth);
    void addCellFaces(const Maze& maze, CellId cell,
                      const std::function<const GridEdgeStrip&(EdgeId)>& getStrip,
                      double wallWidth);
    void addGroundMarginFaces(double width);
    uint32_t addPoint(Point point);
    void addFace(std::span<const uint32_t> corners, HeightLevel level);
    void findHeightStepEdges();

    std::vector<Point> points_;
    std::vector<uint32_t> corners_;
    std::vector<Face> faces_;
    std::vector<HeightStepEdge> heightStepEdges_;
    std::vector<PassageOrCellClearance> clearances_;
};

inline constexpr uint32_t maxTessellatedCellCount = 1'000'000;

} // namespace mazewright
