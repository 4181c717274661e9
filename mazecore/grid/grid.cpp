#include "mazecore/grid/grid.h"

#include "mazecore/base/error.h"

namespace mazewright {

GridPtr makeGrid(TilingPtr tiling, int floorCount, BitSet mask,
                 std::vector<WeaveCrossing> crossings) {
    return std::make_shared<Grid>(std::move(tiling), floorCount, std::move(mask),
                                  std::move(crossings));
}

BitSet createAllCellsMask(const Tiling& tiling) {
    BitSet mask(tiling.cellIdCount());
    for (int row = 0; row < tiling.rowCount(); ++row) {
        const CellIdRange span = tiling.rowCellIdRange(row);
        mask.setBitsInRange(span.first, span.last);
    }
    return mask;
}

void throwIfTooManyLinkTableCells(uint64_t cellCount) {
    if (cellCount > maxLinkTableCellCount) {
        throw Error(
            translateNoop(
                "core",
                "A maze with several floors or a weave is limited to 10 million cells, got %1."),
            cellCount);
    }
}

Grid::Grid(TilingPtr tiling, int floorCount, BitSet mask, std::vector<WeaveCrossing> crossings)
    : tiling_(std::move(tiling)), floorCount_(floorCount), mask_(std::move(mask)),
      crossings_(std::move(crossings)), cells_(createAllCellsMask(*tiling_)),
      edgesPerFloor_(tiling_->edgeCount() + (floorCount > 1 ? tiling_->cellIdCount() : 0)) {
    if (floorCount < 1 || floorCount > maxFloorCount) {
        throw Error(translateNoop("core", "A maze must have from 1 to %1 floors, got %2."),
                    maxFloorCount, floorCount);
    }
    if (floorCount > 1 || !crossings_.empty()) {
        throwIfTooManyLinkTableCells(cells_.count() * floorCount);
    }
    if (mask_ == cells_) {
        mask_ = {};
    } else if (!mask_.empty()) {
        cells_ = mask_;
    }
    if (floorCount > 1) {
        const BitSet baseCells = std::exchange(cells_, BitSet(getCellIdOffsetOfFloor(floorCount)));
        for (int floor = 0; floor < floorCount; ++floor) {
            baseCells.forEachSetBit(
                [&](CellId cell) { cells_.set(getCellIdOffsetOfFloor(floor) + cell); });
        }
    }
    cellCount_ = uint32_t(cells_.count());
    if (cellCount_ == 0) {
        throw Error(translateNoop(
            "core", "The mask contains no cells. Use a thicker shape or a larger grid."));
    }
    if (!crossings_.empty()) {
        std::ranges::sort(crossings_, {}, &WeaveCrossing::cell);
        crossingCells_ = BitSet(cellIdCount());
        for (const WeaveCrossing& crossing : crossings_) {
            validateCrossing(crossing);
            crossingCells_.set(crossing.cell);
        }
    }
}

void Grid::validateCrossing(const WeaveCrossing& crossing) const {
    const AdjacencyList sideLinks = sides(crossing.cell);
    const auto [over, under] = std::minmax(crossing.over, crossing.under);
    bool valid = over[0] < under[0] && under[0] < over[1] && over[1] < under[1] &&
                 under[1] < sideLinks.size() && !crossingCells_.test(crossing.cell);
    for (int index = 0; valid && index < sideLinks.size(); ++index) {
        const bool used = crossing.isOverpassSide(index) || crossing.isUnderpassSide(index);
        valid = !crossingCells_.test(sideLinks[index].to) && (!used || isCell(sideLinks[index].to));
    }
    if (!valid) {
        throw Error(translateNoop("core",
                                  "The crossing at %1 must be adjacent to four ordinary cells, "
                                  "with its over and under sides alternating."),
                    cellName(placeOf(crossing.cell)));
    }
}

bool Grid::isPlanarSquareGrid() const {
    return tiling_->kind().hasUnitSquareCells && floorCount_ == 1 && crossings_.empty();
}

BitSet Grid::computeWallableEdgeMask() const {
    BitSet edgeMask(edgeCount());
    if (isPlanarSquareGrid()) {
        // Sets a range per run of cells: setting 200 million bits individually takes longer than
        // some generators.
        const size_t stride = tiling_->columnCount() + 2;
        for (size_t first = cells_.findNextSetBit(0); first < cells_.size();) {
            size_t last = mask_.empty() ? first + tiling_->columnCount() : first;
            while (isCell(CellId(last))) {
                ++last;
            }
            edgeMask.setBitsInRange(2 * first, 2 * last + 1);
            edgeMask.setBitsInRange(2 * (first + stride), 2 * (last + stride),
                                    ~SquareGridGraph::westEdgeMask);
            first = cells_.findNextSetBit(last);
        }
        return edgeMask;
    }
    cells_.forEachSetBit([&](CellId cell) {
        for (const Link link : sides(cell)) {
            edgeMask.set(link.edge);
        }
        if (getFloorOfCell(cell) + 1 < floorCount_) {
            edgeMask.set(getStairsUpEdgeId(cell));
        }
    });
    return edgeMask;
}

CellIdRange Grid::rowCellIdRange(int index, int floor) const {
    const CellIdRange span = tiling_->rowCellIdRange(index);
    return {span.first + getCellIdOffsetOfFloor(floor), span.last + getCellIdOffsetOfFloor(floor)};
}

CellCoordinates Grid::placeOf(CellId cell) const {
    CellCoordinates coordinates = tiling_->cellCoordinates(toFirstFloorCellId(cell));
    coordinates.floor = getFloorOfCell(cell);
    return coordinates;
}

CellId Grid::findCellAtCoordinates(CellCoordinates coordinates) const {
    if (coordinates.row < 0 || coordinates.row >= tiling_->rowCount() || coordinates.floor < 0 ||
        coordinates.floor >= floorCount_) {
        return noCell;
    }
    const CellIdRange span = rowCellIdRange(coordinates.row, coordinates.floor);
    const CellId cell = span.first + coordinates.column;
    return span.contains(cell) && isCell(cell) ? cell : noCell;
}

CellId Grid::findCellAtCoordinatesOrThrow(CellCoordinates coordinates) const {
    if (const CellId cell = findCellAtCoordinates(coordinates); cell != noCell) {
        return cell;
    }
    if (!mask_.empty() && Grid(tiling_, floorCount_).findCellAtCoordinates(coordinates) != noCell) {
        throw Error(translateNoop("core", "Cell %1 is outside the maze’s shape."),
                    cellName(coordinates));
    }
    const int row = tiling_->kind().hasConcentricRows
                        ? std::clamp(coordinates.row, 0, tiling_->rowCount() - 1)
                        : tiling_->rowCount() - 1;
    const CellCoordinates last{int(tiling_->rowCellIdRange(row).size()) - 1, row, floorCount_ - 1};
    throw Error(translateNoop("core", "Cell %1 is outside the grid, which runs from 0,0 to %2."),
                cellName(coordinates), cellName(last));
}

AdjacencyList Grid::sides(CellId cell) const {
    const int floor = getFloorOfCell(cell);
    AdjacencyList sideLinks = tiling_->sides(cell - getCellIdOffsetOfFloor(floor));
    for (int index = 0; floor > 0 && index < sideLinks.size(); ++index) {
        sideLinks[index].to += getCellIdOffsetOfFloor(floor);
        sideLinks[index].edge += getEdgeIdOffsetOfFloor(floor);
    }
    return sideLinks;
}

AdjacencyList Grid::graphLinksOfCell(CellId cell) const {
    AdjacencyList result = sides(cell);
    if (const WeaveCrossing* ownCrossing = findCrossingAtCell(cell)) {
        for (int side = 0; side < result.size(); ++side) {
            result[side] = ownCrossing->isOverpassSide(side) ? result[side] : Link();
        }
    }
    for (int index = 0; !crossings_.empty() && index < result.size(); ++index) {
        if (const WeaveCrossing* crossing = findCrossingAtCell(result[index].to)) {
            const AdjacencyList sideLinks = sides(crossing->cell);
            const Link first = sideLinks[crossing->under[0]];
            const Link second = sideLinks[crossing->under[1]];
            if (cell == first.to || cell == second.to) {
                result[index] = {cell == first.to ? second.to : first.to, first.edge};
            } else if (cell != sideLinks[crossing->over[0]].to &&
                       cell != sideLinks[crossing->over[1]].to) {
                result[index] = {};
            }
        }
    }
    if (getFloorOfCell(cell) + 1 < floorCount_) {
        result.add({cell + getCellIdOffsetOfFloor(1), getStairsUpEdgeId(cell)});
    }
    if (getFloorOfCell(cell) > 0) {
        result.add({cell - getCellIdOffsetOfFloor(1),
                    getStairsUpEdgeId(cell - getCellIdOffsetOfFloor(1))});
    }
    return result;
}

CellId Grid::findCellAdjacentToEdge(EdgeId edge) const {
    const EdgeId localEdge = edge % edgesPerFloor_;
    const EdgeId tilingEdgeCount = tiling_->edgeCount();
    return getCellIdOffsetOfFloor(int(edge / edgesPerFloor_)) +
           (localEdge < tilingEdgeCount ? tiling_->findCellAdjacentToEdge(localEdge)
                                        : localEdge - tilingEdgeCount);
}

EdgeId Grid::getStairsUpEdgeId(CellId cell) const {
    return getEdgeIdOffsetOfFloor(getFloorOfCell(cell)) + tiling_->edgeCount() +
           toFirstFloorCellId(cell);
}

const WeaveCrossing* Grid::findCrossingAtCell(CellId cell) const {
    if (crossings_.empty() || !crossingCells_.test(cell)) {
        return nullptr;
    }
    return &*std::ranges::lower_bound(crossings_, cell, {}, &WeaveCrossing::cell);
}

std::pair<const WeaveCrossing*, int> Grid::findCrossingAtEdge(EdgeId edge) const {
    const CellId cell = crossings_.empty() ? noCell : findCellAdjacentToEdge(edge);
    for (const Link link : crossings_.empty() ? AdjacencyList() : sides(cell)) {
        const WeaveCrossing* crossing =
            findCrossingAtCell(crossingCells_.test(cell) ? cell : link.to);
        if (link.edge == edge && crossing != nullptr) {
            const AdjacencyList sideLinks = sides(crossing->cell);
            return {crossing,
                    int(std::ranges::find(sideLinks, edge, &Link::edge) - sideLinks.begin())};
        }
    }
    return {nullptr, 0};
}

EdgeId Grid::findEdgeAtOtherEndOfTunnel(EdgeId edge) const {
    const auto [crossing, side] = findCrossingAtEdge(edge);
    if (crossing == nullptr || !crossing->isUnderpassSide(side)) {
        return edge;
    }
    return sides(crossing->cell)[crossing->under[0] + crossing->under[1] - side].edge;
}

bool Grid::isEdgeOnUnusedCrossingSide(EdgeId edge) const {
    const auto [crossing, side] = findCrossingAtEdge(edge);
    return crossing != nullptr && !crossing->isOverpassSide(side) &&
           !crossing->isUnderpassSide(side);
}

LinkTableGraph Grid::getOrBuildLinkTableGraph(const Progress& progress) const {
    const std::scoped_lock lock(linkTableMutex_);
    if (linkTable_.empty()) {
        std::vector<Link> table;
        table.reserve(size_t(cellIdCount()) * degree());
        const Progress cancelOnly = progress.subrange(0, 0);
        ProgressThrottle throttle(cancelOnly, cellCount_);
        cells_.forEachSetBit([&](CellId cell) {
            const AdjacencyList result = graphLinksOfCell(cell);
            table.resize(size_t(cell) * degree());
            table.insert(table.end(), result.begin(), result.end());
            throttle.countIteration();
        });
        table.resize(size_t(cellIdCount()) * degree());
        linkTable_ = std::move(table);
    }
    return {linkTable_.data(), degree()};
}

size_t Grid::estimateMemoryBytes() const {
    return cellIdCount() / 4 + (isPlanarSquareGrid() ? 0 : sizeof(Link) * cellIdCount() * degree());
}

bool Grid::operator==(const Grid& other) const {
    return this == &other ||
           (tiling_->hasSameKindAndSize(other.tiling()) && floorCount_ == other.floorCount_ &&
            mask_ == other.mask_ && crossings_ == other.crossings_);
}

} // namespace mazewright
