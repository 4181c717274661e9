#pragma once

#include "mazecore/export/export_format.h"
#include "mazecore/export/mesh/solid.h"

namespace mazewright {

/// `summary` has %L1 to %L4 for the width, depth and height of `solid`, and the cell pitch.
Preview createSolidModelPreview(const SolidModel& solid, QString summary,
                                const ExportContext& context);

} // namespace mazewright
