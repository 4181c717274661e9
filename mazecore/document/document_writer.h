#pragma once

#include "mazecore/document/document_content.h"
#include "mazecore/file/buffered_writer.h"

namespace mazewright {

void writeNativeJsonDocument(BufferedWriter& writer, const DocumentContent& content,
                             const Progress& progress = {});

/// Writes `[column, row]`, or `[column, row, floor]` if `grid` has several floors.
void writeJsonCellCoordinates(BufferedWriter& writer, const Grid& grid, CellId cell);
/// Writes `cells` as a JSON array on one line.
void writeJsonCellCoordinateList(BufferedWriter& writer, const Grid& grid,
                                 std::span<const CellId> cells);

} // namespace mazewright
