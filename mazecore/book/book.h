#pragma once

#include "mazecore/analyze/difficulty.h"
#include "mazecore/export/pdf/pages.h"
#include "mazecore/file/file_path.h"
#include "mazecore/generate/generation_spec.h"

#include <QJsonObject>
#include <QStringList>

namespace mazewright {

/// A book section: `puzzleCount` mazes generated from `spec`, or the mazes in `files`.
struct BookSection {
    QString title;
    int puzzleCount = 20;
    GenerationSpec spec{};         ///< Its seed is ignored.
    std::vector<FilePath> files{}; ///< If not empty, these are loaded instead.
    QJsonObject unknownKeys{};
};

/// The complete input from which a book is built.
struct BookSettings {
    QString title;
    uint64_t seed = 1;
    std::string paperName = "letter";
    double marginMm = 12.7; ///< Outer page margins.
    int puzzlesPerPage = 1;
    std::string styleName = "lines";
    bool includesAnswers = true;
    bool sortsByDifficulty = true; ///< Sorts each section by ascending difficulty.
    std::vector<BookSection> sections{};
    QJsonObject unknownKeys{};
};

struct RatedBookPuzzle {
    Scene solvedScene;
    DifficultyRating difficulty;
    size_t sectionIndex = 0;
};

inline constexpr int maxPuzzleCount = 4000;
using MazeFileReadFunction = std::function<Maze(const FilePath& path)>;

/// Generates or loads every puzzle. Throws if one has no route or duplicates cannot be avoided.
std::vector<RatedBookPuzzle> generateOrLoadBookPuzzles(const BookSettings& settings,
                                                       const MazeFileReadFunction& readMazeFile,
                                                       const Progress& progress = {});
/// Throws if `puzzles` do not fit the page layout in `settings`.
PagedDocument createPagedDocumentForBook(const BookSettings& settings,
                                         std::vector<RatedBookPuzzle> puzzles);
void checkMaxBookPageCount(int64_t pageCount);

} // namespace mazewright
