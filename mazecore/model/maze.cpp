#include "mazecore/model/maze.h"

#include "mazecore/base/error.h"

namespace mazewright {

Maze::Maze(GridPtr grid, const BitSet& walls, Endpoints endpoints)
    : grid_(std::move(grid)), walls_(walls) {
    setEndpoints(std::move(endpoints));
}

bool Maze::hasStairsUp(CellId cell) const {
    return grid_->getFloorOfCell(cell) + 1 < grid_->floorCount() &&
           !hasWall(grid_->getStairsUpEdgeId(cell));
}

bool Maze::hasStairsDown(CellId cell) const {
    return grid_->getFloorOfCell(cell) > 0 && hasStairsUp(cell - grid_->getCellIdOffsetOfFloor(1));
}

void Maze::setWall(EdgeId edge, bool present) {
    if (!isLocked(edge) && !grid_->isEdgeOnUnusedCrossingSide(edge)) {
        walls_.assign(edge, present);
        walls_.assign(grid_->findEdgeAtOtherEndOfTunnel(edge), present);
    }
}

void Maze::setEdgeLocked(EdgeId edge, bool locked) {
    if (isLocked(edge) == locked) {
        return;
    }
    if (!hasLockedEdges()) {
        locks_ = PagedBits::createZeroed(walls_.size());
    }
    for (const EdgeId affectedEdge : {edge, grid_->findEdgeAtOtherEndOfTunnel(edge)}) {
        if (locks_.test(affectedEdge) != locked) {
            locks_.flip(affectedEdge);
            locked ? ++lockCount_ : --lockCount_;
        }
    }
    if (!hasLockedEdges()) {
        locks_ = {};
    }
}

void Maze::setLockedEdgeMask(const PagedBits& locks) {
    lockCount_ = locks.toBitSet().count();
    locks_ = hasLockedEdges() ? locks : PagedBits();
}

void Maze::setEndpoints(Endpoints endpoints) {
    if (endpoints.exits.empty() || endpoints.exits.size() > maxExitCount) {
        throw Error(translateNoop("core", "A maze must have from 1 to %1 exits, got %2."),
                    maxExitCount, endpoints.exits.size());
    }
    const auto isCell = [this](CellId cell) {
        return cell < grid_->cellIdCount() && grid_->isCell(cell);
    };
    if (!isCell(endpoints.start) || !std::ranges::all_of(endpoints.exits, isCell)) {
        throw Error(translateNoop("core", "The start and every exit must be on a cell."));
    }
    endpoints_ = std::move(endpoints);
    for (const CellId exit : std::exchange(endpoints_.exits, {})) {
        if (!endpoints_.isExit(exit)) {
            endpoints_.exits.push_back(exit);
        }
    }
}

size_t Maze::countUnsharedBytes(const Maze& other) const {
    return sizeof(Maze) + walls_.countUnsharedBytes(other.walls_) +
           locks_.countUnsharedBytes(other.locks_) +
           (grid_ == other.grid_ ? 0 : grid_->estimateMemoryBytes());
}

bool Maze::operator==(const Maze& other) const {
    return endpoints_ == other.endpoints_ && generatorParameters_ == other.generatorParameters_ &&
           *grid_ == *other.grid_ && walls_ == other.walls_ && locks_ == other.locks_;
}

} // namespace mazewright
