#include "mazecore/import/text/text_parser.h"

#include <QRegularExpression>

#include <map>
#include <numeric>

namespace mazewright {

namespace {

bool isCharacterInSet(QChar character, QStringView characters) {
    return characters.contains(character);
}
bool isBoxDrawingCharacter(QChar character) {
    return character >= u'\u2500' && character <= u'\u257F';
}
bool isHorizontalWallCharacter(QChar character) {
    return isCharacterInSet(character, u"-_─━═–—");
}
bool isVerticalWallCharacter(QChar character) {
    return isCharacterInSet(character, u"|│┃║");
}
bool isBoxCharConnectingRight(QChar character) {
    return isCharacterInSet(character, u"─┌└├┬┴┼╶╭╰━┏┗┣┳┻╋╺═╔╚╠╦╩╬");
}
bool isBoxCharConnectingDown(QChar character) {
    return isCharacterInSet(character, u"│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬");
}

QChar getCharAtIndexOrSpace(const QString& text, qsizetype x) {
    return x >= 0 && x < text.size() ? text[x] : u' ';
}

/// One of "oO.*" counts as a corner only next to a '-', which distinguishes it from text.
bool isCornerCharacter(const QString& text, qsizetype x) {
    const QChar character = text[x];
    return character == '+' ||
           (isBoxDrawingCharacter(character) && !isHorizontalWallCharacter(character) &&
            !isVerticalWallCharacter(character)) ||
           (isCharacterInSet(character, u"oO.*") && (getCharAtIndexOrSpace(text, x - 1) == '-' ||
                                                     getCharAtIndexOrSpace(text, x + 1) == '-'));
}

bool isLineArtTextLine(const NumberedTextLine& line) {
    int strokeCount = 0;
    int letterCount = 0;
    bool isHorizontalRule = true;
    for (qsizetype x = 0; x < line.text.size(); ++x) {
        const QChar character = line.text[x];
        strokeCount +=
            int(isHorizontalWallCharacter(character) || isVerticalWallCharacter(character) ||
                isCornerCharacter(line.text, x) || character.toLower() == 'o');
        letterCount += int(character.isLetter() && character.toLower() != 'o' &&
                           getCharAtIndexOrSpace(line.text, x + 1).isLetter());
        isHorizontalRule =
            isHorizontalRule &&
            ((isHorizontalWallCharacter(character) && character != '_') || character.isSpace());
    }
    // Allow up to 8 letters for a label next to the maze.
    return !isHorizontalRule && strokeCount > 0 &&
           (letterCount == 0 ||
            (letterCount <= 8 && std::ranges::any_of(QStringView(u"|+_─│"), [&](QChar character) {
                 return line.text.contains(character);
             })));
}

/// Returns the longest run of consecutive lines that satisfy `isLineArtTextLine`.
std::span<const NumberedTextLine> findLongestRunOfLineArtLines(const NumberedTextLines& lines) {
    std::span<const NumberedTextLine> longestRun;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto last = std::find_if_not(first, lines.end(), isLineArtTextLine);
        longestRun = size_t(last - first) > longestRun.size() ? std::span(first, last) : longestRun;
        first = std::find_if(last, lines.end(), isLineArtTextLine);
    }
    return longestRun;
}

/// Evenly spaced grid line positions along one axis, in characters.
struct LineArtGridAxis {
    int first = 0;
    int step = 0;
    int intervalCount = 0;

    explicit LineArtGridAxis(const std::map<int, int>& positions)
        : first(positions.begin()->first) {
        for (const auto& [position, lineNumber] : positions) {
            step = std::gcd(step, position - first);
        }
        intervalCount = step == 0 ? 0 : (positions.rbegin()->first - first) / step;
    }
    int positionAt(int index) const { return first + index * step; }
    int findIntervalIndex(int position) const {
        return std::clamp((position - first) / step, 0, intervalCount - 1);
    }
};

class LineArtParser {
public:
    explicit LineArtParser(std::span<const NumberedTextLine> lines) : lines_(lines) {
        for (int y = 0; y < int(lines.size()); ++y) {
            const QString& text = lines[y].text;
            for (int x = 0; x < text.size(); ++x) {
                if (isVerticalWallCharacter(text[x]) || isCornerCharacter(text, x)) {
                    wallColumns_.try_emplace(x, lines[y].lineNumber);
                }
                if (isHorizontalWallCharacter(text[x]) || isCornerCharacter(text, x)) {
                    wallRows_.try_emplace(y, lines[y].lineNumber);
                }
                hasVerticalStrokes_ = hasVerticalStrokes_ || isVerticalWallCharacter(text[x]) ||
                                      isBoxCharConnectingDown(text[x]);
                hasUnderscores_ = hasUnderscores_ || text[x] == '_';
                hasBoxDrawing_ = hasBoxDrawing_ || isBoxDrawingCharacter(text[x]);
            }
        }
    }

