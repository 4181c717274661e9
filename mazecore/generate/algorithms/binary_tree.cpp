#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

namespace mazewright {

/// Connects each cell to either the previous row or the next cell. Needs no state.
void carveBinaryTree(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& rootCarver) {
        rootCarver.forEachIndependentRow([](auto& carver, CellIdRange row,
                                            CellIdRange previousRow) {
            for (CellId cell = row.first; cell < row.last; ++cell) {
                if (!carver.isCarvableCellWithinRow(cell)) {
                    continue;
                }
                carver.setCellState(cell, CellState::Visited);
                const SideSet previousRowSides = carver.findSidesToPreviousRow(cell, previousRow);
                const SideSet nextCellSides = carver.findSidesToNextCellInRow(cell, row);
                if (previousRowSides || nextCellSides) {
                    const Link link =
                        previousRowSides && nextCellSides
                            ? selectBranchless(
                                  carver.randomlyChooseHorizontal(),
                                  carver.getLinkToNextCellInRow(cell, nextCellSides),
                                  carver.selectRandomLinkToAdjacentRow(cell, previousRowSides, -1))
                            : carver.selectRandomLink(cell, previousRowSides | nextCellSides);
                    carver.openPassageUnlessCycle(cell, link);
                    carver.recordStep(StepType::Carve, link.to);
                }
            }
        });
    });
}

} // namespace mazewright
