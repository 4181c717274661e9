#pragma once

#include "mazecore/base/huge_page_allocator.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace mazewright {

/// A fixed-size, contiguous bit array.
class BitSet {
public:
    BitSet() = default;
    explicit BitSet(size_t size) : words_((size + 63) / 64), size_(size) {}

    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool test(size_t bit) const { return ((words_[bit / 64] >> (bit % 64)) & 1) != 0; }
    void set(size_t bit) { words_[bit / 64] |= uint64_t{1} << (bit % 64); }
    void reset(size_t bit) { words_[bit / 64] &= ~(uint64_t{1} << (bit % 64)); }
    void assign(size_t bit, bool value) { value ? set(bit) : reset(bit); }

    /// Sets the bits of [first, last) that are set in `pattern`, repeated every 64 bits.
    void setBitsInRange(size_t first, size_t last, uint64_t pattern = ~uint64_t{0});
    /// `other` must have the same size.
    void operator&=(const BitSet& other);
    size_t count() const;
    /// Index of the first set bit at or after `from`, or size() if there is none. The search may
    /// stop once it is past `limit`.
    size_t findNextSetBit(size_t from, size_t limit = SIZE_MAX) const;
    /// Index of the last set bit before `limit`, or size() if there is none.
    size_t findPreviousSetBit(size_t limit) const;

    template <typename Visitor>
    void forEachSetBit(Visitor visit) const {
        for (size_t index = 0; index < words_.size(); ++index) {
            for (uint64_t word = words_[index]; word != 0; word &= word - 1) {
                visit(uint32_t(index * 64 + std::countr_zero(word)));
            }
        }
    }

    std::span<uint64_t> words() { return words_; }
    std::span<const uint64_t> words() const { return words_; }
    bool operator==(const BitSet&) const = default;

private:
    HugePageVector<uint64_t> words_;
    size_t size_ = 0;
};

} // namespace mazewright
