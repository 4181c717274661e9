#pragma once

#include "mazecore/edit/resize.h"

namespace mazewright {

/// Carves the new cells of `resizeResult`. If `originalMaze` was connected, also reconnects the
/// regions that cropping separated.
Maze carveNewCellsAfterResize(const ResizeResult& resizeResult, const Maze& originalMaze,
                              const GeneratorParameters& parameters, const Progress& progress = {});

} // namespace mazewright
