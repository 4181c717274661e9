#include "mazecore/import/import_result.h"

#include <algorithm>

namespace mazewright {

namespace {

/// A border with more openings than this is treated as missing; they do not become endpoints.
constexpr size_t maxBorderOpeningCount = 8;

/// Returns one cell per opening in the border, regardless of its width, in row-major order.
std::vector<CellId> findCellsAtBorderOpenings(const Grid& grid, const BitSet& walls) {
    const SquareGridGraph graph(grid.tiling().columnCount());
    const auto isGap = [&](CellId cell, int side) {
        const Link link = graph.link(cell, side);
        return grid.isCell(cell) && !grid.isCell(link.to) && !walls.test(link.edge);
    };
    std::vector<CellId> openings;
    const int rowCount = grid.tiling().rowCount();
    for (int row = 0; row < rowCount; ++row) {
        const CellIdRange span = grid.tiling().rowCellIdRange(row);
        const bool skipsInteriorCells = grid.mask().empty() && row > 0 && row + 1 < rowCount;
        const uint32_t step = skipsInteriorCells ? std::max(span.size() - 1, 1U) : 1;
        for (CellId cell = span.first; cell < span.last; cell += step) {
            for (int side = 0; side < SquareGridGraph::degree(); ++side) {
                const Link previousLink = graph.link(cell, side % 2 == 0 ? SquareGridGraph::West
                                                                         : SquareGridGraph::North);
                if (isGap(cell, side) &&
                    !(isGap(previousLink.to, side) && !walls.test(previousLink.edge))) {
                    openings.push_back(cell);
                    break;
                }
            }
        }
    }
    return openings;
}

std::vector<CellId> findCellIdsAtCoordinates(const Grid& grid,
                                             const std::vector<CellCoordinates>& coordinateList) {
    std::vector<CellId> cells;
    for (const CellCoordinates coordinates : coordinateList) {
        if (const CellId cell = grid.findCellAtCoordinates(coordinates); cell != noCell) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace

Error makeAssumedEndpointsWarning(const Maze& maze) {
    return Error(
        translateNoop("core",
                      "The file does not specify both endpoints; assuming start %1 and exit %2."),
        cellName(maze.grid().placeOf(maze.start())),
        cellName(maze.grid().placeOf(maze.exits().front())));
}

ImportResult buildMazeWithInferredEndpoints(const GridPtr& grid, const BitSet& walls,
                                            const MarkedEndpointCells& markers) {
    const std::vector<CellId> starts = findCellIdsAtCoordinates(*grid, markers.starts);
    Endpoints endpoints{starts.empty() ? noCell : starts.front(),
                        findCellIdsAtCoordinates(*grid, markers.exits)};
    if (markers.mayBeDecorations) {
        const std::vector<CellId> openings = findCellsAtBorderOpenings(*grid, walls);
        if (openings.size() == 2 && !endpoints.contains(openings[0]) &&
            !endpoints.contains(openings[1])) {
            return buildMazeWithInferredEndpoints(grid, walls);
        }
    }
    const auto countMissing = [&] {
        return size_t(endpoints.start == noCell) + size_t(endpoints.exits.empty());
    };
    const auto assignMissingFrom = [&](std::vector<CellId> cells) {
        std::erase_if(cells, [&](CellId cell) { return endpoints.contains(cell); });
        const bool isAmbiguous = countMissing() > 0 && cells.size() > countMissing();
        if (endpoints.start == noCell && !cells.empty()) {
            endpoints.start = cells.front();
        }
        if (endpoints.exits.empty() && !cells.empty() && cells.back() != endpoints.start) {
            endpoints.exits = {cells.back()};
        }
        return isAmbiguous;
    };
    bool isAssumed = assignMissingFrom(findCellIdsAtCoordinates(*grid, markers.unclassified));
    if (countMissing() > 0) {
        if (const std::vector<CellId> openings = findCellsAtBorderOpenings(*grid, walls);
            openings.size() <= maxBorderOpeningCount) {
            isAssumed = assignMissingFrom(openings);
        }
    }
    isAssumed = assignMissingFrom(findCellIdsAtCoordinates(*grid, markers.hints)) || isAssumed ||
                countMissing() > 0;
    const auto firstCell = CellId(grid->cells().findNextSetBit(0));
    assignMissingFrom({firstCell, CellId(grid->cells().findPreviousSetBit(grid->cellIdCount()))});
    // In a maze with one cell, that cell is both the start and the exit.
    endpoints.start = endpoints.start == noCell ? firstCell : endpoints.start;
    if (endpoints.exits.empty()) {
        endpoints.exits = {firstCell};
    }

    ImportResult importResult{Maze(grid, walls, endpoints)};
    const std::string startName = cellName(grid->placeOf(endpoints.start));
    if (isAssumed) {
        importResult.assumedEndpointsWarning = makeAssumedEndpointsWarning(importResult.maze);
    }
    if (starts.size() > 1) {
        importResult.warnings.emplace_back(
            translateNoop("core", "More than one cell is marked as the start; %1 is used."),
            startName);
    }
    return importResult;
}

SquareMazeBuilder::SquareMazeBuilder(int64_t columnCount, int64_t rowCount)
    : tiling_(makeTiling("square", columnCount, rowCount)), wallBits_(tiling_->edgeCount()) {}

ImportResult SquareMazeBuilder::buildMaze(const MarkedEndpointCells& markers, BitSet mask) {
    const GridPtr grid = makeGrid(tiling_, 1, std::move(mask));
    wallBits_ &= grid->computeWallableEdgeMask();
    return buildMazeWithInferredEndpoints(grid, wallBits_, markers);
}

} // namespace mazewright
