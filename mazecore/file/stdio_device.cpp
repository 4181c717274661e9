#include "mazecore/file/stdio_device.h"

#include <cerrno>
#include <system_error>

namespace mazewright {
namespace {

/// Keeps the `errno` of its first failure, which QFile loses after a partial write.
class StdioDevice final : public QIODevice {
public:
    explicit StdioDevice(std::FILE* stream) : stream_(stream) { open(WriteOnly | Unbuffered); }

    bool seek(qint64 offset) override {
        return recordErrnoOnFailure(::fseeko(stream_, offset, SEEK_SET) == 0) &&
               QIODevice::seek(offset);
    }
    qint64 size() const override { return size_; }

    void flushOrThrow() {
        if (!recordErrnoOnFailure(std::fflush(stream_) == 0)) {
            throw makeErrorFromErrno(errorNumber_);
        }
    }
    bool hasFailed() const { return errorNumber_ != 0; }

private:
    qint64 readData(char* /*bytes*/, qint64 /*count*/) override { return -1; }
    qint64 writeData(const char* bytes, qint64 count) override {
        size_ = std::max(size_, pos() + count);
        return recordErrnoOnFailure(std::fwrite(bytes, 1, count, stream_) == size_t(count)) ? count
                                                                                            : -1;
    }
    bool recordErrnoOnFailure(bool succeeded) {
        if (!succeeded && !hasFailed()) {
            errorNumber_ = errno;
        }
        return !hasFailed();
    }

    std::FILE* stream_;
    qint64 size_ = 0;
    int errorNumber_ = 0;
};

} // namespace

Error makeErrorFromErrno(int errorNumber) {
    return Error("%1.", std::system_category().message(errorNumber));
}

void writeAndFlushOrThrow(std::FILE* stream, const FileContentWriteFunction& write) {
    StdioDevice device(stream);
    try {
        BufferedWriter out(device);
        write(out);
        out.flush();
    } catch (const Error&) {
        if (!device.hasFailed()) {
            throw;
        }
    }
    device.flushOrThrow();
}

} // namespace mazewright