    bool isMaze() const {
        return hasVerticalStrokes_ && wallColumns_.size() > 1 && wallRows_.size() > 1;
    }

    ImportResult parseMaze() const {
        const LineArtGridAxis xAxis(wallColumns_);
        const LineArtGridAxis yAxis(wallRows_);
        checkAlignment(xAxis, yAxis);
        SquareMazeBuilder walls(xAxis.intervalCount, yAxis.intervalCount);
        for (int row = 0; row <= yAxis.intervalCount; ++row) {
            for (int column = 0; column <= xAxis.intervalCount; ++column) {
                const int x = xAxis.positionAt(column);
                const int y = yAxis.positionAt(row);
                walls.wallBits().assign(
                    walls.getNorthEdgeId(column, row),
                    xAxis.step == 1
                        ? isBoxCharConnectingRight(characterAt(x, y))
                        : isHorizontalWallCharacter(characterAt(x + xAxis.step / 2, y)));
                // An underscore is at the bottom of its text line, so that line also contains the
                // vertical walls of the cell above it.
                const int verticalWallY = y + (hasUnderscores_ ? yAxis.step : yAxis.step / 2);
                walls.wallBits().assign(
                    walls.getWestEdgeId(column, row),
                    verticalWallY == y ? isBoxCharConnectingDown(characterAt(x, y))
                                       : isVerticalWallCharacter(characterAt(x, verticalWallY)));
            }
        }
        ImportResult importResult = walls.buildMaze(findEndpointMarkers(xAxis, yAxis));
        if (importResult.assumedEndpointsWarning &&
            characterAt(xAxis.first, yAxis.first).toLower() == 'o') {
            setMicromouseContestEndpoints(importResult);
        }
        if (yAxis.positionAt(yAxis.intervalCount) + 1 < int(lines_.size())) {
            importResult.warnings.emplace_back(
                translateNoop(
                    "core",
                    "Line %1 has no wall below it and was ignored. The file may be truncated."),
                lines_.back().lineNumber);
        }
        return importResult;
    }

private:
    QChar characterAt(int x, int y) const {
        return y < int(lines_.size()) ? getCharAtIndexOrSpace(lines_[y].text, x) : u' ';
    }

    /// Throws `Error` if a step of 1 indicates misaligned walls. Only box-drawing characters allow
    /// a corner at every position.
    void checkAlignment(const LineArtGridAxis& xAxis, const LineArtGridAxis& yAxis) const {
        const auto& misalignedPositions = xAxis.step == 1 ? wallColumns_ : wallRows_;
        if (hasBoxDrawing_ || (xAxis.step > 1 && (yAxis.step > 1 || hasUnderscores_))) {
            return;
        }
        auto adjacentPair =
            std::ranges::adjacent_find(misalignedPositions, [](const auto& a, const auto& b) {
                return a.first + 1 == b.first;
            });
        adjacentPair =
            adjacentPair == misalignedPositions.end() ? misalignedPositions.begin() : adjacentPair;
        throw Error(
            translateNoop("core", "The walls of line %1 are not aligned with the other lines."),
            std::max(adjacentPair->second, std::next(adjacentPair)->second));
    }

    /// Collects markers from single letters in cells and from labels next to the border.
    MarkedEndpointCells findEndpointMarkers(const LineArtGridAxis& xAxis,
                                            const LineArtGridAxis& yAxis) const {
        static const QRegularExpression wordPattern(R"([^\W\d_]+)");
        static const QRegularExpression startWordPattern("^(s|a|in|start|begin|ent.*)$",
                                                         QRegularExpression::CaseInsensitiveOption);
        MarkedEndpointCells markers;
        for (int y = 0; y < int(lines_.size()); ++y) {
            for (const QRegularExpressionMatch& word : wordPattern.globalMatch(lines_[y].text)) {
                const auto x = int(word.capturedStart());
                const CellCoordinates coordinates{
                    xAxis.findIntervalIndex(x), yAxis.findIntervalIndex(y - int(hasUnderscores_))};
                if (word.capturedLength() == 1) {
                    addMarkerIfEndpointLetter(characterAt(x, y), coordinates, markers);
                } else {
                    (word.captured().contains(startWordPattern) ? markers.starts : markers.exits)
                        .push_back(coordinates);
                }
            }
        }
        return markers;
    }

    std::span<const NumberedTextLine> lines_;
    std::map<int, int> wallColumns_; ///< Maps x to the number of the first line with a wall at x.
    std::map<int, int> wallRows_;
    bool hasVerticalStrokes_ = false;
    bool hasUnderscores_ = false;
    bool hasBoxDrawing_ = false;
};

} // namespace

std::optional<ImportResult> parseLineArt(const NumberedTextLines& lines) {
    const LineArtParser parser(findLongestRunOfLineArtLines(lines));
    return parser.isMaze() ? std::optional(parser.parseMaze()) : std::nullopt;
}

} // namespace mazewright
