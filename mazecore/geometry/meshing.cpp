#include "mazecore/geometry/meshing.h"

#include "mazecore/geometry/bridge.h"
#include "mazecore/geometry/wall_runs.h"

namespace mazewright {

namespace {

constexpr double routeWidth = 0.26;
constexpr double routeElevation = 0.03;

void addBridgeToMesh(Mesh& mesh, const Grid& grid, const WeaveCrossing& crossing,
                     const MazeMeshParameters& parameters) {
    const double height = parameters.bridgeDeckHeight();
    const auto deck = computeBridgeOutline(grid, crossing);
    for (const Curve& rail : {deck[1], deck[3]}) {
        mesh.addWall(rail, parameters.wallWidth / 3, height - 0.05, height + 0.1, true,
                     parameters.wallColor);
    }
    for (const Curve& end : {deck[0], deck[2]}) {
        const Point direction = (end.to - end.from).normalized();
        const Point from = end.from + direction * (parameters.wallWidth / 2);
        const Point to = end.to - direction * (parameters.wallWidth / 2);
        constexpr int stepCount = 4;
        for (int step = 0; step < stepCount; ++step) {
            const Point near = direction.perpendicular() * (-rampLength * step / stepCount);
            const Point far = direction.perpendicular() * (-rampLength * (step + 1) / stepCount);
            mesh.addPrism(std::array{from + far, to + far, to + near, from + near}, 0,
                          height * (stepCount - step - 0.5) / stepCount, parameters.bridgeColor);
        }
        for (const Point post : {end.from, end.to}) {
            mesh.addWall({post, post}, parameters.wallWidth, 0, parameters.wallHeight, false,
                         parameters.wallColor | Mesh::texturedFlag);
        }
    }
    mesh.addFace(std::array<Point3D, 4>{{{deck[3].from, height - 0.05},
                                         {deck[2].from, height - 0.05},
                                         {deck[1].from, height - 0.05},
                                         {deck[0].from, height - 0.05}}},
                 parameters.bridgeColor);
    mesh.addPrism(std::array{deck[0].from, deck[1].from, deck[2].from, deck[3].from}, height - 0.05,
                  height, parameters.bridgeColor);
}

/// A ladder, which fits in any cell.
void addLadderToMesh(Mesh& mesh, Point center, const MazeMeshParameters& parameters, bool onRoute) {
    const Mesh::Color color = onRoute ? parameters.routeColor : parameters.bridgeColor;
    const Curve rung{center - Point{0.24, 0}, center + Point{0.24, 0}};
    for (const Point upright : {rung.from, rung.to}) {
        mesh.addWall({upright, upright}, 0.08, parameters.ladderBaseHeight,
                     parameters.floorSpacing + parameters.wallHeight, false, color);
    }
    const int rungCount = std::min(int(parameters.floorSpacing / 0.45), 40);
    for (int index = 1; index <= rungCount; ++index) {
        const double height = std::lerp(parameters.ladderBaseHeight, parameters.floorSpacing,
                                        double(index) / rungCount);
        mesh.addWall(rung, 0.06, height, height + 0.07, false, color);
    }
}

void addRouteRibbonToMesh(Mesh& mesh, const Scene& scene, int floor, const Rect& area,
                          const MazeMeshParameters& parameters) {
    const auto height = [&](bool raised) {
        return routeElevation + (raised ? parameters.bridgeDeckHeight() : 0);
    };
    for (const RouteGeometry::Segment& segment :
         scene.route->findSegmentsNearArea(scene.maze, floor, area)) {
        mesh.addRibbon(segment.curve, routeWidth, height(segment.fromRaised),
                       height(segment.toRaised), parameters.routeColor);
        std::array<Point3D, 8> joint;
        for (size_t corner = 0; corner < joint.size(); ++corner) {
            joint[corner] = {segment.curve.to + Point{routeWidth / 2, 0}.rotated(
                                                    double(corner) * twoPi / joint.size()),
                             height(segment.toRaised)};
        }
        mesh.addFace(joint, parameters.routeColor);
    }
}

bool routeUsesStairsAt(const Scene& scene, CellId cell) {
    if (!scene.route) {
        return false;
    }
    const CellId above = cell + scene.maze.grid().getCellIdOffsetOfFloor(1);
    return std::ranges::adjacent_find(scene.route->cells(), [&](CellId a, CellId b) {
               return std::min(a, b) == cell && std::max(a, b) == above;
           }) != scene.route->cells().end();
}

std::vector<Point> computeSphereProfile(double radius, double height, double lastAngle) {
    std::vector<Point> profile;
    constexpr int ringCount = 10;
    for (int ring = 0; ring <= ringCount; ++ring) {
        const double angle = lastAngle * ring / ringCount;
        profile.push_back({radius * std::sin(angle), height + radius * std::cos(angle)});
    }
    return profile;
}

} // namespace

void addBridgesAndStairsToMesh(Mesh& mesh, const Scene& scene, int floor, const Rect& area,
                               const MazeMeshParameters& parameters) {
    const Grid& grid = scene.maze.grid();
    if (grid.floorCount() > 1 || !grid.crossings().empty()) {
        forEachCellInRect(grid, floor, area, [&](CellId cell) {
            if (const WeaveCrossing* crossing = grid.findCrossingAtCell(cell)) {
                addBridgeToMesh(mesh, grid, *crossing, parameters);
            }
            if (scene.maze.hasStairsUp(cell) &&
                parameters.ladderBaseHeight < parameters.floorSpacing) {
                addLadderToMesh(mesh, grid.center(cell), parameters,
                                routeUsesStairsAt(scene, cell));
            }
        });
    }
}

Mesh buildMeshForFloorArea(const Scene& scene, int floor, const Rect& area,
                           const MazeMeshParameters& parameters) {
    const Grid& grid = scene.maze.grid();
    Mesh mesh(area.topLeft(), parameters.sideBrightness);
    const bool rounded = !grid.tiling().kind().hasUnitSquareCells;
    for (const Curve& run : computeMergedWallCurves(scene.maze, floor, area)) {
        // A 1% width difference prevents coplanar faces (z-fighting) where two runs meet.
        const double width = parameters.wallWidth * (run.from.x == run.to.x ? 0.99 : 1);
        mesh.addWall(run, width, -0.02, parameters.wallHeight, rounded,
                     parameters.wallColor | Mesh::texturedFlag);
    }
    addBridgesAndStairsToMesh(mesh, scene, floor, area, parameters);
    if (scene.route) {
        addRouteRibbonToMesh(mesh, scene, floor, area, parameters);
    }
    return mesh;
}

Mesh createStartMarkerMesh(Mesh::Color color) {
    std::vector<Point> pin = computeSphereProfile(0.32, 1.15, 2.0);
    pin.push_back({0, 0.05});
    Mesh mesh;
    mesh.addSolidOfRevolution({}, pin, 20, color);
    return mesh;
}

Mesh createExitMarkerMesh(Mesh::Color color) {
    Mesh mesh;
    mesh.addSolidOfRevolution({}, std::array<Point, 3>{{{0, 1.55}, {0.42, 1.0}, {0, 0.05}}}, 4,
                              color);
    return mesh;
}

Mesh createBallMesh(Mesh::Color color) {
    Mesh mesh;
    mesh.addSolidOfRevolution({}, computeSphereProfile(1, 1, twoPi / 2), 20, color);
    return mesh;
}

Mesh createSkyDomeMesh() {
    std::vector<Point> profile = computeSphereProfile(1, 0, twoPi / 2);
    std::ranges::reverse(profile);
    Mesh mesh;
    mesh.addSolidOfRevolution({}, profile, 12, 0);
    return mesh;
}

} // namespace mazewright
