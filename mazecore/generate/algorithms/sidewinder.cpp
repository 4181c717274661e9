#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/algorithms/carver.h"

namespace mazewright {

/// Carves runs along each row and connects each run to the previous row at one random cell.
void carveSidewinder(GenerationContext& context) {
    runAlgorithmWithPassageCarver(context, [](auto& rootCarver) {
        rootCarver.forEachIndependentRow([](auto& carver, CellIdRange row,
                                            CellIdRange previousRow) {
            CellId runStart = row.first;
            // Reservoir sampling selects the cell that connects the run to the previous row.
            CellId linkCell = noCell;
            uint32_t candidateCount = 0;
            for (CellId cell = row.first; cell < row.last; ++cell) {
                if (!carver.isCarvableCellWithinRow(cell)) {
                    runStart = cell + 1;
                    continue;
                }
                carver.setCellState(cell, CellState::Walk);
                if (carver.findSidesToPreviousRow(cell, previousRow)) {
                    linkCell = selectBranchless(carver.random().nextBelow(++candidateCount) == 0,
                                                cell, linkCell);
                }
                const SideSet nextCellSides = carver.findSidesToNextCellInRow(cell, row);
                const bool extendsRun =
                    nextCellSides && (candidateCount == 0 || carver.randomlyChooseHorizontal());
                if (nextCellSides || candidateCount > 0) {
                    const Link link = selectBranchless(
                        extendsRun, carver.getLinkToNextCellInRow(cell, nextCellSides),
                        candidateCount > 0
                            ? carver.selectRandomLinkToAdjacentRow(
                                  linkCell, carver.findSidesToPreviousRow(linkCell, previousRow),
                                  -1)
                            : Link());
                    carver.openPassageUnlessCycle(selectBranchless(extendsRun, cell, linkCell),
                                                  link);
                    for (; carver.isTracing() && !extendsRun && runStart <= cell; ++runStart) {
                        carver.setCellState(runStart, CellState::Visited);
                    }
                    carver.recordStep(extendsRun ? StepType::Carve : StepType::CloseRun,
                                      extendsRun ? link.to : linkCell);
                }
                candidateCount *= uint32_t(extendsRun);
            }
        });
    });
}

} // namespace mazewright
