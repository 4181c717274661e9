#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

namespace mazewright {

namespace {

/// A range of columns and rows; `right` and `bottom` are exclusive.
struct CellRect {
    int left;
    int top;
    int right;
    int bottom;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool isDivisible() const { return width() > 1 && height() > 1; }
};

/// Operates on columns and rows, so it supports every tiling. Where a mask or the tiling
/// disconnects a rectangle, `openWallsBetweenComponents` adds the missing passages.
template <typename CarverType>
class RecursiveDivision {
public:
    RecursiveDivision(CarverType& carver, int floor)
        : carver_(carver), columnCount_(carver.grid().tiling().columnCount()) {
        for (int row = 0; row < carver.grid().tiling().rowCount(); ++row) {
            const CellIdRange span = carver.grid().rowCellIdRange(row, floor);
            rows_.push_back({span.first, int(columnCount_ / span.size())});
        }
    }

    /// Splits the floor into partitions of at most 65,536 cells, then subdivides each
    /// independently.
    void divideFloor() {
        std::vector<CellRect> partitions;
        subdivideRect(carver_, {0, 0, columnCount_, int(rows_.size())}, [&](const CellRect& rect) {
            const bool isPartition = int64_t{rect.width()} * rect.height() <= 1 << 16;
            if (isPartition) {
                partitions.push_back(rect);
            }
            return isPartition;
        });
        carver_.processPartitionsInParallel(
            partitions.size(), [&](CarverType& carver, size_t partition) {
                subdivideRect(carver, partitions[partition], [&](const CellRect& rect) {
                    const bool isCorridor = rect.width() == 1 || rect.height() == 1;
                    if (isCorridor) {
                        openInnerWallsOfCorridor(carver, rect);
                    }
                    return isCorridor;
                });
            });
    }

private:
    template <typename LeafHandler>
    void subdivideRect(CarverType& carver, CellRect initialRect, LeafHandler tryHandleLeaf) {
        std::vector<CellRect> pending{initialRect};
        while (!pending.empty()) {
            CellRect first = pending.back();
            pending.pop_back();
            while (!tryHandleLeaf(first)) {
                CellRect second = first;
                const bool betweenRows = shouldSplitBetweenRows(carver, first);
                const auto splitOffset =
                    int(1 + carver.random().nextBelow(
                                selectBranchless(betweenRows, first.height(), first.width()) - 1));
                second.top += splitOffset * int(betweenRows);
                second.left += splitOffset * int(!betweenRows);
                first.bottom = int(selectBranchless(betweenRows, second.top, first.bottom));
                first.right = int(selectBranchless(betweenRows, first.right, second.left));
                const CellId openingCell = openRandomWallOnSplitLine(carver, second, betweenRows);
                if (carver.isTracing()) {
                    recordSplitInTrace(first, second, openingCell);
                }
                carver.tickProgress();
                pending.push_back(second);
            }
        }
    }

    /// Opens all inner edges of `rect`, which is one cell wide or high.
    void openInnerWallsOfCorridor(CarverType& carver, const CellRect& rect) {
        const bool isVertical = rect.width() == 1;
        for (int offset = 1; offset < rect.width() + rect.height() - 1; ++offset) {
            openTopOrLeftWallAt(carver, rect.left + offset * int(!isVertical),
                                rect.top + offset * int(isVertical), isVertical);
        }
        if (carver.isTracing()) {
            forEachCell(rect, [&](CellId cell) { carver.setCellState(cell, CellState::Visited); });
        }
    }

    struct RowFirstCellAndColumnsPerCell {
        CellId first;
        int columnsPerCell; ///< Above 1 on the inner rings of a polar grid.
    };

    /// The cell that begins at a column, if any.
    CellId findCellAt(int column, int row) const {
        const auto [first, span] = rows_[row];
        if (span > 1 && column % span != 0) {
            return noCell;
        }
        const CellId cell = first + (span > 1 ? column / span : column);
        return carver_.isCell(cell) ? cell : noCell;
    }

    bool shouldSplitBetweenRows(CarverType& carver, const CellRect& rect) {
        const uint64_t weightedHeight =
            uint64_t{carver.horizontalPassageWeight()} * rect.height() *
            (CarverType::isUnchecked ? 1 : rows_[rect.bottom - 1].columnsPerCell);
        const uint64_t weightedWidth =
            uint64_t{carver.totalWeight - carver.horizontalPassageWeight()} * rect.width();
        // A random bit breaks ties.
        const bool isTaller =
            weightedHeight + carver.random().template nextBits<1>() > weightedWidth;
        const bool isVertical = rect.width() == 1;
        const bool hasRows = rect.height() > 1;
        return isVertical | (hasRows & isTaller);
    }

