#include "app/cli/maze_options.h"

#include "app/cli/terminal.h"
#include "mazecore/analyze/difficulty.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/edit/drawn_route.h"
#include "mazecore/export/exporter.h"
#include "mazecore/generate/endpoint_strategies.h"
#include "mazecore/generate/generators.h"
#include "mazecore/import/loader.h"
#include "mazecore/render/mask_sources.h"

#include <QRandomGenerator>

namespace mazewright {

namespace {

MaskSource parseMaskOptions(const ParsedCliArguments& arguments) {
    if (int(arguments.hasOption("mask")) + int(arguments.hasOption("mask-text")) +
            int(arguments.hasOption("outline")) >
        1) {
        throw Error("Use only one of --mask, --mask-text and --outline.");
    }
    if (arguments.hasOption("mask")) {
        return createMaskSourceFromImageFile(arguments.getOptionValueAsPath("mask"));
    }
    if (arguments.hasOption("mask-text")) {
        return createMaskSourceFromText(arguments.getOptionText("mask-text"));
    }
    if (arguments.hasOption("outline")) {
        return MaskSource::fromShapePresetName(
            findEntryByNameOrThrow(getMaskShapePresets(),
                                   arguments.getOptionTextOrDefault("outline", {}))
                .name);
    }
    return {};
}

GridSpec parseGridOptions(const ParsedCliArguments& arguments) {
    const TilingKind& kind = findEntryByNameOrThrow(
        getTilingKinds(), arguments.getOptionTextOrDefault("tiling", GridSpec().tiling));
    GridSpec spec{.tiling = kind.name,
                  .floorCount = arguments.parseIntegerOption("floors").value_or(1),
                  .mask = parseMaskOptions(arguments)};
    spec.mask.loadAndCacheMaskShape();
    if (!arguments.hasOption("size")) {
        if (arguments.hasOption("mask") || arguments.hasOption("mask-text")) {
            std::tie(spec.columnCount, spec.rowCount) =
                computeGridSizeForMaskAspect(kind, spec.mask.loadMaskShape(), int(spec.rowCount));
        }
        spec.columnCount = kind.hasColumnCount ? spec.columnCount : spec.rowCount;
        return spec;
    }
    const QStringList parts =
        arguments.getOptionText("size").toLower().replace(u'×', u'x').split('x');
    bool columnsValid = false;
    bool rowsValid = false;
    const qint64 columnCount = parts.first().toLongLong(&columnsValid);
    const qint64 rowCount = parts.last().toLongLong(&rowsValid);
    if (!columnsValid || !rowsValid || parts.size() > 2) {
        throw Error("--size must be COLUMNSxROWS, such as 30x20, got “%1”.",
                    arguments.getOptionText("size"));
    }
    if (!kind.hasColumnCount && columnCount != rowCount) {
        throw Error("For a polar maze, --size must be the number of rings, such as 12, got “%1”.",
                    arguments.getOptionText("size"));
    }
    spec.columnCount = columnCount;
    spec.rowCount = rowCount;
    return spec;
}

std::pair<int, int> parseSolutionLengthRange(const QString& range) {
    const QStringList parts = range.split('-');
    if (parts.size() > 2 || parts.first().toInt() < 1 || parts.last().toInt() < 1) {
        throw Error("--solution-length must be MIN-MAX, such as 100-150, got “%1”.", range);
    }
    return {parts.first().toInt(), parts.last().toInt()};
}

/// Connects consecutive `waypoints` with the straightest paths that `grid` allows.
CellPath createRouteThroughWaypoints(const Grid& grid,
                                     const std::vector<CellCoordinates>& waypoints) {
    CellPath route;
    for (const CellCoordinates waypoint : waypoints) {
        const CellId goal = grid.findCellAtCoordinatesOrThrow(waypoint);
        const CellPath segment =
            route.empty() ? CellPath{goal} : findGreedyPathIgnoringWalls(grid, route.back(), goal);
        route.insert(route.end(), segment.begin(), segment.end());
        if (route.back() != goal) {
            throw Error("--route has no straight path to cell %1. Add a corner before it.",
                        cellName(waypoint));
        }
    }
    return route;
}

} // namespace

uint64_t parseSeedOptionOrPickRandom(const ParsedCliArguments& arguments) {
    if (!arguments.hasOption("seed")) {
        return QRandomGenerator::system()->generate();
    }
    bool valid = false;
    const uint64_t seed = arguments.getOptionText("seed").toULongLong(&valid);
    if (!valid) {
        throw Error("--seed must be an integer from 0 to 18446744073709551615, got “%1”.",
                    arguments.getOptionText("seed"));
    }
    return seed;
}

CliOptionDefinitions listStartAndExitCliOptions() {
    return {{"start", "CELL",
             "The start, as COLUMN,ROW or COLUMN,ROW,FLOOR from 0; on polar, INDEX,RING"},
            {"exit", "CELL", "An exit; may repeat"}};
}

EndpointOverrides parseStartAndExitOptions(const ParsedCliArguments& arguments) {
    const std::vector<CellCoordinates> starts = arguments.parseCellCoordinateListOption("start");
    if (starts.size() > 1) {
        throw Error("--start must specify one cell, got %1.", starts.size());
    }
    return {starts.empty() ? std::nullopt : std::optional(starts.front()),
            arguments.parseCellCoordinateListOption("exit")};
}

CliOptionDefinitions listGeneratorCliOptions() {
    return {
        {"size", "WxH", "Columns by rows, or rings for polar (20x20, or as wide as a mask needs)"},
        {"seed", "N", "0 to 2^64-1 (random, and reported)"},
        {"algorithm", "NAME", joinEntryNamesWithCommas(getMazeGenerators())},
        {"tiling", "NAME", joinEntryNamesWithCommas(getTilingKinds())},
        {"ends", "RULE", joinEntryNamesWithCommas(getEndpointStrategies())},
        {"outline", "NAME", joinEntryNamesWithCommas(getMaskShapePresets())},
        {"mask", "PICTURE", "Fill the picture's dark or opaque part"},
        {"mask-text", "TEXT", "Fill the letters"},
        {"floors", "N", "Stacked floors, joined by stairs (1)"},
        {"weave", "PERCENT", "The chance that a cell with room for one is a crossing (0)"},
        {"braid", "PERCENT", "The share of dead ends opened (0)"},
        {"difficulty", "LEVEL",
         "Search for a level: " + joinEntryNamesWithCommas(getDifficultyLevels())},
        {"solution-length", "MIN-MAX", "Search for a route of this many cells"},
        {"keep-locks", "FILE", "Take the grid from a maze, and keep its locks and drawn solution"},
        {"route", "CELLS", "The solution to grow the maze round, as its corners: \"0,0 0,5 4,5\""},
        {"bias", "N", "-100 for vertical runs to 100 for horizontal ones (0)"},
        {"pick", "NAME",
         "The cell that growing-tree grows from: " +
             joinEntryNamesWithCommas(getGrowingTreeSelectionPolicies())}};
}

std::optional<ImportResult> loadKeepLocksMazeFile(const ParsedCliArguments& arguments) {
    if (!arguments.hasOption("keep-locks")) {
        return std::nullopt;
    }
    const FilePath path = arguments.getOptionValueAsPath("keep-locks");
    return getRecognitionResultOrThrow(loadMazeFromFile(path), path).importResult;
}

GenerationSpec parseGridAndGeneratorOptions(const ParsedCliArguments& arguments) {
    GeneratorParameters parameters;
    parameters.algorithm = arguments.getOptionTextOrDefault("algorithm", parameters.algorithm);
    parameters.seed = parseSeedOptionOrPickRandom(arguments);
    parameters.endpointStrategy =
        arguments.getOptionTextOrDefault("ends", parameters.endpointStrategy);
    parameters.cellSelectionPolicy =
        arguments.getOptionTextOrDefault("pick", parameters.cellSelectionPolicy);
    parameters.bias = arguments.parseIntegerOption("bias").value_or(0);
    parameters.weave = arguments.parseIntegerOption("weave").value_or(0);
    parameters.braid = arguments.parseIntegerOption("braid").value_or(0);
    if (arguments.hasOption("difficulty")) {
        parameters.difficulty =
            findEntryByNameOrThrow(getDifficultyLevels(),
                                   arguments.getOptionTextOrDefault("difficulty", {}))
                .name;
    }
    if (arguments.hasOption("solution-length")) {
        std::tie(parameters.minRouteLength, parameters.maxRouteLength) =
            parseSolutionLengthRange(arguments.getOptionText("solution-length"));
    }
    if (arguments.hasOption("pick") &&
        !findEntryByNameOrThrow(getMazeGenerators(), parameters.algorithm)
             .hasTrait(MazeGenerator::UsesCellSelectionPolicy)) {
        throw Error("--pick requires --algorithm growing-tree.");
    }
    const EndpointOverrides endpointOverrides = parseStartAndExitOptions(arguments);
    if (endpointOverrides.start &&
        std::ranges::count(endpointOverrides.exits, *endpointOverrides.start) > 0 &&
        arguments.getOptionTextOrDefault("size", {}) != "1x1") {
        throw Error("--start and --exit must not be the same cell.");
    }
    if (parameters.endpointStrategy == manualStrategyName &&
        (!endpointOverrides.start || endpointOverrides.exits.empty())) {
        throw Error("--ends placed requires both --start and --exit.");
    }
    return {parseGridOptions(arguments), parameters, endpointOverrides};
}

MazeGenerationRequest
createGenerateRequestFromArguments(const ParsedCliArguments& arguments,
                                   const std::optional<ImportResult>& lockSource) {
    const GenerationSpec spec = parseGridAndGeneratorOptions(arguments);
    const EndpointOverrides& endpointOverrides = spec.endpointOverrides;
    MazeGenerationRequest request{nullptr, spec.parameters, endpointOverrides};
    if (lockSource) {
        for (const char* gridOption :
             {"size", "tiling", "outline", "mask", "mask-text", "floors"}) {
            if (arguments.hasOption(gridOption)) {
                throw Error(
                    "--%1 cannot be combined with --keep-locks, whose file defines the grid.",
                    gridOption);
            }
        }
        request.previousMaze = lockSource->maze;
        request.grid = request.previousMaze->sharedGrid();
        if (!arguments.hasOption("ends")) {
            request.endpointOverrides = EndpointOverrides::fromEndpoints(
                endpointOverrides.applyTo(request.previousMaze->endpoints(), *request.grid),
                *request.grid);
        }
    } else {
        request.grid = spec.grid.createGrid();
    }
    validateGeneratorParameters(spec.parameters, request.grid->tiling());
    if (arguments.hasOption("route")) {
        if (endpointOverrides.start || !endpointOverrides.exits.empty()) {
            throw Error("--start and --exit cannot be combined with --route, which sets both.");
        }
        Maze base = request.previousMaze ? *request.previousMaze
                                         : createEmptyOrFullyWalledMaze(request, true);
        unlockRoutePassages(base, findRouteThroughLockedPassages(base));
        carveAndLockSolutionRoute(
            base, createRouteThroughWaypoints(base.grid(),
                                              arguments.parseCellCoordinateListOption("route")));
        request.previousMaze = std::move(base);
    }
    return request;
}

} // namespace mazewright
