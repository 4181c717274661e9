#pragma once

#include "mazecore/base/huge_page_allocator.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace mazewright {

/// Union-find with union by size and path halving.
class DisjointSets {
public:
    explicit DisjointSets(size_t size, const Progress& progress = {})
        : parent_(makeFilledVector(size, -1, progress)) {}

    void reset(size_t size) { parent_.assign(size, -1); }

    uint32_t find(uint32_t item) {
        while (parent_[item] >= 0) {
            const int32_t parent = parent_[item];
            if (parent_[parent] >= 0) {
                parent_[item] = parent_[parent];
            }
            item = parent_[item];
        }
        return item;
    }

    /// Merges the sets of `a` and `b`. Returns false if they were already in the same set.
    bool unite(uint32_t a, uint32_t b) {
        a = find(a);
        b = find(b);
        if (a == b) {
            return false;
        }
        if (parent_[a] > parent_[b]) {
            std::swap(a, b);
        }
        parent_[a] += parent_[b];
        parent_[b] = int32_t(a);
        return true;
    }

    bool isSameSet(uint32_t a, uint32_t b) { return find(a) == find(b); }
    uint32_t getSizeOfSetContaining(uint32_t item) { return -parent_[find(item)]; }

    /// Prefetches the entry of `item` into the CPU cache.
    void prefetchEntry(uint32_t item) const { prefetchAddress(&parent_[item]); }
    void prefetchEntryOfParent(uint32_t item) const { prefetchEntry(std::max(parent_[item], 0)); }

private:
    HugePageVector<int32_t> parent_; ///< A root stores the negated size of its set.
};

} // namespace mazewright
