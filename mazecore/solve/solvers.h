#pragma once

#include "mazecore/graph/search_context.h"

namespace mazewright {

struct SolverRegistryEntry {
    static constexpr const char* parameterName = "solver";

    const char* name;
    const char* title;
    const char* explanation;
    CellPath (*findPath)(const SolveRequest&);
    std::vector<CellStateLegendEntry> legend;
    bool findsShortest = false;
    /// Why the solver can miss an existing route; null if it always finds one.
    const char* failureReason = nullptr;
    uint32_t maxCellCount = maxSquareCellCount;
};

std::span<const SolverRegistryEntry> getSolvers();

struct SolverResult {
    enum class Outcome { Solved, NoRoute, SolverFailed };

    Outcome outcome = Outcome::NoRoute;
    CellPath path{};
    const char* reason = nullptr; ///< The untranslated failure message; null if solved.
};

SolverResult solveMaze(const SolveRequest& request, const SolverRegistryEntry& solver);

/// The shortest path from the start to any exit; empty if there is none.
CellPath shortestRoute(const Maze& maze, const Progress& progress = {});

} // namespace mazewright
