#pragma once

#include <QIODevice>
#include <QImage>

namespace mazewright {

/// Detects the format from the content of `device`, not from the file name.
bool hasRecognizedImageHeader(QIODevice& device);
/// Applies the EXIF orientation. Throws `Error` if the data is corrupt or the size in its header
/// fails `checkDecodedImageMemoryLimit`.
QImage decodeImage(QIODevice& device);
/// Raises Qt's process-wide allocation limit to cover every size that
/// `checkDecodedImageMemoryLimit` accepts. Call it only from `main`.
void raiseQtImageAllocationLimit();

/// Throws `Error` if an image of `size` at `bitsPerPixel` needs more than 1 GiB.
void checkDecodedImageMemoryLimit(QSize size, int bitsPerPixel);

} // namespace mazewright
