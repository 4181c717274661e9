#include "mazecore/base/name_lookup.h"
#include "mazecore/book/book_file.h"
#include "mazecore/document/document.h"
#include "mazecore/document/document_writer.h"
#include "mazecore/import/image/recognize.h"
#include "mazecore/import/loader.h"
#include "mazecore/import/text/text_parser.h"
#include "mazecore/solve/solvers.h"

#include <QBuffer>

namespace mazewright {

namespace {

/// Solving any maze that a parser accepts must not crash, and a save and reload must preserve it.
void solveAndVerifySaveRoundTrip(const Maze& maze) {
    if (maze.grid().cellCount() > 100'000) {
        return;
    }
    shortestRoute(maze);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    BufferedWriter out(buffer);
    writeNativeJsonDocument(out, maze);
    out.flush();
    try {
        if (const Maze reloaded = parseNativeJsonDocument(buffer.data()).maze;
            reloaded.endpoints() != maze.endpoints() || reloaded.walls() != maze.walls()) {
            qFatal("The endpoints or walls differ after a save and reload.");
        }
    } catch (const Error& error) {
        qFatal("Cannot parse the saved document: %s", error.what());
    }
}

void fuzzTextParser(const QByteArray& bytes) {
    solveAndVerifySaveRoundTrip(parseTextMaze(QString::fromUtf8(bytes)).maze);
}

void fuzzBookSettingsParser(const QByteArray& bytes) {
    if (const auto settings = parseBookSettings(bytes, {})) {
        parseBookSettings(serializeBookSettings(*settings, {}), {});
    }
}

void fuzzMicromouseParser(const QByteArray& bytes) {
    const auto imported = parseMicromouseBinary(bytes);
    imported ? solveAndVerifySaveRoundTrip(imported->maze) : fuzzTextParser(bytes);
}

/// Bypasses Qt's image decoders. Byte 0 is the width minus 1; each further byte is a 3-3-2 RGB
/// pixel.
QImage decodeRgb332Image(const QByteArray& bytes) {
    const int width = bytes.isEmpty() ? 1 : uint8_t(bytes.front()) + 1;
    QImage image(width, int(bytes.size() - 1) / width, QImage::Format_RGB32);
    for (int index = 0; index < image.width() * image.height(); ++index) {
        const auto color = uint8_t(bytes[index + 1]);
        image.setPixel(index % width, index / width,
                       qRgb((color >> 5) * 255 / 7, (color >> 2 & 7) * 255 / 7, (color & 3) * 85));
    }
    return image;
}

/// Skips image recognition, which is too slow for the fuzzer to try many bitmaps.
void fuzzBitmapImport(const QByteArray& bytes) {
    QImage image = decodeRgb332Image(bytes);
    if (const auto imported =
            image.isNull() ? std::nullopt : importOnePixelPerTileMaze(image, false)) {
        solveAndVerifySaveRoundTrip(imported->maze);
    }
}

void fuzzImageRecognition(const QByteArray& bytes) {
    const QImage image = decodeRgb332Image(bytes);
    if (const LoadResult loadResult = image.isNull() ? LoadResult() : loadMazeFromImage(image);
        loadResult.recognition) {
        solveAndVerifySaveRoundTrip(loadResult.recognition->importResult.maze);
    }
}

struct FuzzTarget {
    static constexpr const char* parameterName = "parser";

    const char* name;
    void (*run)(const QByteArray&);
};

/// The text parsers share one entry point and differ only in their seed corpus.
constexpr std::array fuzzTargets{FuzzTarget{"document",
                                            [](const QByteArray& bytes) {
                                                solveAndVerifySaveRoundTrip(
                                                    parseNativeJsonDocument(bytes).maze);
                                            }},
                                 FuzzTarget{"book", fuzzBookSettingsParser},
                                 FuzzTarget{"blocks", fuzzTextParser},
                                 FuzzTarget{"line-art", fuzzTextParser},
                                 FuzzTarget{"micromouse", fuzzMicromouseParser},
                                 FuzzTarget{"map", fuzzTextParser},
                                 FuzzTarget{"bitmap", fuzzBitmapImport},
                                 FuzzTarget{"picture", fuzzImageRecognition}};

} // namespace

} // namespace mazewright

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace mazewright;
    static const auto& target =
        findEntryByNameOrThrow<FuzzTarget>(fuzzTargets, qgetenv("MAZEWRIGHT_PARSER").toStdString());
    try {
        target.run(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    } catch (const Error&) {
        // `Error` is the expected result for malformed input.
    }
    return 0;
}
