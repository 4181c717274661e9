#include "mazecore/analyze/difficulty.h"

#include "mazecore/base/error.h"
#include "mazecore/graph/breadth_first_search.h"

namespace mazewright {

namespace {

constexpr std::array levels{
    DifficultyLevel{"easy", translateNoop("core", "Easy"), 0, 34},
    DifficultyLevel{"medium", translateNoop("core", "Medium"), 35, 54},
    DifficultyLevel{"hard", translateNoop("core", "Hard"), 55, 74},
    DifficultyLevel{"expert", translateNoop("core", "Expert"), 75, 100},
};

uint32_t countRouteTurns(const Grid& grid, const CellPath& route) {
    // Smaller direction changes, such as those along a polar ring, do not count as turns.
    constexpr double maxTurnCosine = 0.8;
    uint32_t turnCount = 0;
    Point heading;
    Point current = grid.center(route.front());
    for (const CellId cell : route) {
        const Point next = grid.center(cell);
        const Point step = next - std::exchange(current, next);
        if (step != Point{}) {
            turnCount +=
                heading != Point{} && heading.dot(step.normalized()) < maxTurnCosine ? 1 : 0;
            heading = step.normalized();
        }
    }
    return turnCount;
}

} // namespace

std::span<const DifficultyLevel> getDifficultyLevels() {
    return levels;
}

std::array<DifficultyRating::ScoreComponent, 4> DifficultyRating::computeScoreComponents() const {
    // Route length scales as cellCount^(5/8). Unlike pow, sqrt rounds identically on all platforms.
    const double scale =
        std::sqrt(double(cellCount)) * std::sqrt(std::sqrt(std::sqrt(double(cellCount))));
    const auto scaledValue = [scale](double factor) { return uint32_t(std::ceil(factor * scale)); };
    return {{{"decisions", translateNoop("core", "Decisions"),
              translateNoop("core", "Places on the route where a wrong way branches off."),
              decisionCount, scaledValue(1.2), 45},
             {"false_branch_depth", translateNoop("core", "False branches"),
              translateNoop("core", "How deep each wrong way leads, added up."),
              totalFalseBranchDepth, scaledValue(6), 20},
             {"length", translateNoop("core", "Route length"),
              translateNoop("core", "Cells from the start to the exit."), routeLength,
              scaledValue(6.5), 25},
             {"turns", translateNoop("core", "Turns"),
              translateNoop("core", "Changes of direction along the route."), turnCount,
              scaledValue(4), 10}}};
}

double DifficultyRating::exactScore() const {
    double total = 0;
    for (const ScoreComponent& component : computeScoreComponents()) {
        total += component.points();
    }
    return total;
}

/// The largest remainder method.
std::array<int, 4> DifficultyRating::computeRoundedComponentPoints() const {
    std::array<int, 4> points{};
    std::array<double, 4> remainders{};
    int missingPoints = score();
    for (size_t index = 0; const ScoreComponent& component : computeScoreComponents()) {
        points[index] = int(component.points());
        remainders[index] = component.points() - points[index];
        missingPoints -= points[index++];
    }
    for (; missingPoints > 0; --missingPoints) {
        const auto largest = std::ranges::max_element(remainders);
        ++points[largest - remainders.begin()];
        *largest = -1;
    }
    return points;
}

const DifficultyLevel& DifficultyRating::level() const {
    return *std::ranges::find_if(
        levels, [this](const DifficultyLevel& candidate) { return score() <= candidate.maxScore; });
}

DifficultyRating rateDifficulty(const Maze& maze, const CellPath& route, const Progress& progress) {
    DifficultyRating rating{maze.grid().cellCount(), uint32_t(route.size())};
    rating.turnCount = countRouteTurns(maze.grid(), route);
    runWithSearchContext({maze, progress}, [&](auto& solverContext) {
        BreadthFirstSearch search(solverContext);
        search.restartFromSources(route);
        for (const CellId cell : std::span(route).first(route.size() - 1)) {
            bool hasBranch = false;
            solverContext.forEachPassage(cell, [&](Link link) {
                // A passage into an already counted branch is not a new false branch.
                if (!search.isReached(link.to)) {
                    for (search.restartFromSources(std::array{link.to});
                         !search.frontier().empty();) {
                        search.expandFrontier();
                    }
                    rating.totalFalseBranchDepth += search.frontierDistance();
                    rating.maxFalseBranchDepth =
                        std::max(rating.maxFalseBranchDepth, search.frontierDistance());
                    hasBranch = true;
                }
            });
            rating.decisionCount += hasBranch ? 1 : 0;
        }
    });
    return rating;
}

} // namespace mazewright
