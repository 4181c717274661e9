#include "mazecore/file/buffered_writer.h"

#include "mazecore/base/error.h"

#include <cmath>

namespace mazewright {

BufferedWriter& BufferedWriter::operator<<(double number) {
    const int64_t thousandths = std::llround(std::abs(number) * 1000);
    *this << (number < 0 && thousandths != 0 ? "-" : "") << thousandths / 1000;
    int64_t remainder = thousandths % 1000;
    *this << (remainder != 0 ? "." : "");
    for (; remainder != 0; remainder = remainder % 100 * 10) {
        *this << remainder / 100;
    }
    return *this;
}

void BufferedWriter::flush() {
    if (device_.write(buffer_.data(), qint64(buffer_.size())) != qint64(buffer_.size())) {
        throw Error("%1.", device_.errorString());
    }
    buffer_.clear();
}

} // namespace mazewright
