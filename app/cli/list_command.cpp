#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/export/formats.h"
#include "mazecore/generate/generators.h"
#include "mazecore/grid/mask_shape.h"
#include "mazecore/solve/solvers.h"

namespace mazewright {

namespace {

template <typename Row, typename Describe>
void printNamesWithDescriptions(std::span<const Row> table, Describe describe) {
    writeToStandardOutput([&](BufferedWriter& out) {
        for (const Row& row : table) {
            out << QString(row.name).leftJustified(15).toStdString() << std::invoke(describe, row)
                << "\n";
        }
    });
}

struct ListCommandTopic {
    static constexpr const char* parameterName = "topic";

    const char* name;
    void (*printEntries)();
};

constexpr std::array topics{
    ListCommandTopic{
        "algorithms",
        [] { printNamesWithDescriptions(getMazeGenerators(), &MazeGenerator::explanation); }},
    ListCommandTopic{
        "solvers",
        [] { printNamesWithDescriptions(getSolvers(), &SolverRegistryEntry::explanation); }},
    ListCommandTopic{
        "tilings", [] { printNamesWithDescriptions(getTilingKinds(), &TilingKind::description); }},
    ListCommandTopic{
        "outlines",
        [] { printNamesWithDescriptions(getMaskShapePresets(), &MaskShapePreset::title); }},
    ListCommandTopic{
        "formats",
        [] {
            printNamesWithDescriptions(getExportFormats(), [](const ExportFormat& format) {
                return (format.extensions.join(' ').leftJustified(13) + format.title).toStdString();
            });
        }},
};

void runListCommand(const ParsedCliArguments& arguments) {
    const std::string operandName =
        "TOPIC, one of: " + joinEntryNamesWithCommas<ListCommandTopic>(topics);
    findEntryByNameOrThrow<ListCommandTopic>(
        topics, arguments.requireSinglePositionalArgument(operandName.c_str()).native())
        .printEntries();
}

} // namespace

CliSubcommand createListCommand() {
    return {"list",
            "algorithms|solvers|tilings|outlines|formats",
            "List names, one a line.",
            {},
            {"algorithms"},
            runListCommand};
}

} // namespace mazewright
