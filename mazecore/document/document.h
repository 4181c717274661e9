#pragma once

#include "mazecore/document/document_content.h"

#include <QByteArray>

namespace mazewright {

inline constexpr int documentVersion = 2;

/// Throws an `Error` that describes the problem if `json` is incomplete or inconsistent.
DocumentContent parseNativeJsonDocument(const QByteArray& json, const Progress& progress = {});

/// The number of hexadecimal digits per cell in a row of "walls" or "locks".
inline int computeHexDigitsPerCell(const Tiling& tiling) {
    return (tiling.maxSideCount() + 3) / 4;
}

/// Calls `visit(side, link)` for a cell's sides, in the order of the document's bits.
class DocumentOrderSideEnumerator {
public:
    explicit DocumentOrderSideEnumerator(const Grid& grid)
        : grid_(grid), squareGraph_(grid.tiling().columnCount()),
          isSquare_(grid.isPlanarSquareGrid()) {}

    template <typename Visitor>
    void operator()(CellId cell, Visitor visit) const {
        if (isSquare_) {
            for (int side = 0; side < SquareGridGraph::degree(); ++side) {
                visit(side, squareGraph_.link(cell, side));
            }
            return;
        }
        const AdjacencyList sides = grid_.sides(cell);
        for (int side = 0; side < sides.size(); ++side) {
            visit(side, sides[side]);
        }
    }

private:
    const Grid& grid_;
    SquareGridGraph squareGraph_;
    bool isSquare_;
};

} // namespace mazewright
