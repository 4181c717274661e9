#include "mazecore/document/document_writer.h"
#include "mazecore/export/export_format.h"

namespace mazewright {
namespace {

/// Writes NetworkX's node-link format. Node IDs are consecutive from 0, in row-major order.
void writeNodeLinkGraphJson(BufferedWriter& out, const ExportContext& context) {
    const Maze& maze = context.maze();
    const Grid& grid = maze.grid();
    const auto words = grid.cells().words();
    std::vector<uint32_t> cellCountPrefixSums{0};
    for (const uint64_t word : words) {
        cellCountPrefixSums.push_back(cellCountPrefixSums.back() + std::popcount(word));
    }
    const auto getNodeId = [&](CellId cell) {
        return cellCountPrefixSums[cell / 64] +
               std::popcount(words[cell / 64] & ((uint64_t{1} << (cell % 64)) - 1));
    };
    ProgressThrottle throttle(context.progress, size_t{2} * grid.cellCount());

    out << R"({"directed": false, "multigraph": false, "graph": {"start": )"
        << getNodeId(maze.start()) << ", \"exits\": [";
    const char* separator = "";
    for (const CellId exit : maze.exits()) {
        out << std::exchange(separator, ", ") << getNodeId(exit);
    }
    out << "]},\n \"nodes\": [";
    separator = "\n  ";
    grid.cells().forEachSetBit([&](CellId cell) {
        const Point center = grid.center(cell) - grid.tiling().bounds().topLeft();
        writeJsonCellCoordinates(out << std::exchange(separator, ",\n  ")
                                     << "{\"id\": " << getNodeId(cell) << ", \"cell\": ",
                                 grid, cell);
        out << ", \"x\": " << center.x << ", \"y\": " << center.y << "}";
        throttle.countIteration();
    });
    out << "],\n \"edges\": [";
    separator = "\n  ";
    grid.cells().forEachSetBit([&](CellId cell) {
        for (const Link link : grid.graphLinksOfCell(cell)) {
            if (link.to > cell && maze.isPassage(link)) {
                out << std::exchange(separator, ",\n  ") << "{\"source\": " << getNodeId(cell)
                    << ", \"target\": " << getNodeId(link.to) << "}";
            }
        }
        throttle.countIteration();
    });
    out << "]}\n";
}

} // namespace

ExportFormat createNodeLinkJsonFormat() {
    return {.name = "graph",
            .title = translateNoop("core", "Graph of cells and passages"),
            .extensions = {".graph.json"},
            .description =
                translateNoop("core", "A node for each cell and an edge for each passage, in "
                                      "the node-link form that NetworkX and D3 read."),
            .write = writeNodeLinkGraphJson};
}

} // namespace mazewright
