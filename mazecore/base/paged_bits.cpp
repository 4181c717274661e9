#include "mazecore/base/paged_bits.h"

#include <algorithm>

namespace mazewright {

PagedBits::PagedBits(const BitSet& bits) : size_(bits.size()) {
    const auto words = bits.words();
    // "<=" adds a padding word at the end, so that read64BitsAt() needs no bounds check.
    for (size_t first = 0; first <= words.size(); first += wordsPerPage) {
        const auto pageWords = words.subspan(first, std::min(wordsPerPage, words.size() - first));
        std::ranges::copy(pageWords, pages_.emplace_back(std::make_shared<Page>())->begin());
    }
}

PagedBits PagedBits::createZeroed(size_t size) {
    PagedBits bits;
    bits.size_ = size;
    bits.pages_.assign((size + 63) / 64 / wordsPerPage + 1, std::make_shared<Page>());
    return bits;
}

void PagedBits::flip(size_t bit) {
    auto& page = pages_[bit / 64 / wordsPerPage];
    // Reads use_count() from a temporary copy: its reference-count decrement orders this write
    // after another thread's last read.
    if (std::shared_ptr<Page>(page).use_count() > 2) {
        page = std::make_shared<Page>(*page);
    }
    (*page)[bit / 64 % wordsPerPage] ^= uint64_t{1} << (bit % 64);
}

PagedBits PagedBits::computeBitwiseNotThisOrOther(const PagedBits& other) const {
    PagedBits result = *this;
    const auto allOnesPage = std::make_shared<Page>();
    allOnesPage->fill(~uint64_t{0});
    for (size_t index = 0; index < pages_.size(); ++index) {
        auto& page = result.pages_[index];
        if (*page == Page{}) {
            page = allOnesPage;
        } else {
            page = std::make_shared<Page>();
            std::ranges::transform(
                *pages_[index], *other.pages_[index], page->begin(),
                [](uint64_t thisWord, uint64_t otherWord) { return ~thisWord | otherWord; });
        }
    }
    return result;
}

BitSet PagedBits::toBitSet() const {
    BitSet bits(size_);
    size_t index = 0;
    for (uint64_t& target : bits.words()) {
        target = read64BitWord(index++);
    }
    return bits;
}

std::optional<std::vector<uint32_t>> PagedBits::findDifferingBitIndices(const PagedBits& other,
                                                                        size_t maxCount) const {
    std::vector<uint32_t> indices;
    for (size_t page = 0; page < pages_.size(); ++page) {
        if (pages_[page] == other.pages_[page]) {
            continue;
        }
        for (size_t index = page * wordsPerPage; index < (page + 1) * wordsPerPage; ++index) {
            for (uint64_t differingBits = read64BitWord(index) ^ other.read64BitWord(index);
                 differingBits != 0; differingBits &= differingBits - 1) {
                indices.push_back(uint32_t(index * 64 + std::countr_zero(differingBits)));
            }
            if (indices.size() > maxCount) {
                return std::nullopt;
            }
        }
    }
    return indices;
}

size_t PagedBits::countUnsharedBytes(const PagedBits& other) const {
    size_t bytes = pages_.size() * sizeof(std::shared_ptr<Page>);
    for (size_t page = 0; page < pages_.size(); ++page) {
        if (page >= other.pages_.size() || pages_[page] != other.pages_[page]) {
            bytes += sizeof(Page);
        }
    }
    return bytes;
}

bool PagedBits::operator==(const PagedBits& other) const {
    return size_ == other.size_ && findDifferingBitIndices(other, 0).has_value();
}

} // namespace mazewright
