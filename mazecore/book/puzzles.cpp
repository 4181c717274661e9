#include "mazecore/base/parallel.h"
#include "mazecore/book/book.h"
#include "mazecore/generate/target_search.h"
#include "mazecore/solve/solvers.h"

#include <QHash>

#include <set>

namespace mazewright {

namespace {

constexpr uint32_t maxPuzzleCellCount = 100'000;

MazeGenerationRequest createPuzzleGenerateRequest(const GenerationSpec& spec) {
    const TilingPtr tiling = spec.grid.createTiling();
    if (const int64_t cellCount =
            int64_t{tiling->columnCount()} * tiling->rowCount() * spec.grid.floorCount;
        cellCount > maxPuzzleCellCount) {
        throw Error(translateNoop("core", "A puzzle in a book has at most 100,000 cells, got %1."),
                    cellCount);
    }
    return spec.buildGridAndCreateRequest();
}

std::optional<RatedBookPuzzle> createRatedPuzzleIfSolvable(const Maze& maze, size_t sectionIndex) {
    const CellPath route = shortestRoute(maze);
    return route.empty() ? std::nullopt
                         : std::optional(RatedBookPuzzle{{maze, makeRouteGeometry(maze, route)},
                                                         rateDifficulty(maze, route),
                                                         sectionIndex});
}

class UniquePuzzleCollection {
public:
    /// Returns false if a puzzle with identical walls was already added.
    bool tryAdd(const RatedBookPuzzle& puzzle) {
        const Maze& maze = puzzle.solvedScene.maze;
        const BitSet walls = maze.walls().toBitSet();
        if (!seenWalls_
                 .emplace(maze.grid().tiling().columnCount(),
                          std::vector(walls.words().begin(), walls.words().end()))
                 .second) {
            return false;
        }
        puzzles_.push_back(puzzle);
        return true;
    }
    std::vector<RatedBookPuzzle>& puzzles() { return puzzles_; }

private:
    std::vector<RatedBookPuzzle> puzzles_;
    std::set<std::pair<int, std::vector<uint64_t>>> seenWalls_;
};

/// Uses consecutive seeds from `seed`, skipping those that give a duplicate or miss the target.
void generateUniqueSectionPuzzles(const BookSection& section, size_t sectionIndex, uint64_t& seed,
                                  UniquePuzzleCollection& collection, const Progress& progress) {
    const MazeGenerationRequest sectionRequest = createPuzzleGenerateRequest(section.spec);
    const uint64_t firstSeed = seed;
    for (auto remainingCount = size_t(section.puzzleCount); remainingCount > 0;) {
        if (seed - firstSeed > uint64_t(section.puzzleCount) * 10 + 100) {
            throw Error(translateNoop("core",
                                      "Cannot generate %2 different puzzles for section %1. "
                                      "Increase the maze size or remove the difficulty target."),
                        sectionIndex + 1, section.puzzleCount);
        }
        std::vector<std::optional<RatedBookPuzzle>> batch(remainingCount);
        forEachInParallel(
            remainingCount,
            [&](size_t offset, const Progress& taskProgress) {
                MazeGenerationRequest request = sectionRequest;
                request.parameters.seed = seed + offset;
                const Maze maze = generate(request, {taskProgress});
                batch[offset] = findUnmetGenerationTargetError(maze)
                                    ? std::nullopt
                                    : createRatedPuzzleIfSolvable(maze, sectionIndex);
            },
            progress.subrange(1 - double(remainingCount) / section.puzzleCount, 1));
        seed += remainingCount;
        for (const auto& puzzle : batch) {
            remainingCount -= size_t(puzzle && collection.tryAdd(*puzzle));
        }
    }
}

} // namespace

std::vector<RatedBookPuzzle> generateOrLoadBookPuzzles(const BookSettings& settings,
                                                       const MazeFileReadFunction& readMazeFile,
                                                       const Progress& progress) {
    int64_t totalCount = 0;
    for (const BookSection& section : settings.sections) {
        totalCount +=
            section.files.empty() ? std::max(section.puzzleCount, 0) : std::ssize(section.files);
    }
    if (totalCount < 1 || totalCount > maxPuzzleCount ||
        std::ranges::any_of(settings.sections,
                            [](const BookSection& section) { return section.puzzleCount < 1; })) {
        throw Error(translateNoop("core",
                                  "A book must have between 1 and 4,000 puzzles, with at least 1 "
                                  "in each section, got %1 in total."),
                    totalCount);
    }
    checkMaxBookPageCount(totalCount / std::max(settings.puzzlesPerPage, 1));
    UniquePuzzleCollection collection;
    std::vector<RatedBookPuzzle>& puzzles = collection.puzzles();
    uint64_t seed = settings.seed;
    for (size_t sectionIndex = 0; sectionIndex < settings.sections.size(); ++sectionIndex) {
        const BookSection& section = settings.sections[sectionIndex];
        const auto firstPuzzleIndex = std::ssize(puzzles);
        const auto toFraction = [&](int64_t doneCount) {
            return double(doneCount) / double(totalCount);
        };
        if (section.files.empty()) {
            generateUniqueSectionPuzzles(
                section, sectionIndex, seed, collection,
                progress.subrange(toFraction(firstPuzzleIndex),
                                  toFraction(firstPuzzleIndex + section.puzzleCount)));
        }
        for (const FilePath& path : section.files) {
            progress.report(toFraction(std::ssize(puzzles)));
            const std::optional<RatedBookPuzzle> puzzle =
                createRatedPuzzleIfSolvable(readMazeFile(path), sectionIndex);
            if (!puzzle || !collection.tryAdd(*puzzle)) {
                throw Error(puzzle
                                ? translateNoop("core", "“%1” is the same maze as an earlier one.")
                                : translateNoop("core", "“%1” has no route to an exit."),
                            path);
            }
        }
        if (settings.sortsByDifficulty) {
            // The score is normalized by maze size, so scale it to rank larger mazes as harder.
            std::ranges::stable_sort(puzzles.begin() + firstPuzzleIndex, puzzles.end(), {},
                                     [](const RatedBookPuzzle& puzzle) {
                                         return puzzle.difficulty.exactScore() *
                                                std::sqrt(puzzle.difficulty.cellCount);
                                     });
        }
    }
    return std::move(puzzles);
}

} // namespace mazewright
