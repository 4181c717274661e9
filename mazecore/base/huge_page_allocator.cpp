#include "mazecore/base/huge_page_allocator.h"

#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace mazewright {

void adviseHugePages([[maybe_unused]] void* block, [[maybe_unused]] size_t byteCount) {
#ifdef __linux__
    constexpr size_t hugePageSize = 2 << 20;
    if (byteCount >= 2 * hugePageSize &&
        std::align(hugePageSize, hugePageSize, block, byteCount) != nullptr) {
        madvise(block, byteCount / hugePageSize * hugePageSize, MADV_HUGEPAGE);
    }
#endif
}

} // namespace mazewright
