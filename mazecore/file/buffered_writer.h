#pragma once

#include <QIODevice>
#include <QtEndian>

#include <array>
#include <bit>
#include <charconv>
#include <string>
#include <string_view>

namespace mazewright {

/// Buffers writes to a QIODevice. Throws `Error` as soon as a device write fails.
class BufferedWriter {
public:
    explicit BufferedWriter(QIODevice& device) : device_(device) {
        buffer_.reserve(2 * flushThreshold);
    }

    BufferedWriter& operator<<(std::string_view bytes) {
        buffer_ += bytes;
        if (buffer_.size() >= flushThreshold) {
            flush();
        }
        return *this;
    }
    template <std::integral Number>
    BufferedWriter& operator<<(Number number) {
        std::array<char, 24> digits{};
        const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
        return *this << std::string_view(digits.data(), end);
    }
    /// Writes `number` with at most three decimals and no trailing zeros.
    BufferedWriter& operator<<(double number);
    BufferedWriter& operator<<(char) = delete;

    /// Each element of `numbers` must be 4 bytes wide.
    template <typename Numbers>
    void writeLittleEndian32BitValues(const Numbers& numbers) {
        for (const auto number : numbers) {
            const auto bytes =
                std::bit_cast<std::array<char, 4>>(qToLittleEndian(std::bit_cast<quint32>(number)));
            buffer_.append(bytes.data(), bytes.size());
            if (buffer_.size() >= flushThreshold) {
                flush();
            }
        }
    }

    void flush();
    /// Flushes and returns the device, for libraries that write to it directly.
    QIODevice& device() {
        flush();
        return device_;
    }

private:
    static constexpr size_t flushThreshold = 1 << 16;
    QIODevice& device_;
    std::string buffer_;
};

} // namespace mazewright
