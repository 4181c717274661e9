#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/maze_options.h"
#include "app/cli/reports.h"
#include "app/cli/terminal.h"
#include "mazecore/analyze/path_check.h"
#include "mazecore/analyze/statistics.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/document/path_reader.h"
#include "mazecore/solve/solvers.h"

#include <format>

namespace mazewright {
namespace {

using RuleViolationMessages = std::vector<std::string>;

RuleViolationMessages listSolvabilityViolations(const Maze& maze) {
    if (!shortestRoute(maze, TerminalProgress("Solving")).empty()) {
        return {};
    }
    return {formatMazeProblemMessage({MazeProblem::NoRoute, maze.exits().front()}, maze.grid())};
}

RuleViolationMessages listPerfectMazeViolations(const Maze& maze) {
    if (maze.grid().cellCount() > maxCheckedCellCount) {
        const MazeStatistics statistics = computeStatistics(maze, TerminalProgress("Measuring"));
        return statistics.isPerfect()
                   ? RuleViolationMessages()
                   : RuleViolationMessages{std::format("Sealed areas: {}, loops: {}",
                                                       statistics.regionCount - 1,
                                                       statistics.loopCount())};
    }
    RuleViolationMessages violations;
    for (const MazeProblem& problem :
         findProblems(maze, TerminalProgress("Checking"), SIZE_MAX).listed) {
        violations.push_back(formatMazeProblemMessage(problem, maze.grid()));
    }
    return violations;
}

struct NamedMazeCheckRule {
    static constexpr const char* parameterName = "rule";

    const char* name;
    RuleViolationMessages (*check)(const Maze&);
};

constexpr std::array checkRules{NamedMazeCheckRule{"solvable", listSolvabilityViolations},
                                NamedMazeCheckRule{"perfect", listPerfectMazeViolations}};

void runCheckCommand(const ParsedCliArguments& arguments) {
    QStringList ruleNames = arguments.getRepeatedOptionTexts("rules");
    if (ruleNames.isEmpty() && !arguments.hasOption("path")) {
        ruleNames += checkRules.front().name;
    }
    const FilePath file = arguments.requireSinglePositionalArgument("FILE");
    if (file.isStandardStream() && arguments.getOptionValueAsPath("path").isStandardStream()) {
        throw Error("FILE and --path cannot both be standard input.");
    }
    const Maze maze =
        LoadedInputMazeFile(arguments, file).applyEndpointOptionsAndWarn(arguments).maze;
    RuleViolationMessages violations;
    for (const QString& name : ruleNames) {
        violations.append_range(
            findEntryByNameOrThrow<NamedMazeCheckRule>(checkRules, name.trimmed().toStdString())
                .check(maze));
    }
    for (const FilePath& path : arguments.getOptionValuesAsPaths("path")) {
        for (const Error& error : findPathErrors(maze, readCellPathFromJsonFile(path))) {
            violations.emplace_back(error.what());
        }
    }
    writeToStandardOutput([&](BufferedWriter& out) {
        for (const std::string& violation : violations) {
            out << violation << "\n";
        }
    });
    if (!violations.empty()) {
        throw ExitStatusException("");
    }
}

} // namespace

CliSubcommand createCheckCommand() {
    return {"check",
            "FILE [OPTIONS]",
            "Print each rule that a maze or a path breaks, and exit with 1 if there is one.",
            {{{"rules", "NAME",
               joinEntryNamesWithCommas<NamedMazeCheckRule>(checkRules) + "; may repeat"},
              {"path", "FILE",
               "A path in the form of solve --json, which must lead from the start to an exit"}},
             listStartAndExitCliOptions()},
            {"maze.json --rules perfect", "maze.json --path path.json"},
            runCheckCommand};
}

} // namespace mazewright
