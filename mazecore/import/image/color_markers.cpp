#include "mazecore/import/image/color_markers.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

namespace mazewright {

namespace {

struct SameHueCellGroup {
    double hue;
    std::vector<CellCoordinates> cells;
    double coverage = 0;
};

double computeHueDistance(double hue, double otherHue) {
    return std::abs(std::remainder(hue - otherHue, 360));
}
bool hasRedHue(const SameHueCellGroup& group) {
    return computeHueDistance(group.hue, 0) < 30;
}
bool areAdjacentOrDiagonal(CellCoordinates a, CellCoordinates b) {
    return std::abs(a.column - b.column) <= 1 && std::abs(a.row - b.row) <= 1;
}

double scoreHueAsStartMarker(const SameHueCellGroup& group) {
    return hasRedHue(group) ? -1000 : -computeHueDistance(group.hue, 150);
}

/// Returns the cells of `pathGroup` that have exactly one neighbor in it, or an empty list unless
/// there are exactly two.
std::vector<CellCoordinates> findColoredPathEndCells(const SameHueCellGroup& pathGroup) {
    std::set<std::pair<int, int>> cells;
    for (const CellCoordinates coordinates : pathGroup.cells) {
        cells.emplace(coordinates.column, coordinates.row);
    }
    std::vector<CellCoordinates> endpoints;
    std::ranges::copy_if(pathGroup.cells, std::back_inserter(endpoints), [&](CellCoordinates cell) {
        return cells.count({cell.column - 1, cell.row}) + cells.count({cell.column + 1, cell.row}) +
                   cells.count({cell.column, cell.row - 1}) +
                   cells.count({cell.column, cell.row + 1}) ==
               1;
    });
    return endpoints.size() == 2 ? endpoints : std::vector<CellCoordinates>();
}

/// Returns one cell per blob, since a marker may overlap adjacent cells.
std::vector<CellCoordinates> selectOneCellPerMarkerBlob(const SameHueCellGroup& group) {
    std::vector<CellCoordinates> blobCells;
    for (auto current = group.cells.begin(); current != group.cells.end(); ++current) {
        if (std::none_of(group.cells.begin(), current, [&](CellCoordinates earlier) {
                return areAdjacentOrDiagonal(earlier, *current);
            })) {
            blobCells.push_back(*current);
        }
    }
    return blobCells;
}

} // namespace

MarkedEndpointCells classifyMarkersAsEndpointsByHue(std::vector<ColoredCellMarker> colorMarkers) {
    // If a thin line crosses many cells, keep only filled cells of a different hue as markers.
    const double lineHue =
        colorMarkers.empty() ? 0
                             : std::ranges::min(colorMarkers, {}, &ColoredCellMarker::coverage).hue;
    const auto isFilled = [&](const ColoredCellMarker& colorMarker) {
        return colorMarker.coverage > 0.85 && computeHueDistance(colorMarker.hue, lineHue) > 12;
    };
    if (const auto filledCount = size_t(std::ranges::count_if(colorMarkers, isFilled));
        filledCount >= 2 && filledCount <= maxMarkerCellCount &&
        colorMarkers.size() > filledCount + maxMarkerCellCount) {
        std::erase_if(colorMarkers, std::not_fn(isFilled));
    }
    std::vector<SameHueCellGroup> groups;
    for (const ColoredCellMarker& colorMarker : colorMarkers) {
        const auto similarGroup = std::ranges::find_if(groups, [&](const SameHueCellGroup& group) {
            return computeHueDistance(group.hue, colorMarker.hue) < 22;
        });
        SameHueCellGroup& group = similarGroup != groups.end()
                                      ? *similarGroup
                                      : groups.emplace_back(SameHueCellGroup{colorMarker.hue, {}});
        group.cells.push_back(colorMarker.coordinates);
        group.coverage = std::max(group.coverage, colorMarker.coverage);
    }
    if (groups.size() == 1 && groups[0].cells.size() > maxMarkerCellCount) {
        return {{}, {}, {}, findColoredPathEndCells(groups[0])};
    }
    const bool hasTooManyHues = groups.size() > 4;
    // Require a minimum coverage, because the edge pixels of a drawn line may differ in hue.
    const double minCoverage = colorMarkers.size() > 2 * maxMarkerCellCount ? 0.55 : 0;
    std::erase_if(groups, [&](const SameHueCellGroup& group) {
        return hasTooManyHues || group.coverage < minCoverage ||
               group.cells.size() > maxMarkerCellCount;
    });
    // Prefer the smallest groups; a larger one may be a partial solution path.
    std::ranges::stable_sort(groups, {},
                             [](const SameHueCellGroup& group) { return group.cells.size(); });
    const bool mayBeDecorations = groups.size() > 2;
    groups.resize(std::min<size_t>(groups.size(), 2));
    std::ranges::stable_sort(groups, std::greater(), scoreHueAsStartMarker);
    if (groups.size() == 2) {
        return {selectOneCellPerMarkerBlob(groups[0]), groups[1].cells, {}, {}, mayBeDecorations};
    }
    if (groups.empty()) {
        return {};
    }
    const std::vector<CellCoordinates> blobCells = selectOneCellPerMarkerBlob(groups[0]);
    return blobCells.size() == 1 && hasRedHue(groups[0])
               ? MarkedEndpointCells{{}, blobCells, {}}
               : MarkedEndpointCells{
                     {}, {}, blobCells.size() <= 2 ? blobCells : std::vector<CellCoordinates>()};
}

} // namespace mazewright
