#pragma once

#include "mazecore/base/disjoint_sets.h"
#include "mazecore/base/random.h"
#include "mazecore/trace/recorder.h"

namespace mazewright {

/// Cells that can reach each other without crossing an excluded edge.
struct ConnectedRegionRootAndSize {
    CellId root;
    uint32_t cellCount;
};

struct DirectedEdge {
    CellId from;
    Link link;
};

/// Restrictions that `PassageCarver` enforces transparently for every algorithm.
struct CarvingEdgeConstraints {
    BitSet excludedEdges; ///< Edges that must not change; empty if there are none.
    std::vector<DirectedEdge> fixedPassages; ///< Passages that are open before carving begins.

    void excludeEdgeFromCarving(const Grid& grid, EdgeId edge) {
        if (excludedEdges.empty()) {
            excludedEdges = BitSet(grid.edgeCount());
        }
        excludedEdges.set(edge);
    }
    bool isEdgeExcluded(EdgeId edge) const {
        return !excludedEdges.empty() && excludedEdges.test(edge);
    }

    /// Disjoint sets of the cells connected by `fixedPassages`.
    DisjointSets createDisjointSetsOfFixedPassages(const Grid& grid,
                                                   const Progress& progress = {}) const {
        DisjointSets sets(grid.cellIdCount(), progress);
        for (const DirectedEdge& passage : fixedPassages) {
            sets.unite(passage.from, passage.link.to);
        }
        return sets;
    }
};

/// Mutable state shared by the stages of one generator run.
struct GenerationContext {
    const Grid& grid;
    const GeneratorParameters& parameters;
    Endpoints endpoints;
    CarvingEdgeConstraints constraints;
    BitSet walls;
    Random random;
    Recorder* recorder = nullptr;
    Progress progress{};
    std::vector<CellId> drawnRoute{}; ///< Braiding must leave it the only route.
    BitSet carvableCells{};           ///< Cells with a non-excluded edge; empty means all cells.
    std::vector<ConnectedRegionRootAndSize> regions{};
    /// Set if the algorithm alone could create a cycle or leave components disconnected.
    std::optional<DisjointSets> cycleGuard{};

    /// True for a flat square grid with no mask, excluded edges, cycle guard or bias.
    bool isUnconstrainedSquareGrid() const {
        return grid.isPlanarSquareGrid() && grid.mask().empty() &&
               constraints.excludedEdges.empty() && !cycleGuard && parameters.bias == 0;
    }
    /// The cells that algorithms work on.
    const BitSet& carvableCellMask() const {
        return carvableCells.empty() ? grid.cells() : carvableCells;
    }
};

} // namespace mazewright
