#pragma once

#include "mazecore/base/disjoint_sets.h"
#include "mazecore/trace/recorder.h"

#include <numeric>

namespace mazewright {

/// Colors disjoint sets in a trace: on a merge, the smaller set takes the larger set's color.
class DisjointSetColorizer {
public:
    DisjointSetColorizer(Recorder& recorder, size_t cellIdCount)
        : recorder_(recorder), sets_(cellIdCount), next_(cellIdCount) {
        std::iota(next_.begin(), next_.end(), 0);
    }

    void mergeSets(CellId larger, CellId smaller) {
        if (sets_.isSameSet(larger, smaller)) {
            return;
        }
        if (sets_.getSizeOfSetContaining(larger) < sets_.getSizeOfSetContaining(smaller)) {
            std::swap(larger, smaller);
        }
        if (sets_.getSizeOfSetContaining(larger) == 1) {
            recorder_.setCellState(larger, mapSetIdToColorCellState(usedColorCount_++));
        }
        CellId member = smaller;
        do {
            recorder_.setCellState(member, recorder_.cellState(larger));
            member = next_[member];
        } while (member != smaller);
        std::swap(next_[larger], next_[smaller]);
        sets_.unite(larger, smaller);
    }

private:
    Recorder& recorder_;
    DisjointSets sets_;
    std::vector<CellId> next_; ///< Each set is a circular linked list.
    uint32_t usedColorCount_ = 0;
};

} // namespace mazewright
