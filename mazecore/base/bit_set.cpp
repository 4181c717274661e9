#include "mazecore/base/bit_set.h"

#include <algorithm>
#include <functional>

namespace mazewright {

void BitSet::setBitsInRange(size_t first, size_t last, uint64_t pattern) {
    while (first < last) {
        const size_t length = std::min(64 - first % 64, last - first);
        words_[first / 64] |= pattern & (~uint64_t{0} >> (64 - length) << (first % 64));
        first += length;
    }
}

size_t BitSet::count() const {
    size_t total = 0;
    for (const uint64_t word : words_) {
        total += std::popcount(word);
    }
    return total;
}

size_t BitSet::findNextSetBit(size_t from, size_t limit) const {
    for (; from < std::min(size_, limit); from = (from / 64 + 1) * 64) {
        if (const uint64_t remainingBits = words_[from / 64] >> (from % 64)) {
            return from + std::countr_zero(remainingBits);
        }
    }
    return size_;
}

size_t BitSet::findPreviousSetBit(size_t limit) const {
    for (; limit > 0; limit = (limit - 1) / 64 * 64) {
        if (const uint64_t remainingBits = words_[(limit - 1) / 64] << (63 - (limit - 1) % 64)) {
            return limit - 1 - std::countl_zero(remainingBits);
        }
    }
    return size_;
}

void BitSet::operator&=(const BitSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and());
}

} // namespace mazewright
