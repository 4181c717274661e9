#include "mazecore/export/cad/drawing.h"

#include "mazecore/analyze/wall_pieces.h"
#include "mazecore/export/floor_tessellation.h"
#include "mazecore/export/marble.h"
#include "mazecore/geometry/bridge.h"
#include "mazecore/geometry/floor_layout.h"
#include "mazecore/geometry/wall_runs.h"

namespace mazewright {

namespace {

std::vector<std::vector<Point>> computeWallOutlines(const FloorTessellation& tessellation) {
    std::vector<std::vector<Point>> loops;
    for (const std::vector<uint32_t>& outline :
         tessellation.traceOutlines(FloorTessellation::Wall)) {
        std::vector<Point>& loop = loops.emplace_back();
        const auto getPoint = [&](size_t index) {
            return tessellation.points()[outline[index % outline.size()]];
        };
        for (size_t index = 0; index < outline.size(); ++index) {
            if (std::abs((getPoint(index + 1) - getPoint(index))
                             .normalized()
                             .cross((getPoint(index + 2) - getPoint(index + 1)).normalized())) >
                1e-6) {
                loop.push_back(getPoint(index + 1));
            }
        }
    }
    return loops;
}

std::vector<Curve> computePassageCenterLines(const Maze& maze, int floor, const Rect& area) {
    const Grid& grid = maze.grid();
    std::vector<RouteGeometry::Segment> pieces;
    forEachCellInRect(grid, floor, area, [&](CellId cell) {
        for (const Link side : grid.sides(cell)) {
            if (side.to > cell && maze.isPassage(side)) {
                appendRouteSegmentsBetweenCells(grid, cell, side.to, pieces);
            }
        }
        for (const Point opening : findBorderOpeningMidpoints(maze, cell)) {
            pieces.push_back({{grid.center(cell), opening}});
        }
    });
    return mergeContiguousCurves(extractCurvesFromRouteSegments(pieces));
}

std::vector<Point> createRegularMarkerPolygon(Point center, int cornerCount, double rotation) {
    std::vector<Point> loop(cornerCount);
    for (int corner = 0; corner < cornerCount; ++corner) {
        loop[corner] = center + Point{0, -0.2}.rotated(rotation + twoPi * corner / cornerCount);
    }
    return loop;
}

void addEndpointStairAndBridgeLayers(std::vector<CadDrawing::Layer>& layers, const Maze& maze,
                                     int floor, const Viewport& viewport) {
    const Grid& grid = maze.grid();
    CadDrawing::Layer endpoints{"ENDS", CadDrawing::Score, viewport};
    CadDrawing::Layer stairs{"STAIRS", CadDrawing::Score, viewport};
    CadDrawing::Layer bridges{"BRIDGES", CadDrawing::Score, viewport};
    forEachCellInRect(grid, floor, grid.tiling().bounds().expanded(1), [&](CellId cell) {
        if (maze.endpoints().contains(cell)) {
            endpoints.loops.push_back(
                createRegularMarkerPolygon(grid.center(cell), cell == maze.start() ? 24 : 4, 0));
        }
        for (const bool up : {true, false}) {
            if (up ? maze.hasStairsUp(cell) : maze.hasStairsDown(cell)) {
                stairs.loops.push_back(
                    createRegularMarkerPolygon(grid.center(cell), 3, up ? 0 : twoPi / 2));
            }
        }
        if (const WeaveCrossing* crossing = grid.findCrossingAtCell(cell)) {
            const auto deck = computeBridgeOutline(grid, *crossing);
            bridges.curves.insert(bridges.curves.end(), {deck[1].computeParallelCurve(railInset),
                                                         deck[3].computeParallelCurve(railInset)});
        }
    });
    layers.insert(layers.end(), {endpoints, stairs, bridges});
}

void warnIfWallsDisconnected(const Maze& maze, const WarningHandler& warn,
                             const Progress& progress) {
    const Grid& grid = maze.grid();
    for (int floor = 0; floor < grid.floorCount(); ++floor) {
        const std::vector<ConnectedWallsRepresentative> pieces =
            findWallGroupRepresentatives(maze, floor, progress);
        std::string names;
        for (const auto& [cell, neighbor] : pieces) {
            names += (names.empty() ? "" : "; ") + cellName(grid.placeOf(cell));
            names += neighbor == noCell ? "" : "|" + cellName(grid.placeOf(neighbor));
        }
        if (pieces.size() > 1) {
            warn(
                Error(translateNoop(
                          "core",
                          "The walls are %1 loose pieces when cut, so they need a base to be glued "
                          "to. One wall of each piece, by the cells that it separates: %2."),
                      pieces.size(), names));
        }
    }
}

} // namespace

void CadDrawing::paint(Canvas& canvas, double lineWidth) const {
    const std::array<QColor, 3> colors{Qt::red, Qt::blue, Qt::black};
    for (const Layer& layer : layers) {
        canvas.setViewport(layer.viewport);
        canvas.beginLayer(layer.name);
        const Pen pen{colors[layer.operation], lineWidth / layer.viewport.scale, true};
        canvas.strokeCurves(layer.curves, pen);
        for (const std::vector<Point>& loop : layer.loops) {
            canvas.strokePolygon(loop, pen);
        }
    }
}

CadDrawing createCadDrawing(const Scene& scene, ToolpathType toolpathType,
                            const PhysicalDimensions& dimensions, const WarningHandler& warn,
                            const Progress& progress) {
    const Maze& maze = scene.maze;
    const Grid& grid = maze.grid();
    auto [pitch, wallWidth] = dimensions.computePitchAndWallWidth(10, 2);
    if (toolpathType == ToolpathType::Outlines && dimensions.marbleDiameter) {
        fitPitchToMarble(maze, dimensions, pitch, wallWidth, progress);
        checkMarbleClearance(
            maze, FloorTessellation(maze, 0, wallWidth / pitch, 0, progress.subrange(0, 0)), pitch,
            *dimensions.marbleDiameter);
    }
    // Kerf compensation: the beam removes half of `kerf` from each side of a wall.
    const double compensatedWallWidth =
        toolpathType == ToolpathType::Outlines ? wallWidth + dimensions.kerf : 0;
    const FloorLayout floorLayout(grid);
    const Rect fullBounds = grid.tiling().bounds().expanded(1);
    CadDrawing drawing;
    Rect bounds;
    for (int floor = 0; floor < grid.floorCount(); ++floor) {
        progress.report(double(floor) / grid.floorCount());
        const Viewport viewport{pitch, floorLayout.floorOffset(floor) * pitch};
        bounds = bounds.united(floorLayout.floorBounds(floor));
        if (toolpathType == ToolpathType::Outlines) {
            const FloorTessellation tessellation(maze, floor, compensatedWallWidth / pitch, 0,
                                                 progress.subrange(0, 0));
            bounds = bounds.united(computeBoundingRect(tessellation.points())
                                       .translated(floorLayout.floorOffset(floor)));
            drawing.layers.push_back(
                {"WALLS", CadDrawing::Cut, viewport, {}, computeWallOutlines(tessellation)});
        } else if (toolpathType == ToolpathType::WallLines) {
            drawing.layers.push_back({"WALLS", CadDrawing::Engrave, viewport,
                                      computeMergedWallCurves(maze, floor, fullBounds)});
        } else {
            drawing.layers.push_back({"PASSAGES", CadDrawing::Cut, viewport,
                                      computePassageCenterLines(maze, floor, fullBounds)});
        }
        // The route coincides with the center lines, so it would be drawn twice.
        if (scene.route && toolpathType != ToolpathType::CenterLines) {
            drawing.layers.push_back(
                {"SOLUTION", CadDrawing::Score, viewport,
                 extractCurvesFromRouteSegments(
                     scene.route->findSegmentsNearArea(maze, floor, fullBounds))});
        }
        addEndpointStairAndBridgeLayers(drawing.layers, maze, floor, viewport);
    }
    std::erase_if(drawing.layers, [](const CadDrawing::Layer& layer) {
        return layer.curves.empty() && layer.loops.empty();
    });
    const Point margin = Point{1, 1} * dimensions.margin;
    for (CadDrawing::Layer& layer : drawing.layers) {
        layer.viewport.offset = layer.viewport.offset + margin - bounds.topLeft() * pitch;
    }
    drawing.size = Point{bounds.width(), bounds.height()} * pitch + margin * 2;
    if (toolpathType == ToolpathType::Outlines) {
        warnIfWallsDisconnected(maze, warn, progress.subrange(1, 1));
    }
    return drawing;
}

} // namespace mazewright
