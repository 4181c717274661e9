#pragma once

#include "mazecore/file/file_path.h"

namespace mazewright {

/// The file that a document was loaded from or saved to.
struct DocumentFileInfo {
    FilePath path{};       ///< Save path; empty for an imported maze.
    FilePath sourcePath{}; ///< `path`, or the file that the maze was imported from.
    std::string
        fileSignature{}; ///< Size and modification time of `path` at the last read or write.

    /// Reads the current size and modification time of `path`.
    static DocumentFileInfo fromFile(const FilePath& path);
    /// Whether `path` exists and no longer matches `fileSignature`.
    bool isModifiedOnDisk() const;
};

} // namespace mazewright
