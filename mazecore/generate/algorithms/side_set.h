#pragma once

#include "mazecore/grid/cell.h"

namespace mazewright {

/// A set of a cell's link indices, stored as a bit mask.
class SideSet {
public:
    SideSet() = default;
    explicit SideSet(uint32_t bits) : bits_(bits) {}

    explicit operator bool() const { return bits_ != 0; }
    SideSet operator|(SideSet other) const { return SideSet(bits_ | other.bits_); }
    SideSet copyWithoutSide(int side) const { return SideSet(bits_ & ~(1U << side)); }
    int size() const { return table[bits_].size; }
    int operator[](uint32_t index) const { return table[bits_].sides[index]; }
    const uint8_t* begin() const { return table[bits_].sides.data(); }
    const uint8_t* end() const { return begin() + size(); }

private:
    struct alignas(16) SideIndexLookupEntry {
        uint8_t size;
        std::array<uint8_t, maxLinkCount> sides;
    };

    /// A lookup table avoids an unpredictable branch in the inner loops.
    static constexpr auto table = [] {
        std::array<SideIndexLookupEntry, 1 << maxLinkCount> sets{};
        for (uint32_t bits = 0; bits < sets.size(); ++bits) {
            for (uint8_t side = 0; side < maxLinkCount; ++side) {
                if (((bits >> side) & 1) != 0) {
                    sets[bits].sides[sets[bits].size++] = side;
                }
            }
        }
        return sets;
    }();

    uint32_t bits_ = 0;
};

} // namespace mazewright
