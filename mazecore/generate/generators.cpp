#include "mazecore/generate/generators.h"

#include "mazecore/base/error.h"
#include "mazecore/generate/algorithms/algorithms.h"
#include "mazecore/generate/endpoint_strategies.h"
#include "mazecore/generate/random_walk_limit.h"

namespace mazewright {

const char* MazeGenerator::findIncompatibilityReason(const TilingKind& kind, int columnCount,
                                                     int rowCount) const {
    if (hasTrait(RequiresPreviousRowNeighbor) && !kind.cellsTouchPreviousRow) {
        return translateNoop("core",
                             "Binary tree does not support the triangle tiling: half of the cells "
                             "have no neighbour in the previous row.");
    }
    if (hasTrait(RandomWalk) && kind.hasColumnCount &&
        std::max(columnCount, rowCount) > maxRandomWalkDistance) {
        return translateNoop("core",
                             "Random walk algorithms support at most 30,000 cells per side. Use "
                             "another algorithm or a smaller size.");
    }
    return nullptr;
}

const char* MazeGenerator::findIncompatibilityReason(const EndpointStrategy& strategy) const {
    return strategy.usesFarthestPair && hasTrait(Disconnected)
               ? translateNoop("core",
                               "Connect-ends requires the start and exit before carving, so they "
                               "cannot be the farthest pair.")
               : nullptr;
}

const char* findWeaveIncompatibilityReason(const TilingKind& kind) {
    return kind.maxSideCount < 4
               ? translateNoop("core",
                               "Triangles cannot weave: a crossing needs a cell with four sides.")
               : nullptr;
}

std::span<const MazeGenerator> getMazeGenerators() {
    constexpr CellStateLegendEntry unvisited{CellState::Unvisited,
                                             translateNoop("core", "Unvisited")};
    constexpr CellStateLegendEntry visited{CellState::Visited, translateNoop("core", "Visited")};
    constexpr CellStateLegendEntry frontier{CellState::Frontier, translateNoop("core", "Frontier")};
    constexpr CellStateLegendEntry sets{CellState::FirstSetColor,
                                        translateNoop("core", "One colour for each set")};
    constexpr CellStateLegendEntry walk{CellState::Walk, translateNoop("core", "Current walk")};
    static const std::array table{
        MazeGenerator{
            "backtracker",
            translateNoop("core", "Backtracker"),
            translateNoop("core", "Walks at random and backs up along its stack at every dead end. "
                                  "It makes long, winding corridors with few branches."),
            carveBacktracker,
            {unvisited, {CellState::Stack, translateNoop("core", "Stack")}, visited}},
        MazeGenerator{
            "walk-and-jump",
            translateNoop("core", "Walk and jump"),
            translateNoop("core",
                          "Walks until it is stuck, then jumps to a random visited cell that still "
                          "has an unvisited neighbour. Corridors wind, and branch off anywhere."),
            carveWalkAndJump,
            {unvisited, frontier, visited}},
        MazeGenerator{
            "kruskal",
            translateNoop("core", "Kruskal"),
            translateNoop(
                "core",
                "Takes the walls in random order, and removes each one that parts two sets of "
                "cells. The maze appears everywhere at once, with many short dead ends."),
            carveKruskal,
            {unvisited, sets}},
        MazeGenerator{
            "connect-ends",
            translateNoop("core", "Connect the ends"),
            translateNoop("core", "Removes walls as Kruskal does, but stops the moment that start "
                                  "and exit are joined. Sealed pockets are left behind."),
            carveKruskalUntilEndsConnect,
            {unvisited, sets},
            MazeGenerator::Disconnected},
        MazeGenerator{
            "prim",
            translateNoop("core", "Prim (random frontier)"),
            translateNoop("core",
                          "Joins a random cell of the frontier to the maze, again and again. It "
                          "spreads from the start like a crystal, with very many dead ends."),
            carveRandomFrontierPrim,
            {unvisited, frontier, visited}},
        MazeGenerator{
            "true-prim",
            translateNoop("core", "Prim (weighted)"),
            translateNoop(
                "core",
                "Gives every wall a random cost, and always opens the cheapest that leads out "
                "of the maze. It grows in tendrils, and ends with the texture of Kruskal."),
            carveWeightedPrim,
            {unvisited, frontier, visited}},
        MazeGenerator{
            "wilson",
            translateNoop("core", "Wilson"),
            translateNoop("core",
                          "Wanders from an unvisited cell until it meets the maze, erasing its own "
                          "loops, then carves that walk. Every possible maze is equally likely."),
            carveWilson,
            {unvisited, walk, visited},
            MazeGenerator::RandomWalk},
        MazeGenerator{
            "aldous-broder",
            translateNoop("core", "Aldous-Broder"),
            translateNoop(
                "core",
                "Wanders anywhere, and carves only when it enters a cell for the first time. "
                "Every possible maze is equally likely, but the last cells take long to find."),
            carveAldousBroder,
            {unvisited, visited},
            MazeGenerator::RandomWalk},
        MazeGenerator{
            "hunt-and-kill",
            translateNoop("core", "Hunt and kill"),
            translateNoop("core",
                          "Walks until it is stuck, then scans onward for an unvisited cell "
                          "beside the maze. It makes long corridors and needs no stack."),
            carveHuntAndKill,
            {unvisited, walk, visited}},
        MazeGenerator{
            "growing-tree",
            translateNoop("core", "Growing tree"),
            translateNoop(
                "core",
                "Keeps a list of cells that can still grow, and picks one to carve from. The "
                "newest gives a backtracker’s corridors, and a random one gives short branches."),
            carveGrowingTree,
            {unvisited, {CellState::Frontier, translateNoop("core", "In the list")}, visited},
            MazeGenerator::UsesCellSelectionPolicy},
        MazeGenerator{
            "eller",
            translateNoop("core", "Eller"),
            translateNoop("core",
                          "Joins some neighbours in a row, then carries every set down to the "
                          "next row. It remembers one row only, so it could go on for ever."),
            carveEller,
            {unvisited, sets, visited},
            MazeGenerator::RowBased},
        MazeGenerator{
            "sidewinder",
            translateNoop("core", "Sidewinder"),
            translateNoop(
                "core",
                "Carves runs along each row, and opens every run to the row before at one "
                "random cell. The first row is one corridor, and the way back to it is easy."),
            carveSidewinder,
            {unvisited, {CellState::Walk, translateNoop("core", "Current run")}, visited},
            MazeGenerator::RowBased},
        MazeGenerator{
            "binary-tree",
            translateNoop("core", "Binary tree"),
            translateNoop("core",
                          "Opens each cell either to the row before or to the next cell in its "
                          "row. It is the simplest of all, and leaves a strong diagonal grain."),
            carveBinaryTree,
            {unvisited, visited},
            MazeGenerator::RowBased | MazeGenerator::RequiresPreviousRowNeighbor},
        MazeGenerator{
            "division",
            translateNoop("core", "Recursive division"),
            translateNoop(
                "core",
                "Splits an open field with a wall that has one door, then does the same to each "
                "half. It builds walls instead of carving, so long straight lines stand out."),
            carveRecursiveDivision,
            {{CellState::Unvisited, translateNoop("core", "Waiting")},
             {CellState::Region, translateNoop("core", "First half")},
             {CellState::SecondRegion, translateNoop("core", "Second half")},
             {CellState::Visited, translateNoop("core", "Done")}},
            MazeGenerator::RowBased},
    };
    return table;
}

} // namespace mazewright
