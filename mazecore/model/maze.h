#pragma once

#include "mazecore/base/paged_bits.h"
#include "mazecore/grid/grid.h"
#include "mazecore/model/generator_parameters.h"

namespace mazewright {

struct Endpoints {
    CellId start = noCell;
    std::vector<CellId> exits;

    bool isExit(CellId cell) const { return std::ranges::find(exits, cell) != exits.end(); }
    bool contains(CellId cell) const { return cell == start || isExit(cell); }
    bool operator==(const Endpoints&) const = default;
};

inline constexpr size_t maxExitCount = 1000;

/// A grid with a wall bit on each edge, a start and exits. It is cheap to copy: the undo stack
/// stores whole mazes, and worker threads get copies that need no synchronization. An edge that is
/// adjacent to no cell has no wall.
class Maze {
public:
    /// Stores `walls` unchanged; `moveEndpointsAndBorderOpenings` in edit/endpoints.h also cuts
    /// border openings.
    Maze(GridPtr grid, const BitSet& walls, Endpoints endpoints);

    const Grid& grid() const { return *grid_; }
    const GridPtr& sharedGrid() const { return grid_; }

    const PagedBits& walls() const { return walls_; }
    bool hasWall(EdgeId edge) const { return walls_.test(edge); }
    bool isPassage(Link link) const { return !hasWall(link.edge) && grid_->isCell(link.to); }
    bool hasStairsUp(CellId cell) const;
    bool hasStairsDown(CellId cell) const;
    /// Does nothing if `edge` is locked, so that no edit can change a locked edge.
    void setWall(EdgeId edge, bool present);
    void setWalls(PagedBits walls) { walls_ = std::move(walls); }

    /// A locked edge keeps its state, wall or passage. The array is empty if no edge is locked.
    const PagedBits& lockedEdgeMask() const { return locks_; }
    bool hasLockedEdges() const { return lockCount_ > 0; }
    bool isLocked(EdgeId edge) const { return hasLockedEdges() && locks_.test(edge); }
    void setEdgeLocked(EdgeId edge, bool locked);
    void setLockedEdgeMask(const PagedBits& locks);

    const Endpoints& endpoints() const { return endpoints_; }
    CellId start() const { return endpoints_.start; }
    const std::vector<CellId>& exits() const { return endpoints_.exits; }
    /// Removes duplicate exits. Throws unless there are 1 to `maxExitCount` exits and every
    /// endpoint is a cell.
    void setEndpoints(Endpoints endpoints);

    /// Empty for a maze that was drawn from scratch.
    const std::optional<GeneratorParameters>& generatorParameters() const {
        return generatorParameters_;
    }
    void setGeneratorParameters(std::optional<GeneratorParameters> parameters) {
        generatorParameters_ = std::move(parameters);
    }

    /// The memory, in bytes, that this maze does not share with `other`.
    size_t countUnsharedBytes(const Maze& other) const;
    bool operator==(const Maze& other) const;

private:
    GridPtr grid_;
    PagedBits walls_;
    PagedBits locks_;
    size_t lockCount_ = 0;
    Endpoints endpoints_;
    std::optional<GeneratorParameters> generatorParameters_;
};

} // namespace mazewright
