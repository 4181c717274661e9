#include "mazecore/generate/generate.h"

#include "mazecore/analyze/difficulty.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/generate/carve_maze.h"
#include "mazecore/generate/endpoint_strategies.h"
#include "mazecore/generate/generators.h"
#include "mazecore/generate/target_search.h"
#include "mazecore/grid/connect_components.h"

namespace mazewright {

void validateGeneratorParameters(const GeneratorParameters& parameters, const Tiling& tiling) {
    const MazeGenerator& generator =
        findEntryByNameOrThrow(getMazeGenerators(), parameters.algorithm);
    findEntryByNameOrThrow(getGrowingTreeSelectionPolicies(), parameters.cellSelectionPolicy);
    for (const char* reason :
         {generator.findIncompatibilityReason(tiling.kind(), tiling.columnCount(),
                                              tiling.rowCount()),
          generator.findIncompatibilityReason(
              findEntryByNameOrThrow(getEndpointStrategies(), parameters.endpointStrategy)),
          parameters.weave > 0 ? findWeaveIncompatibilityReason(tiling.kind()) : nullptr}) {
        if (reason != nullptr) {
            throw Error(reason);
        }
    }
    if (parameters.weave < 0 || parameters.weave > 100) {
        throw Error(translateNoop("core", "Weave must be between 0 and 100, got %1."),
                    parameters.weave);
    }
    if (parameters.braid < 0 || parameters.braid > 100) {
        throw Error(translateNoop("core", "Braid must be between 0 and 100, got %1."),
                    parameters.braid);
    }
    if (parameters.bias < -100 || parameters.bias > 100) {
        throw Error(
            translateNoop("core",
                          "Bias must be between -100 (vertical) and 100 (horizontal), got %1."),
            parameters.bias);
    }
    if (!parameters.difficulty.empty()) {
        findEntryByNameOrThrow(getDifficultyLevels(), parameters.difficulty);
    }
    if (parameters.minRouteLength < 0 || parameters.minRouteLength > parameters.maxRouteLength) {
        throw Error(translateNoop("core",
                                  "Invalid solution length range %1-%2: the minimum must be "
                                  "between 0 and the maximum."),
                    parameters.minRouteLength, parameters.maxRouteLength);
    }
}

Maze generate(const MazeGenerationRequest& request, const GenerationObservers& observers) {
    validateGeneratorParameters(request.parameters, request.grid->tiling());
    return request.parameters.hasDifficultyOrLengthTarget()
               ? searchForMazeClosestToTarget(request, observers)
               : generateMazeIgnoringTarget(request, observers);
}

Maze generateWithNextSeed(const Maze& maze, const Progress& progress) {
    const GeneratorParameters parameters =
        maze.generatorParameters().value_or(GeneratorParameters());
    const auto generateWithSeed = [&](uint64_t seed, EndpointOverrides endpointOverrides) {
        MazeGenerationRequest request{maze.sharedGrid(), parameters, std::move(endpointOverrides),
                                      maze};
        request.parameters.seed = seed;
        return generate(request, {progress});
    };
    if (parameters.endpointStrategy != manualStrategyName) {
        // The endpoints were not moved if the strategy selects them for this seed or the next.
        if (Maze nextMaze = generateWithSeed(parameters.seed + 1, {});
            nextMaze.endpoints() == maze.endpoints() ||
            generateWithSeed(parameters.seed, {}).endpoints() == maze.endpoints()) {
            return nextMaze;
        }
    }
    return generateWithSeed(parameters.seed + 1, EndpointOverrides::fromMaze(maze));
}

Maze createEmptyOrFullyWalledMaze(const MazeGenerationRequest& request, bool withInnerWalls,
                                  const Progress& progress) {
    const GridPtr grid = connectMaskComponents(request.grid, progress);
    BitSet walls = grid->computeWallableEdgeMask();
    if (!withInnerWalls) {
        ProgressThrottle throttle(progress, grid->cellCount());
        grid->callWithFastestGraph(
            [&](auto graph) {
                grid->cells().forEachSetBit([&](CellId cell) {
                    for (int side = 0; side < graph.degree(); ++side) {
                        const Link link = graph.link(cell, side);
                        if (grid->isCell(link.to) &&
                            grid->getFloorOfCell(link.to) == grid->getFloorOfCell(cell)) {
                            walls.reset(link.edge);
                        }
                    }
                    throttle.countIteration();
                });
            },
            progress);
    }
    Maze maze(grid, walls,
              selectEndpointsWithOverrides(
                  request, *grid, Random(request.parameters.seed).createIndependentGenerator()));
    openBorderWallsAtEndpoints(maze);
    return maze;
}

} // namespace mazewright
