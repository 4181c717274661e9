#include "mazecore/edit/placement.h"

#include "mazecore/grid/nearest_cell.h"

namespace mazewright {

namespace {

/// Whether `transform` maps `cell` of `from` exactly onto a cell of `to`, or outside `to`.
bool isCellAlignedAfterTransform(const Tiling& from, CellId cell, const Tiling& to,
                                 const Isometry& transform) {
    const CellId targetCell = to.findCellAtPoint(transform(from.center(cell)));
    if (targetCell == noCell) {
        return true;
    }
    bool isAligned = to.center(targetCell).isApproximatelyEqual(transform(from.center(cell)));
    for (int side = 0; isAligned && side < from.sides(cell).size(); ++side) {
        const Point corner = transform(from.side(cell, side).from);
        // The outermost polar ring has fewer corners than the same ring in a larger grid.
        isAligned = from.kind().hasConcentricRows && cell != from.rowCellIdRange(0).first;
        for (int other = 0; other < to.sides(targetCell).size(); ++other) {
            isAligned = isAligned || to.side(targetCell, other).from.isApproximatelyEqual(corner);
        }
    }
    return isAligned;
}

/// Adjusts `requested` so that `anchor` maps onto a cell center. Tries the nearest centers first,
/// and returns the first transform that also aligns all `samples`.
std::optional<Isometry> findNearestCellAlignedTransform(const Tiling& from, CellId anchor,
                                                        const std::vector<CellId>& samples,
                                                        const Tiling& to,
                                                        const Isometry& requested) {
    const bool isConcentric = to.kind().hasConcentricRows;
    const Isometry linear{requested.xAxis, requested.yAxis};
    const Point targetPoint = requested(from.center(anchor));
    const int ring = from.cellCoordinates(anchor).row;
    if (&from.kind() != &to.kind() || (isConcentric && ring >= to.rowCount())) {
        return std::nullopt;
    }
    std::vector<Point> candidateCenters;
    const auto addCenters = [&](CellIdRange span) {
        for (CellId cell = span.first; cell < span.last; ++cell) {
            candidateCenters.push_back(to.center(cell));
        }
    };
    if (isConcentric) {
        addCenters(to.rowCellIdRange(ring));
    } else {
        std::ranges::for_each(to.findCellIdRangesCoveringRect(
                                  Rect::fromCenter(to.bounds().clampPoint(targetPoint), 3)),
                              addCenters);
    }
    std::ranges::stable_sort(candidateCenters, {}, [&](Point candidateCenter) {
        return std::llround((candidateCenter - targetPoint).length() * 1e4);
    });
    for (const Point candidateCenter : candidateCenters) {
        const Point transformedAnchor = linear(from.center(anchor));
        const Isometry transform = linear.followedBy(
            isConcentric
                ? Isometry::fromRotation(std::atan2(transformedAnchor.cross(candidateCenter),
                                                    transformedAnchor.dot(candidateCenter)))
                : Isometry::fromTranslation(candidateCenter - transformedAnchor));
        const auto isAligned = [&](CellId cell) {
            return isCellAlignedAfterTransform(from, cell, to, transform);
        };
        if (isAligned(anchor) && std::ranges::all_of(samples, isAligned)) {
            return transform;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Link> findSideByMidpoint(const Grid& grid, int floor, Point interiorPoint,
                                       Point midpoint) {
    const CellId cell =
        grid.getCellIdOffsetOfFloor(floor) + grid.tiling().findCellAtPoint(interiorPoint);
    for (int side = 0; grid.isCell(cell) && side < grid.sides(cell).size(); ++side) {
        if (grid.side(cell, side).midpoint().isApproximatelyEqual(midpoint)) {
            return grid.sides(cell)[side];
        }
    }
    return std::nullopt;
}

std::optional<Isometry> snapSelectionTransformToGrid(const SelectionWithSourceMaze& copied,
                                                     const Grid& grid, const Isometry& requested) {
    const Grid& source = copied.source.grid();
    const Selection& selection = *copied.selection;
    // On a polar grid the first cells are the innermost, which constrain the transform most.
    std::vector<CellId> samples;
    for (size_t cell = selection.cells().findNextSetBit(0);
         cell < source.cellIdCount() && samples.size() < 8;
         cell = selection.cells().findNextSetBit(cell + 1)) {
        samples.push_back(source.toFirstFloorCellId(CellId(cell)));
    }
    const CellId anchor = findNearestMatchingCell(
        source, source.getCellIdOffsetOfFloor(selection.floor()), selection.bounds().center(),
        [&](CellId cell) {
            return selection.contains(cell) &&
                   (selection.size() == 1 || source.center(cell) != Point{});
        });
    return findNearestCellAlignedTransform(source.tiling(), source.toFirstFloorCellId(anchor),
                                           samples, grid.tiling(), requested);
}

double computeSymmetryRotationRadians(const TilingKind& kind) {
    return twoPi / kind.rotationOrder;
}

EditResult pasteCopiedWalls(Maze maze, int floor, const SelectionWithSourceMaze& copied,
                            const Isometry& transform, const Progress& progress) {
    const Grid& source = copied.source.grid();
    const Grid& grid = maze.grid();
    BitSet covered(grid.cellIdCount());
    ProgressThrottle throttle(progress,
                              size_t{copied.selection->size()} * source.tiling().maxSideCount());
    forEachSideOfSelectedCells(source, *copied.selection, [&](CellId cell, int side, Link link) {
        const Point center = transform(source.center(cell));
        if (const auto target = findSideByMidpoint(grid, floor, center,
                                                   transform(source.side(cell, side).midpoint()))) {
            const CellId targetCell =
                grid.getCellIdOffsetOfFloor(floor) + grid.tiling().findCellAtPoint(center);
            covered.set(targetCell);
            if (grid.isCell(target->to) && !grid.isCellOrNeighborCrossing(targetCell, *target)) {
                maze.setWall(target->edge, !copied.source.isPassage(link));
            }
        }
        throttle.countIteration();
    });
    SelectionPtr selection = Selection::fromCells(grid, std::move(covered));
    return {std::move(maze), std::move(selection)};
}

EditResult moveSelectedWalls(const SelectionWithSourceMaze& copied, const Isometry& transform,
                             const Progress& progress) {
    throwIfSelectionHasLockedEdge(copied.source, *copied.selection);
    return pasteCopiedWalls(clearWallsInSelection(copied.source, *copied.selection, true),
                            copied.selection->floor(), copied, transform, progress);
}

std::optional<Isometry> snapTransformAboutSelectionCenter(const SelectionWithSourceMaze& copied,
                                                          const Isometry& linear) {
    const Grid& grid = copied.source.grid();
    return snapSelectionTransformToGrid(
        copied, grid,
        grid.tiling().kind().hasConcentricRows
            ? linear
            : linear.withPivotPoint(copied.selection->bounds().center()));
}

std::optional<Isometry> findGridMirrorTransform(const Grid& grid, bool horizontal) {
    const Tiling& tiling = grid.tiling();
    if (tiling.kind().hasConcentricRows) {
        return Isometry::fromReflection(horizontal);
    }
    // Symmetry axes lie at multiples of half the pitch; the center of the bounds may not.
    const Point step =
        (horizontal ? Point{tiling.kind().pitch.x, 0} : Point{0, tiling.kind().pitch.y}) * 0.5;
    const Point gridCenter{tiling.columnCount() * tiling.kind().pitch.x / 2,
                           tiling.rowCount() * tiling.kind().pitch.y / 2};
    for (const double stepCount : {0, -1, 1}) {
        const Isometry mirror =
            Isometry::fromReflection(horizontal).withPivotPoint(gridCenter + step * stepCount);
        bool isAligned = true;
        for (const CellIdRange span :
             tiling.findCellIdRangesCoveringRect(Rect::fromCenter(gridCenter, 2))) {
            for (CellId cell = span.first; cell < span.last; ++cell) {
                isAligned = isAligned && isCellAlignedAfterTransform(tiling, cell, tiling, mirror);
            }
        }
        if (isAligned) {
            return mirror;
        }
    }
    return std::nullopt;
}

std::optional<EdgeId> findEdgeAfterTransform(const Grid& grid, EdgeId edge,
                                             const Isometry& transform) {
    const CellId cell = grid.findCellAdjacentToEdge(edge);
    const AdjacencyList sides = grid.sides(cell);
    const Curve side =
        grid.side(cell, int(std::ranges::find(sides, edge, &Link::edge) - sides.begin()));
    for (const double depth : {0.05, -0.05}) {
        if (const auto targetSide =
                findSideByMidpoint(grid, grid.getFloorOfCell(cell),
                                   transform(side.computeParallelCurve(depth).midpoint()),
                                   transform(side.midpoint()))) {
            return targetSide->edge;
        }
    }
    return std::nullopt;
}

} // namespace mazewright
