#pragma once

#include "mazecore/file/file_path.h"
#include "mazecore/import/image/recognize.h"

namespace mazewright {

/// The result of loading a file or clipboard data.
struct LoadResult {
    /// Empty for an image of a maze that is not on a square grid.
    std::optional<RecognitionResult> recognition{};
    /// Null unless the source is an image. A bitmap is retained only with `keepsBitmap`.
    QImage image{};
    bool isBitmap = false; ///< One pixel per tile: the import is exact and needs no review.
};

/// Detects the format from the content. Throws `Error` if it contains no maze.
LoadResult loadMazeFromFile(const FilePath& path, const Progress& progress = {},
                            bool keepsBitmap = false);
LoadResult loadMazeFromBytes(const QByteArray& bytes, const Progress& progress = {});
LoadResult loadMazeFromImage(QImage image, const Progress& progress = {}, bool keepsBitmap = false);
/// Throws `Error` naming `path` if `loadResult.recognition` is empty.
const RecognitionResult& getRecognitionResultOrThrow(const LoadResult& loadResult,
                                                     const FilePath& path);
Maze readMaze(const FilePath& path, const Progress& progress = {});

} // namespace mazewright
