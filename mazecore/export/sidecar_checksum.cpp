#include "mazecore/export/sidecar_checksum.h"

#include "mazecore/file/input_file.h"

#include <QCryptographicHash>
#include <QDataStream>

#include <zlib.h>

namespace mazewright {
namespace {

/// The checksum goes before a PNG's IEND chunk.
qsizetype getPngTrailerSizeOrZero(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG") ? 12 : 0;
}

QByteArray makeChecksumPngChunkOrComment(const QByteArray& bytes) {
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
    if (getPngTrailerSizeOrZero(bytes) == 0) {
        return "# Mazewright " + digest + "\n";
    }
    const QByteArray body = QByteArray("tEXtMazewright") + '\0' + digest;
    QByteArray chunk;
    QDataStream stream(&chunk, QIODevice::WriteOnly);
    stream << quint32(body.size() - 4);
    stream.writeRawData(body.data(), int(body.size()));
    stream << quint32(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
    return chunk;
}

} // namespace

QByteArray embedChecksumInSidecarBytes(const QByteArray& bytes) {
    return QByteArray(bytes).insert(bytes.size() - getPngTrailerSizeOrZero(bytes),
                                    makeChecksumPngChunkOrComment(bytes));
}

bool isUnmodifiedSidecar(const FilePath& path, const QByteArray& replacement) {
    constexpr qint64 maxSidecarSize = 100'000'000;
    const QByteArray existing = openInputFile(path)->read(maxSidecarSize);
    const qsizetype recordSize = makeChecksumPngChunkOrComment(existing.left(4)).size();
    const qsizetype offset = existing.size() - getPngTrailerSizeOrZero(existing) - recordSize;
    return existing == replacement ||
           (offset > 12 && embedChecksumInSidecarBytes(
                               QByteArray(existing).remove(offset, recordSize)) == existing);
}

} // namespace mazewright
