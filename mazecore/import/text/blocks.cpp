#include "mazecore/analyze/statistics.h"
#include "mazecore/i18n/translate.h"
#include "mazecore/import/text/text_parser.h"
#include "mazecore/import/tile_map.h"
#include "mazecore/solve/solvers.h"

#include <climits>
#include <map>
#include <numeric>

namespace mazewright {

namespace {

constexpr QStringView commonWallCharacters = u"#█▓▒■⬛@%XW1*";
constexpr QStringView commonPassageCharacters = u" 0.-_⬜░·□";
/// Characters that may represent a solution path.
constexpr QStringView solutionCharacters = u" .*+O~X·<>^V4";
constexpr char16_t longFieldPlaceholder = u'\uFFFD';

QChar parseFieldAsTileCharacter(QStringView field) {
    field = field.trimmed();
    if (field.size() >= 2 && (field.front() == '"' || field.front() == '\'')) {
        field = field.sliced(1, field.size() - 2).trimmed();
    }
    if (field.size() <= 1) {
        return field.isEmpty() ? u' ' : field.front();
    }
    bool isNumber = false;
    const double number = field.toDouble(&isNumber);
    return isNumber && number >= 0 && number <= 9 && number == int(number)
               ? QChar(u'0' + int(number))
               : longFieldPlaceholder;
}

/// Whether `tiles` starts with consecutive digits, like the column numbers of a spreadsheet.
bool isColumnHeaderRow(const QString& tiles) {
    const QString digits = tiles.trimmed().left(9);
    return digits.size() >= 4 && QStringView(u"0123456789").contains(digits);
}

/// Removes field separators, leaving one character per tile in each of `lines`.
void collapseDelimitedFieldsToTiles(NumberedTextLines& lines) {
    const auto matchesMostLines = [&](auto predicate) {
        return size_t(std::ranges::count_if(lines, predicate, &NumberedTextLine::text)) * 2 >
               lines.size();
    };
    for (const QChar separator : QStringView(u",;\t|")) {
        if (matchesMostLines([&](const QString& text) { return text.count(separator) >= 2; })) {
            for (NumberedTextLine& line : lines) {
                QString tiles;
                for (const QStringView field : qTokenize(line.text, separator)) {
                    tiles += parseFieldAsTileCharacter(field);
                }
                line.text = tiles;
            }
            std::erase_if(
                lines, [](const NumberedTextLine& line) { return isColumnHeaderRow(line.text); });
            return;
        }
    }
    if (matchesMostLines(
            [](const QString& text) { return text.contains(" 0") || text.contains(" 1"); })) {
        for (NumberedTextLine& line : lines) {
            QString tiles;
            for (const QStringView field : qTokenize(line.text, u' ', Qt::SkipEmptyParts)) {
                tiles += parseFieldAsTileCharacter(field);
            }
            line.text = tiles;
        }
    }
}

QString collectDistinctCharacters(const QString& text, qsizetype maxCount) {
    QString seen;
    for (qsizetype x = 0; x < text.size() && seen.size() < maxCount; ++x) {
        if (!seen.contains(text[x])) {
            seen += text[x];
        }
    }
    return seen;
}

/// The wall and passage characters, inferred from character frequencies.
struct WallAndPassageCharacters {
    QChar wall;
    QChar passage;

    explicit WallAndPassageCharacters(const NumberedTextLines& lines) {
        std::vector<int64_t> counts(128);
        for (const NumberedTextLine& line : lines) {
            // Skip prose (7 or more distinct characters) and title underlines.
            const QString seen = collectDistinctCharacters(line.text, 7);
            if (seen.size() < 7 && seen != "=" && seen != "-") {
                std::ranges::for_each(line.text, [&](QChar character) {
                    if (character.unicode() >= counts.size()) {
                        counts.resize(character.unicode() + 1);
                    }
                    ++counts[character.unicode()];
                });
            }
        }
        const auto takeMostFrequent = [&] {
            const auto maxIterator = std::ranges::max_element(counts);
            return std::exchange(*maxIterator, 0) > 0 ? QChar(int(maxIterator - counts.begin()))
                                                      : QChar(u' ');
        };
        // Spaces used as separators do not count as passages.
        counts[' '] = isSpaceSeparated(lines) ? 0 : counts[' '];
        wall = takeMostFrequent();
        passage = takeMostFrequent();
        if (scoreCharacterAsWall(passage) > scoreCharacterAsWall(wall)) {
            std::swap(wall, passage);
        }
    }

