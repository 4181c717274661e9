#pragma once

#include "mazecore/book/book.h"

namespace mazewright {

/// Returns `settings` as JSON, with file paths relative to `directory`.
QByteArray serializeBookSettings(const BookSettings& settings, const FilePath& directory);
/// Returns nullopt if `json` is not a book settings file. Throws if it is one but is malformed.
std::optional<BookSettings> parseBookSettings(const QByteArray& json, const FilePath& directory);

std::optional<BookSettings> readBookSettings(const FilePath& path);
void stageBookSettingsInTransaction(class FileTransaction& transaction, const FilePath& path,
                                    const BookSettings& settings);

/// Throws if the import has warnings, because book pages are not reviewed individually.
Maze readMazeRejectingWarnings(const FilePath& path);

} // namespace mazewright
