#pragma once

#include "mazecore/grid/cell.h"

#include <algorithm>
#include <concepts>

namespace mazewright {

/// The adjacency interface that algorithms use. Every cell has `degree()` links in clockwise order,
/// stairs last; a link may lead to a grid position that is not a cell.
template <typename Graph>
concept MazeGraph = requires(const Graph graph, CellId cell, int side) {
    { graph.degree() } -> std::same_as<int>;
    { graph.link(cell, side) } -> std::same_as<Link>;
};

/// A single floor of squares without crossings; neighbors are computed arithmetically.
class SquareGridGraph {
public:
    enum Side { North, East, South, West };

    explicit SquareGridGraph(int columnCount)
        : cellOffsets_{0 - CellId(columnCount + 2), 1, CellId(columnCount + 2), 0 - CellId(1)},
          edgeOffsets_{getNorthEdgeId(0), getWestEdgeId(1), getNorthEdgeId(columnCount + 2),
                       getWestEdgeId(0)} {}

    static constexpr int degree() { return 4; }
    Link link(CellId cell, int side) const {
        return {cell + cellOffsets_[side], 2 * cell + edgeOffsets_[side]};
    }

    static constexpr EdgeId getWestEdgeId(CellId cell) { return 2 * cell; }
    static constexpr EdgeId getNorthEdgeId(CellId cell) { return 2 * cell + 1; }
    static constexpr EdgeId getEdgeIdBetweenCells(CellId first, CellId second) {
        const CellId higherCell = std::max(first, second);
        return getWestEdgeId(higherCell) + uint32_t(higherCell - std::min(first, second) != 1);
    }
    /// Selects the west edges in a 64-bit word of wall bits whose bit 0 is a west edge.
    static constexpr uint64_t westEdgeMask = 0x5555555555555555;

private:
    std::array<CellId, 4> cellOffsets_;
    std::array<EdgeId, 4> edgeOffsets_;
};

/// Adjacency for any grid, read from a link table that the `Grid` owns.
class LinkTableGraph {
public:
    LinkTableGraph(const Link* links, int degree) : links_(links), degree_(degree) {}

    int degree() const { return degree_; }
    Link link(CellId cell, int side) const { return links_[size_t(cell) * degree_ + side]; }

private:
    const Link* links_;
    int degree_;
};

} // namespace mazewright