    static int scoreCharacterAsWall(QChar character) {
        const auto computeRank = [&](QStringView characters) {
            return characters.contains(character) ? int(100 - characters.indexOf(character)) : 0;
        };
        return computeRank(commonWallCharacters) - computeRank(commonPassageCharacters);
    }
    static bool isSpaceSeparated(const NumberedTextLines& lines) {
        const auto isSpaced = [](const NumberedTextLine& line) {
            const QStringView text = QStringView(line.text).trimmed();
            for (qsizetype x = 0; x < text.size(); ++x) {
                if ((text[x] == ' ') != (x % 2 == 1)) {
                    return false;
                }
            }
            return text.size() > 2;
        };
        return size_t(std::ranges::count_if(lines, isSpaced)) * 4 > lines.size() * 3;
    }
    bool usesCommonWallOrPassageChar() const {
        return scoreCharacterAsWall(wall) > 0 || scoreCharacterAsWall(passage) < 0;
    }
    bool isKnownCharacter(QChar character) const {
        MarkedEndpointCells unused;
        return character == wall || character == passage ||
               solutionCharacters.contains(character) ||
               addMarkerIfEndpointLetter(character, {}, unused);
    }
    double computeWallOrPassageFraction(const QString& text) const {
        return double(text.count(wall) + (passage == ' ' ? 0 : text.count(passage))) /
               double(std::max<qsizetype>(text.size() - text.count(' '), 1));
    }
};

/// Returns the longest run of maze rows in `lines`, excluding surrounding titles and prose.
NumberedTextLines extractLongestRunOfMazeRows(const NumberedTextLines& lines,
                                              const WallAndPassageCharacters& alphabet) {
    const auto findUnknownCharacter = [&](const QString& text) {
        return std::ranges::find_if(text, [&](QChar character) {
            return character != alphabet.wall && character != alphabet.passage &&
                   !alphabet.isKnownCharacter(character);
        });
    };
    const auto isRow = [&](const NumberedTextLine& line) {
        return alphabet.computeWallOrPassageFraction(line.text) >
               (findUnknownCharacter(line.text) == line.text.end() ? 0 : 0.75);
    };
    std::span<const NumberedTextLine> longestRun;
    for (auto first = std::ranges::find_if(lines, isRow); first != lines.end();) {
        const auto last = std::find_if_not(first, lines.end(), isRow);
        if (!longestRun.empty() && (longestRun.size() > 2 || last - first > 2) &&
            first->text.size() == longestRun.front().text.size()) {
            throw Error(translateNoop("core",
                                      "Line %1 is between two maze rows but is not a maze row. "
                                      "Put one maze in each file."),
                        std::prev(first)->lineNumber);
        }
        longestRun = size_t(last - first) > longestRun.size() ? std::span(first, last) : longestRun;
        first = std::find_if(last, lines.end(), isRow);
    }
    // Skip a short first line, which is a size header.
    if (longestRun.size() > 3 && longestRun[0].text.size() <= 7 &&
        longestRun[0].text.size() * 2 < longestRun[1].text.size()) {
        longestRun = longestRun.subspan(1);
    }
    for (const NumberedTextLine& line :
         longestRun.size() < 2 ? std::span<const NumberedTextLine>() : longestRun) {
        if (const auto* unknownCharacter = findUnknownCharacter(line.text);
            unknownCharacter != line.text.end()) {
            throw Error(
                translateNoop(
                    "core",
                    "Line %1 has “%2”, which is not a wall, passage or endpoint character."),
                line.lineNumber,
                *unknownCharacter == longFieldPlaceholder
                    ? translateMessage(translateNoop("core", "a word or a long number"))
                : *unknownCharacter == '\t' ? translateMessage(translateNoop("core", "a tab"))
                                            : QString(*unknownCharacter));
        }
    }
    return {longestRun.begin(), longestRun.end()};
}

void collapseRepeatedTileColumns(int step, NumberedTextLines& rows,
                                 const WallAndPassageCharacters& alphabet) {
    for (NumberedTextLine& row : rows) {
        QString downsampled;
        for (qsizetype x = 0; x < row.text.size(); x += step) {
            const QStringView group = QStringView(row.text).mid(x, step);
            const auto* letter = std::ranges::find_if(group, [&](QChar character) {
                return character != alphabet.passage && character != ' ';
            });
            downsampled += letter != group.end() ? *letter : group.front();
        }
        row.text = downsampled;
    }
}

/// Removes the common indent and collapses tiles that were space-separated or repeated 2 or 3 times
/// to correct the aspect ratio.
void unindentAndCollapseTileRows(NumberedTextLines& rows,
                                 const WallAndPassageCharacters& alphabet) {
    qsizetype indent = INT_MAX;
    for (NumberedTextLine& row : rows) {
        const QStringView content = QStringView(row.text).trimmed();
        const qsizetype leadingSpaceCount = content.data() - row.text.constData();
        indent = std::min(indent, leadingSpaceCount);
        row.text.truncate(leadingSpaceCount + content.size());
    }
    const auto isIndented = [&](const NumberedTextLine& row) { return row.text[indent] == ' '; };
    if (rows.size() > 4 && !isIndented(rows.front()) &&
        std::all_of(rows.begin() + 1, rows.end(), isIndented)) {
        throw Error(
            translateNoop("core", "The walls of line %1 are not aligned with the other lines."),
            rows.front().lineNumber);
    }
    bool isSpaced = true;
    qsizetype repeatCount = 0;
    for (NumberedTextLine& row : rows) {
        row.text.remove(0, indent);
        for (qsizetype x = 1; x <= row.text.size() && (isSpaced || repeatCount != 1); ++x) {
            isSpaced = isSpaced && (x % 2 == 0 || x == row.text.size() || row.text[x] == ' ');
            const bool isWall = x < row.text.size() && row.text[x] == alphabet.wall;
            repeatCount = isWall != (row.text[x - 1] == alphabet.wall) ? std::gcd(repeatCount, x)
                                                                       : repeatCount;
        }
    }
    if (isSpaced || repeatCount == 2 || repeatCount == 3) {
        collapseRepeatedTileColumns(isSpaced ? 2 : int(repeatCount), rows, alphabet);
    }
}

/// Returns the maximum row length. Throws `Error` if the lengths differ other than by stripped
/// trailing spaces.
qsizetype computeValidatedTileRowWidth(const NumberedTextLines& rows,
                                       const WallAndPassageCharacters& alphabet) {
    std::map<qsizetype, int> widthCounts;
    for (const NumberedTextLine& row : rows) {
        ++widthCounts[row.text.size()];
    }
    const qsizetype modalWidth = std::ranges::max_element(widthCounts, {}, [](const auto& entry) {
                                     return entry.second;
                                 })->first;
    const bool endsInBorder = size_t(widthCounts[modalWidth]) * 4 > rows.size() * 3;
    for (const NumberedTextLine& row : rows) {
        if (alphabet.passage == ' ' ? endsInBorder && row.text.size() > modalWidth + 1
                                    : row.text.size() != modalWidth) {
            throw Error(translateNoop("core", "Line %1 has %2 tiles, expected %3."), row.lineNumber,
                        row.text.size(), modalWidth);
        }
    }
    return widthCounts.rbegin()->first;
}

/// Returns the index of the first row that violates the lattice pattern, or -1 if no rows or more
/// than 20% of the rows do.
int findMisalignedTileRowIndex(const TileMap& map) {
    std::vector<int> misalignedRows;
    for (int y = 0; y < map.height(); ++y) {
        bool isAligned = map.width() % 2 == 1 || !map.isSolid(map.width() - 1, y);
        for (int x = y % 2; x < map.width(); x += 2) {
            isAligned = isAligned && map.isSolid(x, y) == (y % 2 == 0);
        }
        if (!isAligned) {
            misalignedRows.push_back(y);
        }
    }
    return !misalignedRows.empty() && int(misalignedRows.size()) * 5 <= map.height()
               ? misalignedRows.front()
               : -1;
}

} // namespace

std::optional<ImportResult> parseTileText(const NumberedTextLines& inputLines) {
    NumberedTextLines lines = inputLines;
    collapseDelimitedFieldsToTiles(lines);
    for (NumberedTextLine& line : lines) {
        line.text = std::move(line.text).toUpper();
    }
    const WallAndPassageCharacters alphabet(lines);
    NumberedTextLines rows = extractLongestRunOfMazeRows(lines, alphabet);
    if (rows.size() < 2 || alphabet.wall == ' ' || alphabet.wall == longFieldPlaceholder) {
        return std::nullopt;
    }
    unindentAndCollapseTileRows(rows, alphabet);

    TileMap map(computeValidatedTileRowWidth(rows, alphabet), int64_t(rows.size()));
    TileMap inverseMap = map;
    MarkedEndpointCells markers;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < rows[y].text.size(); ++x) {
            const QChar tile = rows[y].text[x];
            if (tile == alphabet.wall || tile == alphabet.passage) {
                (tile == alphabet.wall ? map : inverseMap).setSolid(x, y);
            } else {
                addMarkerIfEndpointLetter(tile, {x, y}, markers);
                if (tile == 'X') {
                    markers.hints.push_back({x, y});
                }
            }
        }
    }
    // A single X is an endpoint hint; several are a solution path.
    markers.hints.resize(markers.hints.size() == 1 ? 1 : 0);
    if (map.width() < 2) {
        return std::nullopt;
    }
    // Formats differ on whether 1 is a wall, so prefer the polarity that gives a closed border.
    if (alphabet.passage != ' ' && !map.hasPostAndCellPattern() &&
        inverseMap.computeSolidBorderFraction() > 0.8) {
        ImportResult inverseResult = inverseMap.toMaze(markers);
        if (inverseMap.hasPostAndCellPattern() || !alphabet.usesCommonWallOrPassageChar()) {
            return inverseResult;
        }
        if (alphabet.passage == '0' && !shortestRoute(inverseResult.maze).empty()) {
            inverseResult.warnings.emplace_back(translateNoop(
                "core", "0 is read as a wall and 1 as a passage, since the border is made of 0."));
            return inverseResult;
        }
    }
    ImportResult importResult = map.toMaze(markers);
    if (const int row = findMisalignedTileRowIndex(map); row >= 0) {
        importResult.warnings.emplace_back(
            translateNoop("core",
                          "Line %1 is not aligned with the other lines, so each tile is read as a "
                          "cell. Check for an extra or missing character."),
            rows[row].lineNumber);
    }
    const auto isBorder = [&](const NumberedTextLine& row) {
        return row.text.count(alphabet.wall) * 10 >= map.width() * 8;
    };
    if (map.width() > 10 && isBorder(rows.front()) && !isBorder(rows.back()) &&
        map.computeSolidBorderFraction() > 0.7 && rows.back().text.endsWith(alphabet.wall)) {
        importResult.warnings.emplace_back(
            translateNoop("core",
                          "The maze has a top border, but no bottom border below line %1. The "
                          "file may be truncated."),
            rows.back().lineNumber);
    }
    return importResult;
}

} // namespace mazewright
