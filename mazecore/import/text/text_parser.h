#pragma once

#include "mazecore/import/import_result.h"

#include <QByteArray>
#include <QString>

namespace mazewright {

struct NumberedTextLine {
    QString text;
    int lineNumber; ///< 1-based.
};
using NumberedTextLines = std::vector<NumberedTextLine>;

/// Parses `text` in any supported text format. Throws `Error` if it contains no maze or is
/// malformed.
ImportResult parseTextMaze(const QString& text);

// Each parser returns std::nullopt if the input is not in its format.
std::optional<ImportResult> parseMicromouseText(const NumberedTextLines& lines);
std::optional<ImportResult> parseMovingAiMap(const NumberedTextLines& lines);
std::optional<ImportResult> parseLineArt(const NumberedTextLines& lines);
std::optional<ImportResult> parseTileText(const NumberedTextLines& inputLines);
std::optional<ImportResult> parseMicromouseBinary(const QByteArray& bytes);

/// Adds `coordinates` to `markers` and returns true if `letter` denotes a start or an exit.
bool addMarkerIfEndpointLetter(QChar letter, CellCoordinates coordinates,
                               MarkedEndpointCells& markers);
/// Sets the endpoints from the contest rules (bottom left corner to center), since micromouse files
/// rarely store them.
void setMicromouseContestEndpoints(ImportResult& importResult);

} // namespace mazewright
