#include "mazecore/generate/carve_maze.h"

#include "mazecore/analyze/distances.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/edit/drawn_route.h"
#include "mazecore/edit/resize.h"
#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/constraints.h"
#include "mazecore/generate/endpoint_strategies.h"
#include "mazecore/generate/fixed_edges.h"
#include "mazecore/generate/generators.h"
#include "mazecore/generate/random_walk_limit.h"
#include "mazecore/grid/connect_components.h"

#include <chrono>

namespace mazewright {

namespace {

Progress createProgressWithMazePreviews(const GenerationObservers& observers, const GridPtr& grid,
                                        const GenerationContext& context) {
    using Clock = std::chrono::steady_clock;
    constexpr auto interval = std::chrono::milliseconds(300);
    return Progress([&observers, &grid, &context, nextPreviewTime = Clock::now() + interval,
                     interval, maxFraction = std::make_shared<double>()](double fraction) mutable {
        // Each stage restarts at 0; keep the reported fraction monotonic.
        *maxFraction = std::max(*maxFraction, fraction);
        observers.progress.report(*maxFraction);
        if (observers.preview && Clock::now() >= nextPreviewTime) {
            observers.preview(Maze(grid, context.walls, context.endpoints));
            nextPreviewTime = Clock::now() + interval;
        }
        return true;
    });
}

void runGenerationStages(GenerationContext& context, const MazeGenerator& generator,
                         bool mustConnect) {
    const Grid& grid = context.grid;
    for (const DirectedEdge& passage : context.constraints.fixedPassages) {
        context.walls.reset(passage.link.edge);
        context.walls.reset(grid.findEdgeAtOtherEndOfTunnel(passage.link.edge));
    }
    const BitSet permanentlyExcludedEdges = context.constraints.excludedEdges;
    if (grid.floorCount() > 1) {
        excludeAllButFewStairEdges(grid, context.constraints,
                                   context.random.createIndependentGenerator());
    }
    computeCarvableCellsAndRegions(context);
    if (generator.hasTrait(MazeGenerator::RandomWalk) &&
        (!grid.mask().empty() || !permanentlyExcludedEdges.empty())) {
        checkRandomWalkDiameterLimit(context);
    }
    if (context.recorder != nullptr) {
        context.recorder->beginTrace(grid, context.walls, context.carvableCellMask(),
                                     CellState::Unvisited);
    }
    const bool isFullSquareGrid = grid.isPlanarSquareGrid() && grid.mask().empty() &&
                                  context.constraints.excludedEdges.empty();
    if (!context.constraints.fixedPassages.empty() || !permanentlyExcludedEdges.empty() ||
        (generator.hasTrait(MazeGenerator::RowBased) && !isFullSquareGrid)) {
        context.cycleGuard =
            context.constraints.createDisjointSetsOfFixedPassages(grid, context.progress);
    }
    if (!context.regions.empty()) {
        generator.carve(context);
    }
    if (context.cycleGuard && (mustConnect || !generator.hasTrait(MazeGenerator::Disconnected))) {
        openWallsBetweenComponents(context);
    }
    if (context.cycleGuard && grid.floorCount() > 1 &&
        (!generator.hasTrait(MazeGenerator::Disconnected) ||
         !context.cycleGuard->isSameSet(context.endpoints.start,
                                        context.endpoints.exits.front()))) {
        // Cells that locks isolate on their floor may still be reachable through stairs.
        const BitSet savedExcludedEdges =
            std::exchange(context.constraints.excludedEdges, permanentlyExcludedEdges);
        const BitSet savedCarvableCells = std::exchange(context.carvableCells, {});
        openWallsBetweenComponents(context);
        context.constraints.excludedEdges = savedExcludedEdges;
        context.carvableCells = savedCarvableCells;
    }
    if (context.parameters.braid > 0) {
        braidDeadEnds(context);
    }
    // The graph stores a tunnel's state in its first edge only; copy it to the second.
    for (const WeaveCrossing& crossing : grid.crossings()) {
        const AdjacencyList sides = grid.sides(crossing.cell);
        context.walls.assign(sides[crossing.under[1]].edge,
                             context.walls.test(sides[crossing.under[0]].edge));
    }
}

/// The locks of `request.previousMaze`, transferred to `grid` if the tiling kind matches.
std::optional<FixedEdges> transferPreviousLockedEdges(const MazeGenerationRequest& request,
                                                      const Grid& grid, const Progress& progress) {
    if (!request.previousMaze || !request.previousMaze->hasLockedEdges() ||
        &request.previousMaze->grid().tiling().kind() != &grid.tiling().kind()) {
        return std::nullopt;
    }
    const Grid& previousGrid = request.previousMaze->grid();
    const bool sameCells = previousGrid.tiling().hasSameKindAndSize(grid.tiling()) &&
                           previousGrid.cells() == grid.cells();
    return FixedEdges::fromLocks(
        sameCells ? *request.previousMaze
                  : copyMazeToTargetGrid(*request.previousMaze, grid, {}, progress).maze);
}

void finishTrace(const GenerationContext& context, const Maze& maze) {
    if (context.recorder != nullptr) {
        context.recorder->finishTrace(StepType::Finish, noCell, maze.walls());
    }
}

} // namespace

Endpoints selectEndpointsWithOverrides(const MazeGenerationRequest& request, const Grid& grid,
                                       Random random) {
    const Endpoints strategyEndpoints =
        findEntryByNameOrThrow(getEndpointStrategies(), request.parameters.endpointStrategy)
            .selectEndpoints(grid, random);
    Endpoints endpoints = request.endpointOverrides.applyTo(strategyEndpoints, grid);
    // If an override coincides with the strategy's other endpoint, that one takes the vacated cell.
    if (endpoints.isExit(endpoints.start) && !request.endpointOverrides.start) {
        endpoints.start = endpoints.isExit(strategyEndpoints.exits.front())
                              ? endpoints.start
                              : strategyEndpoints.exits.front();
    } else if (endpoints.isExit(endpoints.start) && request.endpointOverrides.exits.empty()) {
        endpoints.exits = {strategyEndpoints.start};
    }
    return endpoints;
}

/// Two successive farthest-cell searches find the diameter of a tree.
Endpoints findFarthestEndpoints(const Maze& maze, const EndpointOverrides& endpointOverrides,
                                const Progress& progress) {
    Endpoints endpoints = maze.endpoints();
    if (!endpointOverrides.start) {
        endpoints.start =
            findCellFarthestFromSources(maze, endpoints.exits, progress.subrange(0, 0.5));
    }
    if (endpointOverrides.exits.empty()) {
        endpoints.exits = {
            findCellFarthestFromSources(maze, {endpoints.start}, progress.subrange(0.5, 1))};
    }
    return endpoints;
}

Maze generateMazeIgnoringTarget(const MazeGenerationRequest& request,
                                const GenerationObservers& observers) {
    GeneratorParameters parameters = request.parameters;
    const MazeGenerator& generator =
        findEntryByNameOrThrow(getMazeGenerators(), parameters.algorithm);
    const Progress setupProgress = observers.progress.subrange(0, 0);
    Random random(parameters.seed);
    GridPtr grid = connectMaskComponents(request.grid, setupProgress);
    Endpoints endpoints =
        selectEndpointsWithOverrides(request, *grid, random.createIndependentGenerator());

    const std::optional<FixedEdges> fixedEdges =
        transferPreviousLockedEdges(request, *grid, setupProgress);
    CarvingEdgeConstraints constraints;
    CellPath lockedRoute;
    if (fixedEdges) {
        grid = fixedEdges->maze.sharedGrid();
        constraints = fixedEdges->toConstraints(setupProgress);
        lockedRoute = findRouteThroughLockedPassages(fixedEdges->maze, setupProgress);
        endpoints = lockedRoute.empty() ? endpoints : fixedEdges->maze.endpoints();
    }
    const bool hasManualEndpoints =
        !lockedRoute.empty() ||
        (request.endpointOverrides.start && !request.endpointOverrides.exits.empty());
    const EndpointStrategy& strategy = findEntryByNameOrThrow(
        getEndpointStrategies(),
        hasManualEndpoints ? manualStrategyName : parameters.endpointStrategy);
    parameters.algorithm = generator.name;
    parameters.endpointStrategy = strategy.name;
    parameters.cellSelectionPolicy = generator.hasTrait(MazeGenerator::UsesCellSelectionPolicy)
                                         ? findEntryByNameOrThrow(getGrowingTreeSelectionPolicies(),
                                                                  parameters.cellSelectionPolicy)
                                               .name
                                         : GeneratorParameters().cellSelectionPolicy;
    if (parameters.weave > 0) {
        grid = addWeaveCrossings(*grid, parameters.weave, endpoints, constraints,
                                 random.createIndependentGenerator(), setupProgress);
    }
    addCrossingsToFixedPassages(*grid, constraints);

    GenerationContext context{*grid,
                              parameters,
                              endpoints,
                              std::move(constraints),
                              fixedEdges ? fixedEdges->createInitialWalls(*grid)
                                         : grid->computeWallableEdgeMask(),
                              random};
    context.recorder = isGridSmallEnoughToTrace(*grid) ? observers.recorder : nullptr;
    context.progress = createProgressWithMazePreviews(observers, grid, context);
    context.drawnRoute = std::move(lockedRoute);
    runGenerationStages(context, generator, false);

    Maze maze(grid, context.walls, endpoints);
    if (fixedEdges) {
        maze.setLockedEdgeMask(fixedEdges->maze.lockedEdgeMask());
    }
    if (strategy.usesFarthestPair) {
        maze.setEndpoints(findFarthestEndpoints(maze, request.endpointOverrides,
                                                observers.progress.subrange(1, 1)));
    }
    openBorderWallsAtEndpoints(maze);
    maze.setGeneratorParameters(parameters);
    finishTrace(context, maze);
    return maze;
}

Maze regenerateCells(const Maze& maze, const BitSet& cells, bool includeBoundary,
                     const GeneratorParameters& parameters, const GenerationObservers& observers) {
    const Grid& grid = maze.grid();
    validateGeneratorParameters({parameters.algorithm, parameters.seed, manualStrategyName,
                                 parameters.cellSelectionPolicy, parameters.bias, 0,
                                 parameters.braid},
                                grid.tiling());
    const Progress setupProgress = observers.progress.subrange(0, 0);
    const FixedEdges fixedEdges = FixedEdges::fromEdgesOutsideCells(maze, cells, includeBoundary);
    GenerationContext context{grid,
                              parameters,
                              maze.endpoints(),
                              fixedEdges.toConstraints(setupProgress),
                              fixedEdges.createInitialWalls(grid),
                              Random(parameters.seed)};
    context.recorder = isGridSmallEnoughToTrace(grid) ? observers.recorder : nullptr;
    context.progress = createProgressWithMazePreviews(observers, maze.sharedGrid(), context);
    context.drawnRoute = findRouteThroughLockedPassages(maze, setupProgress);
    runGenerationStages(context, findEntryByNameOrThrow(getMazeGenerators(), parameters.algorithm),
                        true);
    Maze result = maze;
    result.setWalls(PagedBits(context.walls));
    finishTrace(context, result);
    return result;
}

} // namespace mazewright
