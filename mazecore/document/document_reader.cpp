#include "mazecore/base/error.h"
#include "mazecore/document/document.h"
#include "mazecore/document/json_field.h"
#include "mazecore/document/parameters_json.h"
#include "mazecore/document/unknown_keys.h"

#include <QJsonDocument>

namespace mazewright {

namespace {

JsonField parseAndValidateDocumentRoot(const QByteArray& json) {
    const QJsonDocument document = json.contains('{') ? parseJsonOrThrow(json) : QJsonDocument();
    if (document["format"] == "mazewright-book") {
        throw Error(translateNoop("core",
                                  "These are the settings of a puzzle book. Open them with the "
                                  "book command, or from Puzzle Book in the editor."));
    }
    if (document["nodes"].isArray()) {
        throw Error(translateNoop(
            "core",
            "This is a graph export, which cannot be opened. Open the maze’s own .json file."));
    }
    if (document["format"].toString().compare("mazewright", Qt::CaseInsensitive) != 0) {
        throw Error(translateNoop(
            "core",
            "This is not a Mazewright document, which is JSON with “format”: “mazewright”."));
    }
    JsonField root(document.object(), {});
    if (const int version = root["version"].toInt(); version > documentVersion) {
        throw Error(translateNoop("core",
                                  "The file was saved by a newer Mazewright, in format version "
                                  "%1; the highest supported version is %2."),
                    version, documentVersion);
    } else if (version < 1) {
        throw Error(translateNoop("core", "“version” must be between 1 and %2, got %1."), version,
                    documentVersion);
    }
    return root;
}

/// The rows of "walls" or "locks", validated against the declared dimensions before any large
/// allocation.
class HexEncodedWallRows {
public:
    HexEncodedWallRows(const JsonField& root, const char* key, const Tiling& tiling, int floorCount)
        : key_(key), tiling_(tiling), digitsPerCell_(computeHexDigitsPerCell(tiling)) {
        const JsonField walls = root[key];
        walls.toArray();
        walls.forEachElement(
            [&](const JsonField& floor) { rowsByFloor_.push_back(floor.toArray()); });
        if (rowsByFloor_.size() != size_t(floorCount)) {
            throw Error(translateNoop("core", "“floors” is %1, but the floor count of “%3” is %2."),
                        floorCount, rowsByFloor_.size(), key);
        }
        for (const QJsonArray& rows : rowsByFloor_) {
            if (rows.size() != tiling.rowCount()) {
                throw Error(translateNoop("core", "“rows” is %1, but the row count of “%3” is %2."),
                            tiling.rowCount(), rows.size(), key);
            }
        }
    }

    QByteArray getRowHexDigits(int row, int floor) const {
        QByteArray digits = rowsByFloor_[floor][row].toString().toLatin1();
        const size_t expectedLength = size_t{tiling_.rowCellIdRange(row).size()} * digitsPerCell_;
        if (size_t(digits.size()) != expectedLength) {
            throw Error(
                translateNoop("core", "Row %1 of “%4” should have %2 characters, but has %3."), row,
                expectedLength, digits.size(), key_);
        }
        return digits;
    }

    BitSet computeCellMask() const {
        BitSet cells = createAllCellsMask(tiling_);
        for (int row = 0; row < tiling_.rowCount(); ++row) {
            const QByteArray digits = getRowHexDigits(row, 0);
            for (auto index = digits.indexOf('.'); index >= 0;
                 index = digits.indexOf('.', index + 1)) {
                cells.reset(tiling_.rowCellIdRange(row).first + index / digitsPerCell_);
            }
        }
        return cells;
    }

private:
    const char* key_;
    const Tiling& tiling_;
    int digitsPerCell_;
    std::vector<QJsonArray> rowsByFloor_;
};

constexpr uint32_t invalidDigitValue = 1 << 16;

constexpr auto digitValues = [] {
    std::array<uint32_t, 256> values{};
    values.fill(invalidDigitValue);
    for (uint32_t value = 0; value < 16; ++value) {
        values["0123456789abcdef"[value]] = values["0123456789ABCDEF"[value]] = value;
    }
    return values;
}();

class HexDigitWallDecoder {
public:
    explicit HexDigitWallDecoder(const Grid& grid)
        : grid_(grid), forEachSide_(grid), walls_(grid.edgeCount()) {}

