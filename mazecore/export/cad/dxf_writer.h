#pragma once

#include "mazecore/export/cad/drawing.h"
#include "mazecore/file/buffered_writer.h"

namespace mazewright {

void writeDxf(BufferedWriter& out, const CadDrawing& drawing, const Progress& progress);

} // namespace mazewright
