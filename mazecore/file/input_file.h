#pragma once

#include "mazecore/base/error.h"
#include "mazecore/file/file_path.h"

#include <memory>

namespace mazewright {

/// Returns a seekable device for `path`, where "-" is standard input. Throws on a system error or
/// if the file is larger than 1.5 GB.
std::unique_ptr<QIODevice> openInputFile(const FilePath& path);

Error makeOpenError(const FilePath& path, const Error& cause);

/// Returns `read(device)`, and adds `path` to the message of any Error.
template <typename Reader>
auto readFileWithPathInErrors(const FilePath& path, Reader read) {
    try {
        return read(*openInputFile(path));
    } catch (const Error& error) {
        throw makeOpenError(path, error);
    }
}

} // namespace mazewright