    BitSet takeWalls() { return std::move(walls_); }

    void decodeCell(CellId cell, std::string_view digits) {
        if (!grid_.isCell(cell)) {
            if (digits.find_first_not_of('.') != std::string_view::npos) {
                throw Error(translateNoop("core",
                                          "Cell %1 must consist of “.” characters, because all "
                                          "floors share one mask."),
                            formatCellName(cell));
            }
            return;
        }
        uint32_t bits = 0;
        for (const char digit : digits) {
            bits = bits * 16 + digitValues[uint8_t(digit)];
        }
        uint32_t unusedBits = bits;
        forEachSide_(cell, [&](int side, Link link) {
            const uint64_t wallBit = (bits >> side) & 1;
            unusedBits &= ~(1U << side);
            if (link.to > cell || !grid_.isCell(link.to)) {
                walls_.words()[link.edge / 64] |= wallBit << (link.edge % 64);
            } else if (walls_.test(link.edge) != (wallBit != 0) && bits < invalidDigitValue) {
                throw Error(
                    translateNoop(
                        "core",
                        "Cells %1 and %2 have conflicting values for the wall between them."),
                    formatCellName(link.to), formatCellName(cell));
            }
        });
        if (unusedBits != 0) {
            throw Error(translateNoop("core", "“%1” is not a valid set of walls for cell %2."),
                        QString::fromLatin1(digits.data(), qsizetype(digits.size())),
                        formatCellName(cell));
        }
    }

private:
    std::string formatCellName(CellId cell) const { return cellName(grid_.placeOf(cell)); }

