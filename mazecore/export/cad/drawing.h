#pragma once

#include "mazecore/export/physical_dimensions.h"
#include "mazecore/geometry/scene.h"
#include "mazecore/render/canvas.h"

namespace mazewright {

/// The geometry exported for a cutter or CAD program.
enum class ToolpathType { WallLines, Outlines, CenterLines };

/// Curves and polygons on named layers, in cell widths.
struct CadDrawing {
    /// Selects the conventional color: red to cut, blue to score, black to engrave.
    enum LaserOperation { Cut, Score, Engrave };
    struct Layer {
        const char* name;
        LaserOperation operation;
        Viewport viewport; ///< Maps to millimeters from the top-left corner.
        std::vector<Curve> curves{};
        std::vector<std::vector<Point>> loops{};
    };

    Point size; ///< In millimeters.
    std::vector<Layer> layers;

    /// `lineWidth` is in millimeters; the default is a hairline.
    void paint(Canvas& canvas, double lineWidth = 0.1) const;
};

CadDrawing createCadDrawing(const Scene& scene, ToolpathType toolpathType,
                            const PhysicalDimensions& dimensions, const WarningHandler& warn,
                            const Progress& progress = {});

} // namespace mazewright
