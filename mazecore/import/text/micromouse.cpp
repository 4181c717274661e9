#include "mazecore/import/text/text_parser.h"

#include <QRegularExpression>

#include <algorithm>

namespace mazewright {

namespace {

struct MicromouseCellWalls {
    int x;
    int y;        ///< 0 is the bottom row.
    int wallMask; ///< 1 north, 2 east, 4 south, 8 west.
};

/// Returns the maze and the number of conflicting edges. Each cell lists all four of its walls, so
/// adjacent cells may conflict.
std::pair<ImportResult, int> buildMicromouseMaze(const std::vector<MicromouseCellWalls>& cells,
                                                 int columnCount, int rowCount) {
    SquareMazeBuilder walls(columnCount, rowCount);
    const SquareGridGraph graph(columnCount);
    BitSet openEdges(walls.wallBits().size());
    for (const MicromouseCellWalls cell : cells) {
        for (int side = 0; side < SquareGridGraph::degree(); ++side) {
            (((cell.wallMask >> side) & 1) != 0 ? walls.wallBits() : openEdges)
                .set(graph.link(walls.cellIdAt(cell.x, rowCount - 1 - cell.y), side).edge);
        }
    }
    int conflictCount = 0;
    openEdges.forEachSetBit(
        [&](EdgeId edge) { conflictCount += int(walls.wallBits().test(edge)); });
    ImportResult importResult = walls.buildMaze();
    if (conflictCount > 0) {
        importResult.warnings.emplace_back(
            translateNoop(
                "core",
                "Walls listed by only one of their two adjacent cells were kept (count: %1)."),
            conflictCount);
    }
    setMicromouseContestEndpoints(importResult);
    return {std::move(importResult), conflictCount};
}

} // namespace

void setMicromouseContestEndpoints(ImportResult& importResult) {
    const Grid& grid = importResult.maze.grid();
    const int columnCount = grid.tiling().columnCount();
    const int rowCount = grid.tiling().rowCount();
    Endpoints endpoints{grid.findCellAtCoordinatesOrThrow({0, rowCount - 1}), {}};
    for (const int row : {(rowCount - 1) / 2, rowCount / 2}) {
        for (const int column : {(columnCount - 1) / 2, columnCount / 2}) {
            endpoints.exits.push_back(grid.findCellAtCoordinatesOrThrow({column, row}));
        }
    }
    importResult.maze.setEndpoints(endpoints);
    importResult.assumedEndpointsWarning = Error(
        translateNoop("core", "The file specifies no endpoints, so the micromouse contest rules "
                              "apply: from the bottom left corner to the centre."));
}

std::optional<ImportResult> parseMicromouseBinary(const QByteArray& bytes) {
    const int sideLength = bytes.size() == 256 ? 16 : 32;
    const auto isBinary = [](char byte) { return byte >= 0 && byte < '\t'; };
    if (bytes.size() != sideLength * sideLength || std::ranges::none_of(bytes, isBinary)) {
        return std::nullopt;
    }
    std::vector<MicromouseCellWalls> cells(bytes.size());
    for (int index = 0; index < bytes.size(); ++index) {
        cells[index] = {index / sideLength, index % sideLength, bytes[index] & 15};
    }
    auto [importResult, conflictCount] = buildMicromouseMaze(cells, sideLength, sideLength);
    // The format has no header, so it is detected by a low `conflictCount`.
    return conflictCount <= sideLength ? std::optional(std::move(importResult)) : std::nullopt;
}

std::optional<ImportResult> parseMicromouseText(const NumberedTextLines& lines) {
    static const QRegularExpression pattern(
        R"(^\s*(\d{1,4})[\s,;]+(\d{1,4})[\s,;]+([01])[\s,;]+([01])[\s,;]+([01])[\s,;]+([01])[\s,;]*$)");
    std::vector<MicromouseCellWalls> cells;
    int columnCount = 0;
    int rowCount = 0;
    size_t unmatchedLineCount = 0;
    for (const NumberedTextLine& line : lines) {
        const QRegularExpressionMatch match = pattern.match(line.text);
        if (!match.hasMatch()) {
            if (++unmatchedLineCount > 20) {
                return std::nullopt;
            }
            continue;
        }
        MicromouseCellWalls& cell = cells.emplace_back(
            MicromouseCellWalls{match.capturedView(1).toInt(), match.capturedView(2).toInt(), 0});
        for (int side = 0; side < 4; ++side) {
            cell.wallMask |= match.capturedView(3 + side).toInt() << side;
        }
        columnCount = std::max(columnCount, cell.x + 1);
        rowCount = std::max(rowCount, cell.y + 1);
    }
    BitSet listedCells(size_t(columnCount) * rowCount);
    for (const MicromouseCellWalls cell : cells) {
        listedCells.set(size_t(cell.x) * rowCount + cell.y);
    }
    // Reject a six-column grid of digits, whose first two columns give duplicate coordinates.
    if (cells.size() <= unmatchedLineCount || listedCells.count() * 10 < cells.size() * 9) {
        return std::nullopt;
    }
    if (listedCells.count() != listedCells.size() || cells.size() != listedCells.size()) {
        throw Error(translateNoop("core",
                                  "A micromouse maze of %1×%2 requires one line for each of its "
                                  "%3 cells, but the file has %4."),
                    columnCount, rowCount, listedCells.size(), cells.size());
    }
    return buildMicromouseMaze(cells, columnCount, rowCount).first;
}

} // namespace mazewright
