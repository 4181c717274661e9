#pragma once

#include "mazecore/base/error.h"
#include "mazecore/document/document_content.h"

#include <optional>
#include <vector>

namespace mazewright {

/// An imported maze with its diagnostics.
struct ImportResult {
    Maze maze;
    std::vector<Error> warnings{}; ///< Possible import errors.
    /// Set if the endpoints were assumed rather than read; names the chosen cells.
    std::optional<Error> assumedEndpointsWarning{};
    bool isNativeDocument = false; ///< The source is a native document, which saving may overwrite.
    UnknownKeys unknownKeys{};

    DocumentContent toDocumentContent() const { return {maze, unknownKeys}; }
};

Error makeAssumedEndpointsWarning(const Maze& maze);

/// Cells that the source file marks with a letter or a color.
struct MarkedEndpointCells {
    std::vector<CellCoordinates> starts;
    std::vector<CellCoordinates> exits;
    std::vector<CellCoordinates>
        unclassified; ///< Endpoints that may be either the start or an exit.
    /// Letters or blobs; they have lower priority than border openings.
    std::vector<CellCoordinates> hints{};
    bool mayBeDecorations = false; ///< Selected from more than two hue groups.
};

/// Builds a maze with endpoints taken from `markers`, then from border openings. Any that are still
/// missing default to the first and last cell.
ImportResult buildMazeWithInferredEndpoints(const GridPtr& grid, const BitSet& walls,
                                            const MarkedEndpointCells& markers = {});

/// Accumulates the wall bits of a single-floor square maze during import.
class SquareMazeBuilder {
public:
    SquareMazeBuilder(int64_t columnCount, int64_t rowCount);

    int columnCount() const { return tiling_->columnCount(); }
    int rowCount() const { return tiling_->rowCount(); }
    const TilingPtr& tiling() const { return tiling_; }
    /// `column` may equal `columnCount()` and `row` may equal `rowCount()`, to address the east and
    /// south borders.
    CellId cellIdAt(int column, int row) const {
        return (row + 1) * (columnCount() + 2) + column + 1;
    }
    EdgeId getWestEdgeId(int column, int row) const {
        return SquareGridGraph::getWestEdgeId(cellIdAt(column, row));
    }
    EdgeId getNorthEdgeId(int column, int row) const {
        return SquareGridGraph::getNorthEdgeId(cellIdAt(column, row));
    }
    /// Whether no wall touches the top left corner of a cell.
    bool isIsolatedVertex(int column, int row) const {
        return !wallBits_.test(getWestEdgeId(column, row)) &&
               !wallBits_.test(getWestEdgeId(column, row - 1)) &&
               !wallBits_.test(getNorthEdgeId(column, row)) &&
               !wallBits_.test(getNorthEdgeId(column - 1, row));
    }
    BitSet& wallBits() { return wallBits_; }
    const BitSet& wallBits() const { return wallBits_; }

    ImportResult buildMaze(const MarkedEndpointCells& markers = {}, BitSet mask = {});

private:
    TilingPtr tiling_;
    BitSet wallBits_;
};

} // namespace mazewright
