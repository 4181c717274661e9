#include "mazecore/import/text/text_parser.h"

#include <QRegularExpression>

namespace mazewright {

namespace {

NumberedTextLines splitNormalizedLines(QString text) {
    text.remove(QChar::ByteOrderMark).remove(u'\uFE0F').replace(QChar::Nbsp, u' ');
    // Convert a printed nested list to one line per inner list.
    if (text.count('[') > 2 && text.contains(QRegularExpression(R"(\[\s*\[)"))) {
        text.remove(0, text.indexOf('['))
            .remove(QRegularExpression(R"([\r\n\[])"))
            .replace(QRegularExpression(R"(\],?)"), "\n");
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n');
    text.replace("🟩", "S").replace("🟥", "E").replace("🧱", "#");
    // Remove email-style quote prefixes.
    if (text.startsWith("> ")) {
        text.remove(QRegularExpression("^> ?", QRegularExpression::MultilineOption));
    }
    NumberedTextLines lines;
    int lineNumber = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++lineNumber;
        if (std::ranges::any_of(line, [](QChar character) {
                return !character.isSpace() && character != ',' && character != ';';
            })) {
            lines.push_back({line.toString(), lineNumber});
        }
    }
    return lines;
}

} // namespace

bool addMarkerIfEndpointLetter(QChar letter, CellCoordinates coordinates,
                               MarkedEndpointCells& markers) {
    const bool isStart = QStringView(u"SAP2").contains(letter.toUpper());
    const bool isExit = QStringView(u"EGFB3").contains(letter.toUpper());
    if (isStart || isExit) {
        (isStart ? markers.starts : markers.exits).push_back(coordinates);
    }
    return isStart || isExit;
}

ImportResult parseTextMaze(const QString& text) {
    const NumberedTextLines lines = splitNormalizedLines(text);
    for (const auto parse : {parseMicromouseText, parseMovingAiMap, parseLineArt, parseTileText}) {
        if (std::optional<ImportResult> importResult = parse(lines)) {
            return std::move(*importResult);
        }
    }
    throw Error(translateNoop(
        "core", "No maze was found in the input. Supported formats: Mazewright documents, "
                "images, text mazes, CSV, micromouse files and Moving AI maps."));
}

} // namespace mazewright
