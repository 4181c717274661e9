#include "mazecore/export/export_format.h"
#include "mazecore/export/grid_requirements.h"
#include "mazecore/geometry/block_map.h"

namespace mazewright {
namespace {

void writeMazeAsBlockTextRows(BufferedWriter& out, const ExportContext& context,
                              std::string_view symbols, bool usesCommas) {
    const Scene scene = context.scene();
    const BlockMap blocks(scene);
    std::string line;
    for (int y = 0; y < blocks.height(); ++y) {
        context.progress.report(double(y) / blocks.height());
        line.clear();
        for (const BlockMap::Kind kind : blocks.computeBlockKindsInRow(y)) {
            line.append(usesCommas && !line.empty() ? 1 : 0, ',').push_back(symbols[kind]);
        }
        out << line << "\n";
    }
}

void warnIfMaskNotExported(const ExportContext& context) {
    if (!context.maze().grid().mask().empty()) {
        context.warn(
            Error(translateNoop("core", "This format does not support masks, so cells outside "
                                        "the maze’s shape are written as solid blocks.")));
    }
}

} // namespace

ExportFormat createBlockTextFormat() {
    return {.name = "text",
            .title = translateNoop("core", "Text blocks"),
            .extensions = {".txt"},
            .description = translateNoop(
                "core", "# for a wall, S for the start, E for an exit and dots for the solution."),
            .options = {options::makeDrawSolutionOption()},
            .validate = requireFlatSquareGrid,
            .warnAboutUnexportedData = warnIfMaskNotExported,
            .write = [](BufferedWriter& out, const ExportContext& context) {
                writeMazeAsBlockTextRows(out, context, " #SE.#", false);
            }};
}

ExportFormat createCsvFormat() {
    return {.name = "csv",
            .title = translateNoop("core", "CSV grid"),
            .extensions = {".csv"},
            .description =
                translateNoop("core", "0 for a passage, 1 for a wall, 2 for the start, 3 for "
                                      "an exit and 4 for the solution."),
            .options = {options::makeDrawSolutionOption()},
            .validate = requireFlatSquareGrid,
            .warnAboutUnexportedData = warnIfMaskNotExported,
            .write = [](BufferedWriter& out, const ExportContext& context) {
                writeMazeAsBlockTextRows(out, context, "012341", true);
            }};
}

} // namespace mazewright
