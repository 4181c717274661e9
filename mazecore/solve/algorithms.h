#pragma once

#include "mazecore/graph/search_context.h"

namespace mazewright {

CellPath solveByBreadthFirstSearch(const SolveRequest& request);
CellPath solveByBidirectionalSearch(const SolveRequest& request);
CellPath solveByAStar(const SolveRequest& request);
CellPath solveByDepthFirstSearch(const SolveRequest& request);
CellPath solveByLeftHandRule(const SolveRequest& request);
CellPath solveByRightHandRule(const SolveRequest& request);
CellPath solveByTremaux(const SolveRequest& request);
CellPath solveByDeadEndFilling(const SolveRequest& request);
CellPath solveByMicromouseFloodFill(const SolveRequest& request);

} // namespace mazewright