    /// Opens the top side (if `betweenRows`) or left side of the cell at `column`, `row`. Returns
    /// the cell, or `noCell` if that side cannot be opened.
    CellId openTopOrLeftWallAt(CarverType& carver, int column, int row, bool betweenRows) {
        if constexpr (CarverType::isUnchecked) {
            const CellId cell = rows_[row].first + column;
            carver.openPassageUnlessCycle(
                cell, selectBranchless(betweenRows, carver.link(cell, SquareGridGraph::North),
                                       carver.link(cell, SquareGridGraph::West)));
            return cell;
        }
        const CellId cell = findCellAt(column, row);
        const CellId neighbor =
            betweenRows ? rows_[row - 1].first + column / rows_[row - 1].columnsPerCell : cell - 1;
        const SideSet sharedSides =
            cell == noCell
                ? SideSet()
                : carver.findSidesWithNeighborIn(cell, CellIdRange{neighbor, neighbor + 1});
        if (sharedSides) {
            carver.openPassageUnlessCycle(cell, carver.link(cell, sharedSides[0]));
        }
        return sharedSides ? cell : noCell;
    }

    /// Opens one random wall of the split line, which is the top or left side of `second`.
    CellId openRandomWallOnSplitLine(CarverType& carver, const CellRect& second, bool betweenRows) {
        const auto length = int(selectBranchless(betweenRows, second.width(), second.height()));
        int offset = int(carver.random().nextBelow(length));
        for (int attempt = 0; attempt < length;
             ++attempt, offset = offset + 1 == length ? 0 : offset + 1) {
            const CellId cell =
                openTopOrLeftWallAt(carver, second.left + offset * int(betweenRows),
                                    second.top + offset * int(!betweenRows), betweenRows);
            if (CarverType::isUnchecked || cell != noCell) {
                return cell;
            }
        }
        return noCell;
    }

    template <typename Visitor>
    void forEachCell(const CellRect& rect, Visitor visit) {
        for (int row = rect.top; row < rect.bottom; ++row) {
            for (int column = rect.left; column < rect.right; ++column) {
                if (const CellId cell = findCellAt(column, row); cell != noCell) {
                    visit(cell);
                }
            }
        }
    }

    /// The trace starts without inner walls; this adds the walls of one split.
    void recordSplitInTrace(const CellRect& first, const CellRect& second, CellId openingCell) {
        Recorder& recorder = carver_.recorder();
        forEachCell(second,
                    [&](CellId cell) { recorder.setCellState(cell, CellState::SecondRegion); });
        forEachCell(first, [&](CellId cell) {
            recorder.setCellState(cell, CellState::Region);
            for (const int side : carver_.findSidesWhereNeighborMatches(cell, [&](CellId to) {
                     return recorder.cellState(to) == CellState::SecondRegion;
                 })) {
                const Link link = carver_.link(cell, side);
                recorder.setWall(link.edge, carver_.hasWall(link));
            }
        });
        if (openingCell != noCell) {
            carver_.recordStep(StepType::Divide, openingCell);
        }
        for (const CellRect& half : {first, second}) {
            const CellState state = half.isDivisible() ? CellState::Unvisited : CellState::Visited;
            forEachCell(half, [&](CellId cell) { recorder.setCellState(cell, state); });
        }
    }

    CarverType& carver_;
    int columnCount_;
    std::vector<RowFirstCellAndColumnsPerCell> rows_;
};

/// Records all inner walls if `visible`; otherwise clears the carvable ones from the trace.
template <typename CarverType>
void setInnerWallsVisibleInTrace(CarverType& carver, bool visible) {
    carver.carvableCellMask().forEachSetBit([&](CellId cell) {
        for (const int side : carver.findCarvableSides(cell)) {
            const Link link = carver.link(cell, side);
            carver.recorder().setWall(link.edge, visible && carver.hasWall(link));
        }
    });
}

} // namespace

/// Splits the grid with a wall that has one opening, then recurses into each half.
void carveRecursiveDivision(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& carver) {
        if (carver.isTracing()) {
            setInnerWallsVisibleInTrace(carver, false);
            carver.recorder().discardStepsAndKeepState();
        }
        for (int floor = 0; floor < carver.grid().floorCount(); ++floor) {
            RecursiveDivision(carver, floor).divideFloor();
        }
        if (carver.isTracing()) {
            setInnerWallsVisibleInTrace(carver, true);
        }
    });
}

} // namespace mazewright
