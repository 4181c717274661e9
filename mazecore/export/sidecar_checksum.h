#pragma once

#include "mazecore/file/file_path.h"

namespace mazewright {

/// Returns `bytes` with their checksum: in a text chunk for a PNG, otherwise in a final "#"
/// comment.
QByteArray embedChecksumInSidecarBytes(const QByteArray& bytes);

/// Whether the file at `path` matches its own checksum, or is equal to `replacement`.
bool isUnmodifiedSidecar(const FilePath& path, const QByteArray& replacement);

} // namespace mazewright
