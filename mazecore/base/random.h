#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace mazewright {

/// SplitMix64 with its own bounded draw and shuffle, since the standard library's differ between
/// platforms and a seed must give the same maze everywhere.
class Random {
public:
    explicit Random(uint64_t seed) : state_(seed) {}

    uint64_t nextUint64() {
        uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// Uniform in [0, bound), by Lemire's multiply and reject.
    uint32_t nextBelow(size_t bound) {
        const auto range = uint32_t(bound);
        uint64_t scaled = (nextUint64() >> 32) * range;
        if (uint32_t(scaled) < range) [[unlikely]] {
            const uint32_t rejectionThreshold = (0 - range) % range;
            while (uint32_t(scaled) < rejectionThreshold) {
                scaled = (nextUint64() >> 32) * range;
            }
        }
        return uint32_t(scaled >> 32);
    }

    /// Returns `count` random bits from a 64-bit buffer, so that one nextUint64() serves many
    /// calls.
    template <int count>
    uint32_t nextBits() {
        static_assert(64 % count == 0);
        if (bufferedBitCount_ < count) [[unlikely]] {
            bitBuffer_ = nextUint64();
            bufferedBitCount_ = 64;
        }
        bufferedBitCount_ -= count;
        return uint32_t(std::exchange(bitBuffer_, bitBuffer_ >> count)) & ((1U << count) - 1);
    }

    bool nextBernoulli(uint32_t numerator, uint32_t denominator) {
        return nextBelow(denominator) < numerator;
    }

    /// An independent generator, so that the number of draws in one phase does not affect another
    /// phase.
    Random createIndependentGenerator() { return Random(nextUint64()); }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (size_t remainingCount = items.size(); remainingCount > 1; --remainingCount) {
            std::swap(items[remainingCount - 1], items[nextBelow(remainingCount)]);
        }
    }

    /// Removes and returns a uniformly chosen item in constant time. Reorders `items`.
    template <typename Items>
    auto popRandomItem(Items& items) {
        const auto item = std::exchange(items[nextBelow(items.size())], items.back());
        items.pop_back();
        return item;
    }

private:
    uint64_t state_;
    uint64_t bitBuffer_ = 0;
    int bufferedBitCount_ = 0;
};

} // namespace mazewright
