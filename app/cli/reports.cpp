#include "app/cli/reports.h"

#include "app/cli/terminal.h"
#include "mazecore/base/error.h"

#include <cstdio>

namespace mazewright {

namespace {

constexpr size_t maxPrintedProblemCount = 20;

} // namespace

std::string formatMazeProblemMessage(const MazeProblem& problem, const Grid& grid) {
    return substituteNumberedPlaceholders(
        getProblemMessageTemplate(problem),
        {cellName(grid.placeOf(problem.cell)), std::to_string(problem.size)});
}

void printMazeProblemList(BufferedWriter& out, const Maze& maze) {
    if (maze.grid().cellCount() > maxCheckedCellCount) {
        return;
    }
    const ProblemReport problems = findProblems(maze, TerminalProgress("Checking"));
    out << "Problems         " << problems.totalCount << "\n";
    for (size_t index = 0; index < std::min(maxPrintedProblemCount, problems.listed.size());
         ++index) {
        out << "  " << formatMazeProblemMessage(problems.listed[index], maze.grid()) << "\n";
    }
    if (problems.totalCount > maxPrintedProblemCount) {
        out << "  and " << problems.totalCount - maxPrintedProblemCount << " more\n";
    }
}

void warnAboutLockedEdgeProblems(const Maze& maze) {
    size_t printedCount = 0;
    for (const MazeProblem& problem : findProblems(maze, TerminalProgress("Checking")).listed) {
        if (problem.causedByLocks && ++printedCount <= maxPrintedProblemCount) {
            printDiagnosticToStderr(formatMazeProblemMessage(problem, maze.grid()));
        }
    }
}

} // namespace mazewright
