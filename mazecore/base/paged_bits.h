#pragma once

#include "mazecore/base/bit_set.h"

#include <array>
#include <memory>
#include <optional>

namespace mazewright {

/// A bit array in copy-on-write pages: a copy shares all pages, and a write duplicates only the
/// affected page.
class PagedBits {
public:
    PagedBits() = default;
    explicit PagedBits(const BitSet& bits);

    /// All pages share one zero-filled allocation until they are written.
    static PagedBits createZeroed(size_t size);

    size_t size() const { return size_; }
    bool test(size_t bit) const { return ((read64BitWord(bit / 64) >> (bit % 64)) & 1) != 0; }
    void flip(size_t bit);
    void assign(size_t bit, bool value) {
        if (test(bit) != value) {
            flip(bit);
        }
    }

    /// The 64 bits starting at index `first`; bits past the end are zero.
    uint64_t read64BitsAt(size_t first) const {
        const size_t shift = first % 64;
        return read64BitWord(first / 64) >> shift | read64BitWord(first / 64 + 1)
                                                        << 1 << (63 - shift);
    }

    BitSet toBitSet() const;
    /// Returns `~*this | other`. All-zero pages of this array take a fast path.
    PagedBits computeBitwiseNotThisOrOther(const PagedBits& other) const;
    /// Indices of the bits that differ from `other`, which must have the same size; nullopt if
    /// there are more than `maxCount`.
    std::optional<std::vector<uint32_t>> findDifferingBitIndices(const PagedBits& other,
                                                                 size_t maxCount) const;
    /// The memory, in bytes, that this object does not share with `other`.
    size_t countUnsharedBytes(const PagedBits& other) const;
    bool operator==(const PagedBits& other) const;

private:
    static constexpr size_t wordsPerPage = 512;
    using Page = std::array<uint64_t, wordsPerPage>;

    uint64_t read64BitWord(size_t index) const {
        return (*pages_[index / wordsPerPage])[index % wordsPerPage];
    }

    std::vector<std::shared_ptr<Page>> pages_;
    size_t size_ = 0;
};

} // namespace mazewright