    const Grid& grid_;
    DocumentOrderSideEnumerator forEachSide_;
    BitSet walls_;
};

BitSet decodeWallBitsFromHexRows(const HexEncodedWallRows& rows, const Grid& grid,
                                 const Progress& progress) {
    const size_t digitsPerCell = computeHexDigitsPerCell(grid.tiling());
    HexDigitWallDecoder decoder(grid);
    ProgressThrottle throttle(progress, grid.cellIdCount());
    for (int floor = 0; floor < grid.floorCount(); ++floor) {
        for (int row = 0; row < grid.tiling().rowCount(); ++row) {
            const QByteArray text = rows.getRowHexDigits(row, floor);
            const CellIdRange span = grid.rowCellIdRange(row, floor);
            for (CellId cell = span.first; cell < span.last; ++cell, throttle.countIteration()) {
                decoder.decodeCell(
                    cell, {text.data() + (cell - span.first) * digitsPerCell, digitsPerCell});
            }
        }
    }
    return decoder.takeWalls();
}

std::array<uint8_t, 2> readSideIndexPairFromJson(const JsonField& field) {
    const QJsonArray sides = field.toArray();
    const auto [low, high] = std::minmax({sides.at(0).toInt(-1), sides.at(1).toInt(-1)});
    if (sides.size() != 2 || low < 0 || high >= maxLinkCount) {
        field.throwInvalidValue(translateNoop("core", "“%1” should be two side numbers."));
    }
    return {uint8_t(low), uint8_t(high)};
}

GridPtr addCrossingsFromJson(const GridPtr& baseGrid, const JsonField& field) {
    std::vector<WeaveCrossing> crossings;
    field.forEachElement([&](const JsonField& item) {
        crossings.push_back(
            {baseGrid->findCellAtCoordinatesOrThrow(item["cell"].toCellCoordinates()),
             readSideIndexPairFromJson(item["over"]), readSideIndexPairFromJson(item["under"])});
    });
    return crossings.empty() ? baseGrid
                             : makeGrid(baseGrid->sharedTiling(), baseGrid->floorCount(),
                                        baseGrid->mask(), std::move(crossings));
}

/// Sets the bit of the upward edge to `listedValue` for the cells in `field`, and to `!listedValue`
/// for all other cells.
void setStairEdgesFromJsonCellList(const JsonField& field, const Grid& grid, BitSet& bits,
                                   bool listedValue) {
    grid.cells().forEachSetBit([&](CellId cell) {
        if (grid.getFloorOfCell(cell) + 1 < grid.floorCount()) {
            bits.assign(grid.getStairsUpEdgeId(cell), !listedValue);
        }
    });
    field.forEachElement([&](const JsonField& item) {
        if (item.toCellCoordinates().floor + int64_t{1} >= grid.floorCount()) {
            throw Error(translateNoop("core", "The stairs at %1 have no floor above them."),
                        cellName(item.toCellCoordinates()));
        }
        bits.assign(
            grid.getStairsUpEdgeId(grid.findCellAtCoordinatesOrThrow(item.toCellCoordinates())),
            listedValue);
    });
}

void checkTunnelEndWallsMatch(const Grid& grid, const BitSet& walls) {
    for (const WeaveCrossing& crossing : grid.crossings()) {
        const AdjacencyList sides = grid.sides(crossing.cell);
        if (walls.test(sides[crossing.under[0]].edge) !=
            walls.test(sides[crossing.under[1]].edge)) {
            throw Error(
                translateNoop("core",
                              "The two ends of the passage under %1 have conflicting wall values."),
                cellName(grid.placeOf(crossing.cell)));
        }
    }
}

void checkUnusedCrossingSidesWalled(const Grid& grid, const BitSet& walls) {
    for (const WeaveCrossing& crossing : grid.crossings()) {
        if (std::ranges::any_of(grid.sides(crossing.cell), [&](Link link) {
                return !walls.test(link.edge) && grid.isEdgeOnUnusedCrossingSide(link.edge);
            })) {
            throw Error(
                translateNoop(
                    "core", "The crossing at %1 is open on a side that is neither over nor under."),
                cellName(grid.placeOf(crossing.cell)));
        }
    }
}

} // namespace

DocumentContent parseNativeJsonDocument(const QByteArray& json, const Progress& progress) {
    const JsonField root = parseAndValidateDocumentRoot(json);
    const TilingPtr tiling =
        makeTiling(root["tiling"].toString(), root["columns"].toInt(), root["rows"].toInt());
    if (tiling->columnCount() != root["columns"].toInt()) {
        throw Error(
            translateNoop("core",
                          "“columns” should be %1 (the cell count of the outer ring), got %2."),
            tiling->columnCount(), root["columns"].toInt());
    }
    const int floorCount = root["floors"].toIntOr(1);
    const HexEncodedWallRows rows(root, "walls", *tiling, std::max(floorCount, 1));
    const GridPtr grid = addCrossingsFromJson(makeGrid(tiling, floorCount, rows.computeCellMask()),
                                              root["crossings"]);
    BitSet walls = decodeWallBitsFromHexRows(rows, *grid, progress);
    setStairEdgesFromJsonCellList(root["stairs"], *grid, walls, false);
    checkTunnelEndWallsMatch(*grid, walls);
    checkUnusedCrossingSidesWalled(*grid, walls);

    Endpoints endpoints{grid->findCellAtCoordinatesOrThrow(root["start"].toCellCoordinates()), {}};
    root["exits"].forEachElement([&](const JsonField& exit) {
        endpoints.exits.push_back(grid->findCellAtCoordinatesOrThrow(exit.toCellCoordinates()));
    });
    Maze maze(grid, walls, std::move(endpoints));
    if (root["locks"].exists()) {
        BitSet locks = decodeWallBitsFromHexRows(
            HexEncodedWallRows(root, "locks", *tiling, floorCount), *grid, progress);
        setStairEdgesFromJsonCellList(root["stair_locks"], *grid, locks, true);
        checkTunnelEndWallsMatch(*grid, locks);
        maze.setLockedEdgeMask(PagedBits(locks));
    }
    if (const JsonField parametersField = root["recipe"]; parametersField.exists()) {
        GeneratorParameters parameters = readGeneratorParametersFromJson(parametersField);
        // "algorithm" and "seed" are optional in book settings but required in a document.
        parameters.algorithm = parametersField["algorithm"].toString();
        parameters.seed = parametersField["seed"].toSeed();
        maze.setGeneratorParameters(parameters);
    }
    return {std::move(maze), collectUnknownJsonMembers(json, root.toObject())};
}

} // namespace mazewright
