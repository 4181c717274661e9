#pragma once

#include "mazecore/file/file_path.h"
#include "mazecore/grid/cell.h"

namespace mazewright {

/// Reads the output of `solve --json`, or a bare JSON array of cells.
std::vector<CellCoordinates> readCellPathFromJsonFile(const FilePath& path);

} // namespace mazewright
