#pragma once

#include "mazecore/base/geometry_2d.h"

#include <vector>

namespace mazewright {

/// Rounds each corner where exactly two curves meet, using short line segments.
std::vector<Curve> filletCorners(std::vector<Curve> curves, double radius);

} // namespace mazewright
