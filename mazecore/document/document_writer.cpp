#include "mazecore/document/document_writer.h"

#include "mazecore/document/document.h"
#include "mazecore/document/json_field.h"
#include "mazecore/document/parameters_json.h"

namespace mazewright {

namespace {

void writeGeneratorParametersJson(BufferedWriter& writer, const GeneratorParameters& parameters,
                                  const UnknownKeys& unknownKeys) {
    const char* separator = "  \"recipe\": {";
    for (const auto& [key, value] : listGeneratorParameterJsonPairs(parameters)) {
        writer << std::exchange(separator, ", ") << "\"" << key << "\": "
               << (value.isString() ? toJsonStringLiteral(value.toString().toStdString())
                                    : std::to_string(value.toInt()));
        if (key == std::string_view("algorithm")) {
            writer << R"(, "seed": ")" << parameters.seed << "\"";
        }
    }
    writer << unknownKeys["recipe"].toStdString() << "},\n";
}

/// Writes the cells whose upward edge has the value `listedValue` in `bits`.
void writeStairCellsJson(BufferedWriter& writer, const char* key, const Grid& grid,
                         const PagedBits& bits, bool listedValue) {
    const char* separator = "\n    ";
    writer << "  \"" << key << "\": [";
    grid.cells().forEachSetBit([&](CellId cell) {
        if (grid.getFloorOfCell(cell) + 1 < grid.floorCount() &&
            bits.test(grid.getStairsUpEdgeId(cell)) == listedValue) {
            writeJsonCellCoordinates(writer << std::exchange(separator, ",\n    "), grid, cell);
        }
    });
    writer << "\n  ],\n";
}

void writeCrossingsJson(BufferedWriter& writer, const Grid& grid, const UnknownKeys& unknownKeys) {
    const char* separator = "\n    ";
    writer << "  \"crossings\": [";
    for (const WeaveCrossing& crossing : grid.crossings()) {
        writeJsonCellCoordinates(
            writer << std::exchange(separator, ",\n    ") << "{\"cell\": ", grid, crossing.cell);
        writer << ", \"over\": [" << crossing.over[0] << ", " << crossing.over[1]
               << "], \"under\": [" << crossing.under[0] << ", " << crossing.under[1] << "]";
        if (!unknownKeys.isEmpty()) {
            writer << unknownKeys[QString::fromStdString(cellName(grid.placeOf(crossing.cell)))]
                          .toStdString();
        }
        writer << "}";
    }
    writer << "\n  ],\n";
}

void writeEdgeBitsAsHexJsonRows(BufferedWriter& writer, const char* key, const Grid& grid,
                                const PagedBits& edges, const Progress& progress) {
    const DocumentOrderSideEnumerator forEachSide(grid);
    const int digitsPerCell = computeHexDigitsPerCell(grid.tiling());
    ProgressThrottle throttle(progress, grid.cellIdCount());
    std::string text;
    writer << "  \"" << key << "\": [";
    for (int floor = 0; floor < grid.floorCount(); ++floor) {
        writer << (floor == 0 ? "\n    [" : ",\n    [");
        for (int row = 0; row < grid.tiling().rowCount(); ++row) {
            const CellIdRange span = grid.rowCellIdRange(row, floor);
            text.assign(size_t{span.size()} * digitsPerCell, '.');
            for (CellId cell = span.first; cell < span.last; ++cell, throttle.countIteration()) {
                if (grid.isCell(cell)) {
                    uint32_t bits = 0;
                    forEachSide(cell, [&](int side, Link link) {
                        bits |= uint32_t(edges.test(link.edge)) << side;
                    });
                    for (int digit = digitsPerCell - 1; digit >= 0; --digit, bits /= 16) {
                        text[size_t{cell - span.first} * digitsPerCell + digit] =
                            "0123456789abcdef"[bits % 16];
                    }
                }
            }
            writer << (row == 0 ? "\n      \"" : ",\n      \"") << text << "\"";
        }
        writer << "\n    ]";
    }
    writer << "\n  ]";
}

} // namespace

void writeJsonCellCoordinates(BufferedWriter& writer, const Grid& grid, CellId cell) {
    const CellCoordinates coordinates = grid.placeOf(cell);
    writer << "[" << coordinates.column << ", " << coordinates.row;
    if (grid.floorCount() > 1) {
        writer << ", " << coordinates.floor;
    }
    writer << "]";
}

void writeJsonCellCoordinateList(BufferedWriter& writer, const Grid& grid,
                                 std::span<const CellId> cells) {
    const char* separator = "";
    writer << "[";
    for (const CellId cell : cells) {
        writeJsonCellCoordinates(writer << std::exchange(separator, ", "), grid, cell);
    }
    writer << "]";
}

/// Does not use QJsonDocument, which supports neither streaming nor one row per line.
void writeNativeJsonDocument(BufferedWriter& writer, const DocumentContent& content,
                             const Progress& progress) {
    const Maze& maze = content.maze;
    const Grid& grid = maze.grid();
    writer << "{\n  \"format\": \"mazewright\",\n  \"version\": " << documentVersion
           << ",\n  \"tiling\": \"" << grid.tiling().kind().name
           << "\",\n  \"columns\": " << grid.tiling().columnCount()
           << ",\n  \"rows\": " << grid.tiling().rowCount()
           << ",\n  \"floors\": " << grid.floorCount() << ",\n";
    writeJsonCellCoordinates(writer << "  \"start\": ", grid, maze.start());
    writeJsonCellCoordinateList(writer << ",\n  \"exits\": ", grid, maze.exits());
    writer << content.unknownKeys[{}].toStdString() << ",\n";
    if (maze.generatorParameters()) {
        writeGeneratorParametersJson(writer, *maze.generatorParameters(), content.unknownKeys);
    }
    if (grid.floorCount() > 1) {
        writeStairCellsJson(writer, "stairs", grid, maze.walls(), false);
        if (maze.hasLockedEdges()) {
            writeStairCellsJson(writer, "stair_locks", grid, maze.lockedEdgeMask(), true);
        }
    }
    if (!grid.crossings().empty()) {
        writeCrossingsJson(writer, grid, content.unknownKeys);
    }
    writeEdgeBitsAsHexJsonRows(writer, "walls", grid, maze.walls(), progress);
    if (maze.hasLockedEdges()) {
        writeEdgeBitsAsHexJsonRows(writer << ",\n", "locks", grid, maze.lockedEdgeMask(), progress);
    }
    writer << "\n}\n";
}

} // namespace mazewright
