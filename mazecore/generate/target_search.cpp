#include "mazecore/generate/target_search.h"

#include "mazecore/analyze/difficulty.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/base/parallel.h"
#include "mazecore/base/random.h"
#include "mazecore/edit/drawn_route.h"
#include "mazecore/generate/carve_maze.h"
#include "mazecore/generate/endpoint_strategies.h"
#include "mazecore/graph/breadth_first_search.h"
#include "mazecore/solve/solvers.h"

namespace mazewright {

namespace {

struct TargetSearchCandidate {
    Maze maze;
    CellPath route;
    double targetDistance; ///< 0 if the maze meets the target.
};

double computeDistanceToRange(double value, double minValue, double maxValue) {
    return std::max({0.0, minValue - value, value - maxValue});
}

TargetSearchCandidate evaluateMazeAgainstTarget(Maze maze, const GeneratorParameters& parameters,
                                                const Progress& progress) {
    CellPath route = shortestRoute(maze, progress);
    if (route.empty()) {
        return {std::move(maze), {}, std::numeric_limits<double>::max()};
    }
    double targetDistance = 0;
    if (parameters.maxRouteLength > 0) {
        targetDistance += 100 *
                          computeDistanceToRange(double(route.size()), parameters.minRouteLength,
                                                 parameters.maxRouteLength) /
                          std::max(1, parameters.minRouteLength);
    }
    if (!parameters.difficulty.empty()) {
        const DifficultyLevel& level =
            findEntryByNameOrThrow(getDifficultyLevels(), parameters.difficulty);
        targetDistance += computeDistanceToRange(rateDifficulty(maze, route, progress).exactScore(),
                                                 level.minScore - 0.49, level.maxScore + 0.49);
    }
    return {std::move(maze), std::move(route), targetDistance};
}

bool canTargetSearchToggleEdge(const Maze& maze, CellId cell, Link link) {
    const Grid& grid = maze.grid();
    return !maze.isLocked(link.edge) && !grid.isCellOrNeighborCrossing(cell, link) &&
           grid.findEdgeAtOtherEndOfTunnel(link.edge) == link.edge &&
           grid.getFloorOfCell(cell) == grid.getFloorOfCell(link.to);
}

/// Closes one random edge of the route and opens a wall that reconnects the two components. A
/// perfect maze stays perfect, and only these two edges change.
std::optional<Maze> swapRandomRoutePassageWithWall(const TargetSearchCandidate& candidate,
                                                   Random& random, const Progress& progress) {
    if (candidate.route.size() < 2) {
        return std::nullopt;
    }
    Maze maze = candidate.maze;
    const size_t index = random.nextBelow(candidate.route.size() - 1);
    const Link blockedLink =
        findCarvableLinkBetweenCells(maze, candidate.route[index], candidate.route[index + 1])
            .value();
    if (!canTargetSearchToggleEdge(maze, candidate.route[index], blockedLink)) {
        return std::nullopt;
    }
    maze.setWall(blockedLink.edge, true);
    std::vector<EdgeId> candidateEdges;
    runWithSearchContext({maze, progress}, [&](auto& solverContext) {
        std::array componentSearches{BreadthFirstSearch(solverContext),
                                     BreadthFirstSearch(solverContext)};
        for (size_t component = 0; component < 2; ++component) {
            for (componentSearches[component].restartFromSources(
                     std::array{candidate.route[index + component]});
                 !componentSearches[component].frontier().empty();) {
                componentSearches[component].expandFrontier();
            }
        }
        solverContext.forEachEdgeOnce([&](CellId cell, Link link) {
            const bool connectsComponents =
                (componentSearches[0].isReached(cell) && componentSearches[1].isReached(link.to)) ||
                (componentSearches[1].isReached(cell) && componentSearches[0].isReached(link.to));
            if (connectsComponents && link.edge != blockedLink.edge && maze.hasWall(link.edge) &&
                canTargetSearchToggleEdge(maze, cell, link)) {
                candidateEdges.push_back(link.edge);
            }
        });
    });
    if (candidateEdges.empty()) {
        return std::nullopt;
    }
    maze.setWall(random.popRandomItem(candidateEdges), false);
    return maze;
}

} // namespace

Maze searchForMazeClosestToTarget(const MazeGenerationRequest& request,
                                  const GenerationObservers& observers) {
    const GeneratorParameters& parameters = request.parameters;
    // The limit is an iteration count, not a timeout, so the result is machine-independent.
    const uint32_t maxIterationCount =
        std::clamp(60'000'000 / request.grid->cellCount(), 8U, 6000U);
    const uint32_t candidateCount = std::clamp(maxIterationCount / 8, 2U, 48U);
    const auto progressAt = [&](uint32_t iteration) {
        return observers.progress.subrange(double(iteration) / maxIterationCount,
                                           double(iteration) / maxIterationCount);
    };
    Random random = Random(parameters.seed).createIndependentGenerator();

    std::vector<uint64_t> seeds(candidateCount);
    std::ranges::generate(seeds, [&] { return random.nextUint64(); });
    const auto carveCandidate = [&](uint32_t index, const GenerationObservers& candidateObservers) {
        MazeGenerationRequest candidateRequest = request;
        candidateRequest.parameters.seed = seeds[index];
        return generateMazeIgnoringTarget(candidateRequest, candidateObservers);
    };
    // Single-threaded for small mazes (thread startup dominates) and very large ones (memory).
    const uint32_t cellCount = request.grid->cellCount();
    const size_t batchSize =
        cellCount > 2'000 && cellCount <= 10'000'000 ? getWorkerThreadCount() : 1;
    std::optional<TargetSearchCandidate> best;
    uint32_t bestIndex = 0;
    uint32_t iteration = 0;
    while (iteration < candidateCount && (!best || best->targetDistance > 0)) {
        progressAt(iteration).report(0);
        std::vector<std::optional<TargetSearchCandidate>> batch(
            std::min<size_t>(batchSize, candidateCount - iteration));
        forEachInParallel(
            batch.size(),
            [&](size_t index, const Progress& taskProgress) {
                batch[index] = evaluateMazeAgainstTarget(
                    carveCandidate(iteration + index, {taskProgress}), parameters, taskProgress);
            },
            progressAt(iteration));
        for (std::optional<TargetSearchCandidate>& candidate : batch) {
            if (!best || candidate.value().targetDistance < best->targetDistance) {
                best = std::move(candidate);
                bestIndex = iteration;
            }
            ++iteration;
        }
    }
    TargetSearchCandidate closest = std::move(best).value();
    const bool recomputesEndpoints =
        findEntryByNameOrThrow(getEndpointStrategies(),
                               closest.maze.generatorParameters().value().endpointStrategy)
            .usesFarthestPair;
    for (; iteration < maxIterationCount && closest.targetDistance > 0; ++iteration) {
        progressAt(iteration).report(0);
        if (auto maze = swapRandomRoutePassageWithWall(closest, random, progressAt(iteration))) {
            if (recomputesEndpoints) {
                moveEndpointsAndBorderOpenings(
                    *maze,
                    findFarthestEndpoints(*maze, request.endpointOverrides, progressAt(iteration)));
            }
            if (TargetSearchCandidate candidate =
                    evaluateMazeAgainstTarget(std::move(*maze), parameters, progressAt(iteration));
                candidate.targetDistance <= closest.targetDistance) {
                closest = std::move(candidate);
            }
        }
    }

    if (observers.recorder != nullptr && isGridSmallEnoughToTrace(closest.maze.grid())) {
        const Maze initialMaze =
            carveCandidate(bestIndex, {progressAt(maxIterationCount), observers.recorder});
        if (initialMaze.walls() != closest.maze.walls()) {
            observers.recorder->finishTrace(StepType::AdjustToTarget, noCell, closest.maze.walls());
        }
    }
    GeneratorParameters finalParameters = closest.maze.generatorParameters().value();
    finalParameters.seed = parameters.seed;
    closest.maze.setGeneratorParameters(finalParameters);
    return std::move(closest.maze);
}

std::optional<Error> findUnmetGenerationTargetError(const Maze& maze, const Progress& progress) {
    if (!maze.generatorParameters() || !maze.generatorParameters()->hasDifficultyOrLengthTarget()) {
        return std::nullopt;
    }
    const TargetSearchCandidate candidate =
        evaluateMazeAgainstTarget(maze, *maze.generatorParameters(), progress);
    if (candidate.targetDistance == 0) {
        return std::nullopt;
    }
    return Error(
        translateNoop(
            "core",
            "The search found no maze that meets the target. The closest has a difficulty of %1 "
            "and a route of %2 cells. Try another size, algorithm or ends, or fewer locks."),
        candidate.route.empty() ? 0 : rateDifficulty(maze, candidate.route, progress).score(),
        candidate.route.size());
}

} // namespace mazewright
