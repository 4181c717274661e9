#include "mazecore/file/input_file.h"

#include "mazecore/file/stdio_device.h"
#include "mazecore/i18n/translate.h"

#include <QBuffer>

#include <array>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mazewright {
namespace {

void checkMaxInputFileSize(qint64 byteCount) {
    if (byteCount > 1'500'000'000) {
        throw Error(translateNoop("core", "The file is over the limit of 1.5 GB."));
    }
}

QByteArray readDescriptorToEnd(int descriptor) {
    QByteArray bytes;
    std::array<char, 1 << 16> block{};
    while (const ssize_t count = ::read(descriptor, block.data(), block.size())) {
        if (count < 0) {
            throw makeErrorFromErrno(errno);
        }
        checkMaxInputFileSize(bytes.size() + count);
        bytes.append(block.data(), count);
    }
    return bytes;
}

std::unique_ptr<QIODevice> openReadOnlyMemoryBuffer(const QByteArray& bytes) {
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

} // namespace

std::unique_ptr<QIODevice> openInputFile(const FilePath& path) {
    if (path.isStandardStream()) {
        // Cached, since a caller may try one parser after another.
        static const QByteArray standardInput = readDescriptorToEnd(STDIN_FILENO);
        return openReadOnlyMemoryBuffer(standardInput);
    }
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    auto file = std::make_unique<QFile>();
    struct stat status{};
    if (descriptor < 0 || !file->open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle) ||
        ::fstat(descriptor, &status) != 0) {
        throw makeErrorFromErrno(errno);
    }
    if (!S_ISREG(status.st_mode)) {
        return openReadOnlyMemoryBuffer(readDescriptorToEnd(descriptor));
    }
    checkMaxInputFileSize(status.st_size);
    return file;
}

Error makeOpenError(const FilePath& path, const Error& cause) {
    return Error(translateNoop("core", "Cannot open “%1”: %2"), path.toQString(),
                 translateMessage(cause));
}

} // namespace mazewright
