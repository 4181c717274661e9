#include "mazecore/edit/endpoints.h"
#include "mazecore/import/text/text_parser.h"
#include "mazecore/import/tile_map.h"

#include <QRegularExpression>

namespace mazewright {

std::optional<ImportResult> parseMovingAiMap(const NumberedTextLines& lines) {
    static const QRegularExpression sizePattern(R"(^\s*(?:map)?(width|height)\W+(\d+))",
                                                QRegularExpression::CaseInsensitiveOption);
    int64_t width = 0;
    int64_t height = 0;
    size_t firstRowIndex = 0;
    for (size_t index = 0; firstRowIndex == 0 && index < std::min<size_t>(lines.size(), 10);
         ++index) {
        const QString line = lines[index].text.left(80).trimmed().toLower();
        if (const auto match = sizePattern.match(line); match.hasMatch()) {
            (match.captured(1) == "width" ? width : height) = match.captured(2).toInt();
        }
        firstRowIndex =
            width > 0 && height > 0 && (line == "map" || line == "mapdata") ? index + 1 : 0;
    }
    if (firstRowIndex == 0) {
        return std::nullopt;
    }
    const auto isProse = [](const NumberedTextLine& line) {
        return line.text.trimmed().contains(' ');
    };
    const auto rowCount =
        std::find_if(lines.begin() + std::ptrdiff_t(firstRowIndex), lines.end(), isProse) -
        lines.begin() - int64_t(firstRowIndex);
    if (rowCount != height) {
        throw Error(translateNoop("core", "The map’s height is %1, but it has %2 rows."), height,
                    rowCount);
    }
    TileMap map(width, height);
    for (int y = 0; y < height; ++y) {
        const NumberedTextLine& line = lines[firstRowIndex + y];
        const QString tiles = line.text.trimmed().toUpper();
        if (tiles.size() != width) {
            throw Error(translateNoop("core", "Line %1 has %2 tiles, expected %3."),
                        line.lineNumber, tiles.size(), width);
        }
        for (int x = 0; x < width; ++x) {
            // Passable: '.' and 'G' (ground), 'S' (swamp). Solid: '@' and 'O' (out of bounds), 'T'
            // (trees), 'W' (water).
            if (QStringView(u"@OTW").contains(tiles[x])) {
                map.setSolid(x, y);
            } else if (!QStringView(u".GS").contains(tiles[x])) {
                throw Error(
                    translateNoop(
                        "core",
                        "Line %1 has “%2”, which is not a wall, passage or endpoint character."),
                    line.lineNumber, QString(tiles[x]));
            }
        }
    }
    ImportResult importResult = map.toMaze();
    // The format has no endpoints, and its border openings do not indicate any.
    const Grid& grid = importResult.maze.grid();
    const CellCoordinates start = grid.placeOf(CellId(grid.cells().findNextSetBit(0)));
    const CellCoordinates exit =
        grid.placeOf(CellId(grid.cells().findPreviousSetBit(grid.cellIdCount())));
    moveEndpointsAndBorderOpenings(importResult.maze,
                                   EndpointOverrides{start, {exit}}.applyTo({}, grid));
    importResult.assumedEndpointsWarning = makeAssumedEndpointsWarning(importResult.maze);
    return importResult;
}

} // namespace mazewright
