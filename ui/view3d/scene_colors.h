#pragma once

#include "mazecore/geometry/meshing.h"
#include "ui/editor/view_model.h"

namespace mazewright {

/// Colors of the material theme; for the plain theme they depend on the application palette.
struct Scene3DColors {
    QColor wall;
    QColor ground;
    QColor horizon;
    QColor zenith;
};

Scene3DColors resolveScene3DColors(const ViewModel& viewModel);
MazeMeshParameters computeMazeMeshParameters(const ViewModel& viewModel);

} // namespace mazewright
