#pragma once

#include "mazecore/base/progress.h"
#include "mazecore/geometry/scene.h"
#include "mazecore/render/canvas.h"
#include "mazecore/render/render_style.h"

namespace mazewright {

/// Paints the part of `floor` inside `area`. The viewport of `canvas` must be that of `floor`.
void paintFloor(Canvas& canvas, const Scene& scene, int floor, const Rect& area,
                const RenderStyle& style, const Progress& progress = {});

/// Paints the floor label and the endpoint markers, which stay legible at any cell size.
void paintEndpointMarkersAndFloorLabel(Canvas& canvas, const Maze& maze, int floor,
                                       const RenderStyle& style);

/// Paints the floors and markers that intersect `visibleRect`, given in canvas units.
void paintAllFloors(Canvas& canvas, const Scene& scene, const Viewport& viewport,
                    const Rect& visibleRect, const RenderStyle& style,
                    const Progress& progress = {});

/// The painted wall width in cell widths. The outlined walls of a weave maze are wider.
double computePaintedWallWidth(const Grid& grid, const RenderStyle& style);

QString formatFloorName(int floor);

} // namespace mazewright
