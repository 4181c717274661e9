#pragma once

#include "mazecore/base/progress.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

namespace mazewright {

/// Requests transparent huge pages for `block`. Does nothing on systems other than Linux.
void adviseHugePages(void* block, size_t byteCount);

/// Allocates with MADV_HUGEPAGE. With normal pages, random access to many megabytes is dominated by
/// page faults and TLB misses.
template <typename Item>
struct HugePageAllocator : std::allocator<Item> {
    HugePageAllocator() = default;
    template <typename Other>
    explicit HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

    Item* allocate(size_t count) {
        Item* items = std::allocator<Item>::allocate(count);
        adviseHugePages(items, count * sizeof(Item));
        return items;
    }
};

template <typename Item>
using HugePageVector = std::vector<Item, HugePageAllocator<Item>>;

/// Fills in chunks and checks `progress` between them, because the page faults for hundreds of
/// megabytes would otherwise delay cancellation.
template <typename Item>
HugePageVector<Item> makeFilledVector(size_t size, Item value, const Progress& progress) {
    constexpr size_t chunkSize = 1 << 21;
    HugePageVector<Item> items;
    items.reserve(size);
    for (; size - items.size() > chunkSize; progress.report(0)) {
        items.resize(items.size() + chunkSize, value);
    }
    items.resize(size, value);
    return items;
}

/// Prefetches `address` into the CPU cache.
inline void prefetchAddress([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace mazewright
