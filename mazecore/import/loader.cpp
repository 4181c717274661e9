#include "mazecore/import/loader.h"

#include "mazecore/document/document.h"
#include "mazecore/file/input_file.h"
#include "mazecore/import/text/text_parser.h"
#include "mazecore/render/image_reader.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QTextStream>

namespace mazewright {

namespace {

constexpr qint64 maxTextSizeBytes = 200'000'000;

LoadResult wrapImportResultInLoadResult(ImportResult importResult) {
    return {RecognitionResult{std::move(importResult), {}}};
}

/// If `isWholeFile` is false, the result is not a native document, because saving over the file
/// would discard the text around the JSON.
LoadResult loadMazeFromJsonDocument(const QByteArray& json, bool isWholeFile,
                                    const Progress& progress) {
    auto [maze, unknownKeys] = parseNativeJsonDocument(json, progress);
    return wrapImportResultInLoadResult(
        {std::move(maze), {}, {}, isWholeFile, std::move(unknownKeys)});
}

LoadResult loadMazeFromDevice(QIODevice& device, const Progress& progress,
                              bool keepsBitmap = false) {
    const QByteArray header = device.peek(4096);
    if (header.isEmpty()) {
        throw Error(translateNoop("core", "The file is empty."));
    }
    if (header.trimmed().startsWith('{')) {
        return loadMazeFromJsonDocument(device.readAll(), true, progress);
    }
    if (auto micromouseResult = parseMicromouseBinary(header)) {
        return wrapImportResultInLoadResult(std::move(*micromouseResult));
    }
    if (header.startsWith("%PDF")) {
        throw Error(translateNoop("core",
                                  "A PDF file cannot be opened. Save its page as an image, or "
                                  "paste a screenshot of it."));
    }
    if (hasRecognizedImageHeader(device)) {
        return loadMazeFromImage(decodeImage(device), progress, keepsBitmap);
    }
    if (device.size() > maxTextSizeBytes) {
        throw Error(translateNoop("core",
                                  "The file is not a document or an image, and its size of %1 "
                                  "bytes exceeds the 200 MB limit for text."),
                    device.size());
    }
    const QString text = QTextStream(&device).readAll();
    const qsizetype braceIndex = text.indexOf('{');
    if (braceIndex >= 0 && QStringView(text).sliced(braceIndex + 1).trimmed().startsWith('"')) {
        const QStringView json =
            QStringView(text).mid(braceIndex, text.lastIndexOf('}') + 1 - braceIndex);
        return loadMazeFromJsonDocument(
            json.toUtf8(), json.size() == QStringView(text).trimmed().size(), progress);
    }
    if (text.contains(QChar::Null) || text.count(QChar::ReplacementCharacter) * 20 > text.size()) {
        throw Error(translateNoop(
            "core", "Unsupported file format: expected an image or text in UTF-8 or UTF-16."));
    }
    return wrapImportResultInLoadResult(parseTextMaze(text));
}

} // namespace

LoadResult loadMazeFromImage(QImage image, const Progress& progress, bool keepsBitmap) {
    const QRect imageRect = image.rect();
    if (std::optional<ImportResult> bitmapResult = importOnePixelPerTileMaze(image, keepsBitmap)) {
        const Tiling& tiling = bitmapResult->maze.grid().tiling();
        const bool isTileGrid = tiling.columnCount() == imageRect.width();
        const double inset = isTileGrid ? 0 : 0.5;
        QPolygonF corners(QRectF(imageRect).adjusted(inset, inset, -inset, -inset));
        corners.removeLast();
        const ImageGridFrame frame{corners, tiling.columnCount(), tiling.rowCount(), isTileGrid};
        return {RecognitionResult{std::move(*bitmapResult), frame}, image, true};
    }
    checkDecodedImageMemoryLimit(image.size(), 32);
    std::optional<RecognitionResult> recognition = recognizeSquareMazeInImage(image, progress);
    if (!recognition && !imageHasMazeLikeContours(image)) {
        throw Error(translateNoop("core", "The image contains no maze that can be recognized. Try "
                                          "cropping it closer to the maze."));
    }
    return {std::move(recognition), image};
}

LoadResult loadMazeFromBytes(const QByteArray& bytes, const Progress& progress) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return loadMazeFromDevice(buffer, progress);
}

LoadResult loadMazeFromFile(const FilePath& path, const Progress& progress, bool keepsBitmap) {
    return readFileWithPathInErrors(
        path, [&](QIODevice& device) { return loadMazeFromDevice(device, progress, keepsBitmap); });
}

const RecognitionResult& getRecognitionResultOrThrow(const LoadResult& loadResult,
                                                     const FilePath& path) {
    if (!loadResult.recognition) {
        throw makeOpenError(
            path, Error(translateNoop(
                      "core", "The maze is not on a square grid, so it cannot be converted to "
                              "cells. It can be solved on the image, between two points.")));
    }
    return *loadResult.recognition;
}

Maze readMaze(const FilePath& path, const Progress& progress) {
    return getRecognitionResultOrThrow(loadMazeFromFile(path, progress), path).importResult.maze;
}

} // namespace mazewright
