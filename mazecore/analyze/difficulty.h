#pragma once

#include "mazecore/graph/search_context.h"

namespace mazewright {

struct DifficultyLevel {
    static constexpr const char* parameterName = "difficulty";

    const char* name;
    const char* title;
    int minScore;
    int maxScore;
};

std::span<const DifficultyLevel> getDifficultyLevels();

/// A heuristic difficulty estimate, relative to the maze's size. Not validated by user studies.
struct DifficultyRating {
    /// One term of the score.
    struct ScoreComponent {
        const char* name;
        const char* title;
        const char* explanation;
        uint32_t value;
        uint32_t saturationValue; ///< The `value` that gives `maxPoints` at this maze size.
        int maxPoints;

        double points() const { return maxPoints * std::min(1.0, double(value) / saturationValue); }
    };

    uint32_t cellCount = 0;
    uint32_t routeLength = 0;
    uint32_t decisionCount = 0; ///< Route cells, except the last, with a passage off the route.
    uint32_t turnCount = 0;
    uint32_t totalFalseBranchDepth = 0; ///< The sum of the depths of all false branches.
    uint32_t maxFalseBranchDepth = 0;

    std::array<ScoreComponent, 4> computeScoreComponents() const;
    /// The points of each component, rounded to integers that sum to `score()`.
    std::array<int, 4> computeRoundedComponentPoints() const;
    /// From 0 to 100.
    double exactScore() const;
    int score() const { return int(std::lround(exactScore())); }
    const DifficultyLevel& level() const;
};

/// `route` must be the non-empty shortest route of `maze`.
DifficultyRating rateDifficulty(const Maze& maze, const CellPath& route,
                                const Progress& progress = {});

} // namespace mazewright
