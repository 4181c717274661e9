#include "mazecore/export/export_format.h"
#include "mazecore/export/grid_requirements.h"
#include "mazecore/import/text/text_parser.h"

namespace mazewright {
namespace {

/// Returns one bit per side that has a wall. Border sides are always walls in a contest maze.
int computeCellWallBitmask(const Maze& maze, int column, int row) {
    const Grid& grid = maze.grid();
    const SquareGridGraph graph(grid.tiling().columnCount());
    const CellId cell = grid.tiling().rowCellIdRange(row).first + column;
    int wallBits = 0;
    for (int side = 0; side < SquareGridGraph::degree(); ++side) {
        wallBits |= int(!grid.isCell(cell) || !maze.isPassage(graph.link(cell, side))) << side;
    }
    return wallBits;
}

/// Visits the cells in column-major order, bottom to top.
template <typename Visitor>
void forEachMicromouseCell(const ExportContext& context, Visitor visit) {
    const Tiling& tiling = context.maze().grid().tiling();
    for (int x = 0; x < tiling.columnCount(); ++x) {
        context.progress.report(double(x) / tiling.columnCount());
        for (int y = 0; y < tiling.rowCount(); ++y) {
            visit(x, y, computeCellWallBitmask(context.maze(), x, tiling.rowCount() - 1 - y));
        }
    }
}

void writeMicromouseText(BufferedWriter& out, const ExportContext& context) {
    const Maze& maze = context.maze();
    const Tiling& tiling = maze.grid().tiling();
    for (int row = 0; row <= tiling.rowCount(); ++row) {
        context.progress.report(double(row) / tiling.rowCount());
        for (int column = 0; column < tiling.columnCount(); ++column) {
            out << (row == tiling.rowCount() || (computeCellWallBitmask(maze, column, row) & 1) != 0
                        ? "o---"
                        : "o   ");
        }
        out << "o\n";
        for (int column = 0; row < tiling.rowCount() && column < tiling.columnCount(); ++column) {
            const CellId cell = tiling.rowCellIdRange(row).first + column;
            out << ((computeCellWallBitmask(maze, column, row) & 8) != 0 ? "|" : " ")
                << (cell == maze.start()            ? " S "
                    : maze.endpoints().isExit(cell) ? " G "
                                                    : "   ");
        }
        out << (row < tiling.rowCount() ? "|\n" : "");
    }
}

void writeMicromouseBinary(BufferedWriter& out, const ExportContext& context) {
    forEachMicromouseCell(context,
                          [&](int, int, int wallBits) { out << std::string(1, char(wallBits)); });
}

void writeMicromouseNumbers(BufferedWriter& out, const ExportContext& context) {
    forEachMicromouseCell(context, [&](int x, int y, int wallBits) {
        out << x << " " << y;
        for (int side = 0; side < SquareGridGraph::degree(); ++side) {
            out << " " << ((wallBits >> side) & 1);
        }
        out << "\n";
    });
}

void requireUnmaskedFlatSquareGrid(const GridPtr& grid, const ExportOptionValues& /*values*/) {
    requireFlatSquareGrid(grid);
    if (!grid->mask().empty()) {
        throw Error(translateNoop("core",
                                  "This format requires a full rectangle of %2 cells, got %1 "
                                  "cells. Use a maze with no outline or mask."),
                    grid->cellCount(), grid->tiling().columnCount() * grid->tiling().rowCount());
    }
}

void requireMicromouseContestSize(const GridPtr& grid, const ExportOptionValues& values) {
    requireUnmaskedFlatSquareGrid(grid, values);
    const int columnCount = grid->tiling().columnCount();
    if (columnCount != grid->tiling().rowCount() || (columnCount != 16 && columnCount != 32)) {
        throw Error(translateNoop("core",
                                  "The .maz format has no header and supports only 16×16 or 32×32 "
                                  "cells, got %1×%2. Use .num for other sizes."),
                    columnCount, grid->tiling().rowCount());
    }
}

void warnIfEndpointsNotExported(const ExportContext& context) {
    ImportResult contest{context.maze()};
    setMicromouseContestEndpoints(contest);
    if (!contest.assumedEndpointsWarning ||
        contest.maze.endpoints() != context.maze().endpoints()) {
        context.warn(
            Error(translateNoop("core", "This format does not store the start and exits, so the "
                                        "contest defaults replace them.")));
    }
}

void warnIfMicromouseRulesViolated(const ExportContext& context) {
    warnIfEndpointsNotExported(context);
    const Maze& maze = context.maze();
    const CellId corner =
        maze.grid().findCellAtCoordinatesOrThrow({0, maze.grid().tiling().rowCount() - 1});
    const AdjacencyList sides = maze.grid().sides(corner);
    if (!maze.isPassage(sides[SquareGridGraph::North]) ||
        maze.isPassage(sides[SquareGridGraph::East])) {
        context.warn(
            Error(translateNoop("core", "micromouse_maze_tool will reject this file: the "
                                        "bottom-left cell must be open only to the north.")));
    }
}

} // namespace

ExportFormat createMicromouseTextFormat() {
    return {.name = "micromouse",
            .title = translateNoop("core", "Micromouse text"),
            .extensions = {".txt"},
            .description = translateNoop(
                "core", "Posts and walls as the contest archives draw them, with a closed border."),
            .validate = requireUnmaskedFlatSquareGrid,
            .write = writeMicromouseText};
}

ExportFormat createMicromouseBinaryFormat() {
    return {.name = "maz",
            .title = translateNoop("core", "Micromouse binary"),
            .extensions = {".maz"},
            .description =
                translateNoop("core", "A byte of walls for each cell. It holds no start or exit."),
            .validate = requireMicromouseContestSize,
            .warnAboutUnexportedData = warnIfMicromouseRulesViolated,
            .write = writeMicromouseBinary,
            .preview = [](const ExportContext& context, int) {
                return createPreviewOfScene(context.scene());
            }};
}

ExportFormat createMicromouseNumbersFormat() {
    return {.name = "num",
            .title = translateNoop("core", "Micromouse numbers"),
            .extensions = {".num"},
            .description =
                translateNoop("core", "A line of walls for each cell, as the mms simulator "
                                      "reads. It holds no start or exit."),
            .validate = requireUnmaskedFlatSquareGrid,
            .warnAboutUnexportedData = warnIfEndpointsNotExported,
            .write = writeMicromouseNumbers};
}

} // namespace mazewright
