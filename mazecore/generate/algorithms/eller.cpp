#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

#include <numeric>

namespace mazewright {

namespace {

/// Connectivity of a row's cells through the previous rows. Each set is a circular list of columns
/// in ascending order. Sets never cross, so adjacent columns are in the same set if and only if one
/// is the other's successor.
class RowConnectivitySets {
public:
    void reset(uint32_t columnCount) {
        for (auto* links : {&next_, &previous_}) {
            links->resize(columnCount + 1);
            std::iota(links->begin(), links->end(), 0);
        }
        dummyColumn_ = columnCount;
    }

    uint32_t getNextColumnInSet(uint32_t column) const { return next_[column]; }
    bool isSingleton(uint32_t column) const { return next_[column] == column; }
    bool isInSameSetAsNextColumn(uint32_t column) const { return next_[column] == column + 1; }
    void setSuccessorColumn(uint32_t column, uint32_t successor) {
        next_[column] = successor;
        previous_[successor] = column;
    }

    // If `condition` is false, these operate on `dummyColumn_`, which is faster than an
    // unpredictable branch.
    void mergeWithNextColumnIf(uint32_t column, bool condition) {
        const uint32_t left = selectBranchless(condition, column, dummyColumn_);
        const uint32_t right = selectBranchless(condition, column + 1, dummyColumn_);
        setSuccessorColumn(previous_[right], next_[left]);
        setSuccessorColumn(left, right);
    }
    void removeFromSetIf(uint32_t column, bool condition) {
        const uint32_t removed = selectBranchless(condition, column, dummyColumn_);
        setSuccessorColumn(previous_[removed], next_[removed]);
        setSuccessorColumn(removed, removed);
    }

private:
    std::vector<uint32_t> next_;
    std::vector<uint32_t> previous_;
    uint32_t dummyColumn_ = 0;
};

template <typename CarverType>
class EllerAlgorithm {
public:
    explicit EllerAlgorithm(CarverType& carver) : carver_(carver) {}

    void carveRow(CellIdRange row, CellIdRange previousRow, CellIdRange nextRow) {
        if (previousRow.size() == 0) {
            sets_.reset(row.size());
        }
        joinCellsInRow(row, nextRow.size() == 0);
        if (nextRow.size() > 0) {
            carveToNextRow(row, nextRow);
        }
        for (CellId cell = row.first; carver_.isTracing() && cell < row.last; ++cell) {
            carver_.setCellState(cell, carver_.isCell(cell) ? CellState::Visited : CellState::None);
        }
    }

private:
    void joinCellsInRow(CellIdRange row, bool isLastRow) {
        for (CellId cell = row.first; carver_.isTracing() && cell < row.last; ++cell) {
            if (carver_.isCell(cell) &&
                carver_.recorder().cellState(cell) == CellState::Unvisited) {
                carver_.setCellState(cell, mapSetIdToColorCellState(usedColorCount_++));
            }
        }
        for (CellId cell = row.first; cell < row.last; ++cell) {
            if (const SideSet nextCellSides = carver_.isCarvableCellWithinRow(cell)
                                                  ? carver_.findSidesToNextCellInRow(cell, row)
                                                  : SideSet()) {
                const bool shouldJoin = isLastRow || carver_.randomlyChooseHorizontal();
                const bool joins = shouldJoin & !sets_.isInSameSetAsNextColumn(cell - row.first);
                sets_.mergeWithNextColumnIf(cell - row.first, joins);
                carver_.openPassageIf(joins, cell,
                                      carver_.getLinkToNextCellInRow(cell, nextCellSides));
                if (carver_.isTracing() && joins) {
                    recolorMergedSetInTrace(cell, row);
                }
                carver_.recordStep(joins ? StepType::JoinSets : StepType::KeepWall, cell);
            }
        }
    }

    /// Connects every set to `nextRow` at least once; otherwise the set would be isolated.
    void carveToNextRow(CellIdRange row, CellIdRange nextRow) {
        const auto findDownwardSides = [&](CellId cell, CellIdRange available) {
            return carver_.isCarvableCellWithinRow(cell)
                       ? carver_.findSidesToNextRow(cell, available)
                       : SideSet();
        };
        for (CellId cell = row.first; !CarverType::isUnchecked && cell < row.last; ++cell) {
            sets_.removeFromSetIf(cell - row.first, !findDownwardSides(cell, nextRow));
        }
        nextRowColumns_.assign(CarverType::isUnchecked ? 0 : row.size(), noColumn);
        CellIdRange available = nextRow;
        for (CellId cell = row.first; cell < row.last; ++cell) {
            const uint32_t column = cell - row.first;
            const SideSet choices = findDownwardSides(cell, available);
            const bool isSingleton = sets_.isSingleton(column);
            const bool goesDown = choices && (!carver_.randomlyChooseHorizontal() | isSingleton);
            sets_.removeFromSetIf(column, !goesDown);
            const Link link =
                choices ? carver_.selectRandomLinkToAdjacentRow(cell, choices, 1) : Link();
            carver_.openPassageIf(goesDown, cell, link);
            if (!CarverType::isUnchecked && goesDown) {
                nextRowColumns_[column] = link.to - nextRow.first;
                available.first = link.to + 1;
                carver_.setCellState(link.to, carver_.isTracing()
                                                  ? carver_.recorder().cellState(cell)
                                                  : CellState::None);
                carver_.recordStep(StepType::CarveDown, link.to);
            }
        }
        // On an unconstrained square grid, the sets already apply to the next row.
        if (!CarverType::isUnchecked) {
            std::swap(sets_, previousRowSets_);
            sets_.reset(nextRow.size());
            for (uint32_t column = 0; column < row.size(); ++column) {
                if (nextRowColumns_[column] != noColumn) {
                    sets_.setSuccessorColumn(
                        nextRowColumns_[column],
                        nextRowColumns_[previousRowSets_.getNextColumnInSet(column)]);
                }
            }
        }
    }

    /// Recolors at most 128 cells of the merged set; recoloring all would be quadratic in row
    /// width.
    void recolorMergedSetInTrace(CellId cell, CellIdRange row) {
        const CellState color = carver_.recorder().cellState(cell);
        uint32_t member = sets_.getNextColumnInSet(cell - row.first);
        for (int remainingCount = 128; remainingCount > 0 && row.first + member != cell;
             --remainingCount, member = sets_.getNextColumnInSet(member)) {
            carver_.setCellState(row.first + member, color);
        }
    }

    static constexpr uint32_t noColumn = UINT32_MAX;

    CarverType& carver_;
    RowConnectivitySets sets_;
    RowConnectivitySets previousRowSets_;
    std::vector<uint32_t> nextRowColumns_;
    uint32_t usedColorCount_ = 0;
};

} // namespace

/// Processes one row at a time: joins random neighbors, then connects each set to the next row.
void carveEller(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& carver) {
        EllerAlgorithm eller(carver);
        carver.forEachRow([&](CellIdRange row, CellIdRange previousRow, CellIdRange nextRow) {
            eller.carveRow(row, previousRow, nextRow);
        });
    });
}

} // namespace mazewright
