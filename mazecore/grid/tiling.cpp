#include "mazecore/grid/tiling.h"

#include "mazecore/base/name_lookup.h"
#include "mazecore/grid/lattice_tiling.h"
#include "mazecore/grid/polar_tiling.h"

namespace mazewright {

namespace {

constexpr double triangleSide = 1.5;
constexpr double triangleHeight = triangleSide * std::numbers::sqrt3 / 2;
constexpr double hexWidth = 1.1;
constexpr double hexSide = hexWidth / std::numbers::sqrt3;
constexpr double octagonPitch = 1.2;
constexpr double cairoPitch = 1.1;

bool isEven(int number) {
    return number % 2 == 0;
}

std::vector<Point> computeSquareCorners(double side) {
    const double half = side / 2;
    return {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
}

std::vector<Point> computeUnitSquareCorners(int /*column*/, int /*row*/) {
    return computeSquareCorners(1);
}

std::vector<Point> computeHexCorners(int /*column*/, int row) {
    std::vector<Point> corners;
    corners.reserve(6);
    for (int corner = 0; corner < 6; ++corner) {
        corners.push_back(Point{0, -hexSide}.rotated(corner * twoPi / 6) +
                          Point{isEven(row) ? 0 : hexWidth / 2, 0});
    }
    return corners;
}

std::vector<Point> computeTriangleCorners(int column, int row) {
    const double x = triangleSide / 2;
    const double y = triangleHeight / 2;
    if (isEven(column + row)) {
        return {{0, -y}, {x, y}, {-x, y}};
    }
    return {{-x, -y}, {x, -y}, {0, y}};
}

std::vector<Point> computeOctagonOrSquareCorners(int column, int row) {
    const double halfSide = octagonPitch / (2 + std::numbers::sqrt2);
    const double apothem = octagonPitch - halfSide;
    if (!isEven(column + row)) {
        return computeSquareCorners(2 * halfSide);
    }
    return {{-halfSide, -apothem}, {halfSide, -apothem}, {apothem, -halfSide},
            {apothem, halfSide},   {halfSide, apothem},  {-halfSide, apothem},
            {-apothem, halfSide},  {-apothem, -halfSide}};
}

/// A square grid in which every other vertex is split into a short diagonal edge.
std::vector<Point> computeCairoPentagonCorners(int column, int row) {
    const double splitOffset = 0.274 * cairoPitch; // Makes all five sides about equal.
    std::vector<Point> corners;
    for (const Point corner : computeSquareCorners(cairoPitch)) {
        const int x = column + (corner.x > 0 ? 1 : 0);
        const int y = row + (corner.y > 0 ? 1 : 0);
        const Point split{splitOffset, isEven(x) ? splitOffset : -splitOffset};
        if (isEven(x + y)) {
            corners.push_back(corner);
        } else if (std::abs(split.dot(corner)) > 1e-9) {
            corners.push_back(split.dot(corner) > 0 ? corner - split : corner + split);
        } else {
            const Point clockwise = corner.cross(split) > 0 ? split : split * -1;
            corners.insert(corners.end(), {corner - clockwise, corner + clockwise});
        }
    }
    return corners;
}

TilingPtr createLatticeTiling(const TilingKind& kind, int64_t columnCount, int64_t rowCount) {
    if (columnCount > kind.maxCellCount / rowCount) {
        throw Error(
            translateNoop("core", "%1×%2 is over the limit of %3 million cells for this tiling."),
            columnCount, rowCount, kind.maxCellCount / 1'000'000);
    }
    if (!kind.cellsTouchPreviousRow && columnCount == 1 && rowCount > 2) {
        throw Error(translateNoop(
            "core", "Triangles in a single column do not all touch. Use at least 2 columns."));
    }
    return std::make_shared<LatticeTiling>(kind, int(columnCount), int(rowCount));
}

TilingPtr createPolarTiling(const TilingKind& kind, int64_t /*columnCount*/, int64_t rowCount) {
    return std::make_shared<PolarTiling>(kind, rowCount);
}

constexpr std::array kinds{
    TilingKind{.name = "square",
               .title = translateNoop("core", "Square"),
               .description = translateNoop("core", "Rows and columns of squares."),
               .create = createLatticeTiling,
               .corners = computeUnitSquareCorners,
               .maxCellCount = maxSquareCellCount,
               .hasUnitSquareCells = true},
    TilingKind{.name = "polar",
               .title = translateNoop("core", "Polar"),
               .description = translateNoop("core", "Rings round a centre cell."),
               .create = createPolarTiling,
               .maxSideCount = 6,
               .rotationOrder = 6,
               .hasColumnCount = false,
               .hasConcentricRows = true,
               .hasConvexCells = false},
    TilingKind{.name = "hex",
               .title = translateNoop("core", "Hexagon"),
               .description = translateNoop("core", "A honeycomb, with every other row shifted."),
               .create = createLatticeTiling,
               .pitch = {hexWidth, 1.5 * hexSide},
               .corners = computeHexCorners,
               .maxSideCount = 6,
               .rotationOrder = 6},
    TilingKind{.name = "triangle",
               .title = translateNoop("core", "Triangle"),
               .description = translateNoop("core", "Triangles that point up and down in turn."),
               .create = createLatticeTiling,
               .pitch = {triangleSide / 2, triangleHeight},
               .corners = computeTriangleCorners,
               .maxSideCount = 3,
               .rotationOrder = 6,
               .cellsTouchPreviousRow = false},
    TilingKind{.name = "octagon",
               .title = translateNoop("core", "Octagon and square"),
               .description =
                   translateNoop("core", "Octagons that meet diagonally, with squares between."),
               .create = createLatticeTiling,
               .pitch = {octagonPitch, octagonPitch},
               .corners = computeOctagonOrSquareCorners,
               .maxSideCount = 8},
    TilingKind{.name = "cairo",
               .title = translateNoop("core", "Cairo pentagon"),
               .description = translateNoop("core", "Pentagons in pinwheels of four."),
               .create = createLatticeTiling,
               .pitch = {cairoPitch, cairoPitch},
               .corners = computeCairoPentagonCorners,
               .maxSideCount = 5},
};

} // namespace

std::span<const TilingKind> getTilingKinds() {
    return kinds;
}

TilingPtr makeTiling(std::string_view name, int64_t columnCount, int64_t rowCount) {
    const TilingKind& kind = findEntryByNameOrThrow(getTilingKinds(), name);
    if (rowCount < 1 || (columnCount < 1 && kind.hasColumnCount)) {
        throw Error(
            translateNoop("core", "The size must be at least 1 in each direction, got %1×%2."),
            columnCount, rowCount);
    }
    return kind.create(kind, columnCount, rowCount);
}

} // namespace mazewright
