#include "app/cli/commands.h"
#include "app/cli/json_reports.h"
#include "app/cli/maze_options.h"
#include "app/cli/output_options.h"
#include "app/cli/reports.h"
#include "app/cli/terminal.h"
#include "mazecore/analyze/difficulty.h"
#include "mazecore/base/error.h"
#include "mazecore/base/parallel.h"
#include "mazecore/generate/target_search.h"
#include "mazecore/render/fonts.h"
#include "mazecore/solve/solvers.h"
#include "mazecore/trace/recorder.h"

#include <QBuffer>

#include <map>
#include <mutex>

namespace mazewright {

namespace {

/// Prints the reports of a batch in index order, regardless of completion order.
class IndexOrderedReportPrinter {
public:
    explicit IndexOrderedReportPrinter(const OutputFileSet& outputs) : outputs_(outputs) {}

    void printReportInIndexOrder(size_t index, const FileContentWriteFunction& write) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        BufferedWriter out(buffer);
        write(out);
        out.flush();
        const std::scoped_lock lock(mutex_);
        pending_[index] = buffer.data().toStdString();
        while (const auto next = pending_.extract(nextIndex_)) {
            outputs_.printReportToStdoutOrStderr(
                [&](BufferedWriter& stream) { stream << next.mapped(); });
            ++nextIndex_;
        }
    }

private:
    const OutputFileSet& outputs_;
    std::mutex mutex_;
    std::map<size_t, std::string> pending_;
    size_t nextIndex_ = 0;
};

void writeOneLineMazeSummary(BufferedWriter& out, const Maze& maze,
                             const GeneratorParameters& parameters) {
    const Tiling& tiling = maze.grid().tiling();
    const CellPath route = shortestRoute(maze, TerminalProgress("Solving"));
    out << tiling.kind().name << " ";
    if (tiling.kind().hasColumnCount) {
        out << tiling.columnCount() << "x";
    }
    out << tiling.rowCount() << ", " << parameters.algorithm << ", seed " << parameters.seed << ": "
        << "cells " << maze.grid().cellCount() << ", solution length " << route.size();
    if (!route.empty()) {
        const DifficultyRating difficulty = rateDifficulty(maze, route);
        out << ", difficulty " << difficulty.score() << " (" << difficulty.level().name << ")";
    }
    out << "\n";
}

Maze generateMazeMeetingTargetOrThrow(const MazeGenerationRequest& request,
                                      const GenerationObservers& observers) {
    Maze maze = generate(request, observers);
    if (const auto targetError = findUnmetGenerationTargetError(maze)) {
        throw Error("Seed %1: %2", request.parameters.seed, targetError->what());
    }
    if (maze.hasLockedEdges()) {
        warnAboutLockedEdgeProblems(maze);
    }
    return maze;
}

void runGenerateCommand(const ParsedCliArguments& arguments) {
    arguments.throwIfPositionalArguments();
    OutputFileSet outputs(arguments);
    const int mazeCount = arguments.parseIntegerOption("count").value_or(1);
    if (mazeCount < 1) {
        throw Error("--count must be at least 1, got %1.", mazeCount);
    }
    if (mazeCount > 1 && !outputs.hasPlaceholderInEveryPath()) {
        throw Error("With --count above 1, each output path must contain {n} or {seed}, so that "
                    "the files do not overwrite each other.");
    }
    const std::optional<ImportResult> lockSource = loadKeepLocksMazeFile(arguments);
    const MazeGenerationRequest baseRequest =
        createGenerateRequestFromArguments(arguments, lockSource);
    outputs.protectInputFromOverwrite(arguments.getOptionValueAsPath("mask"), false);
    outputs.protectInputFromOverwrite(arguments.getOptionValueAsPath("keep-locks"),
                                      lockSource && lockSource->isNativeDocument);
    const uint64_t firstSeed = baseRequest.parameters.seed;
    for (int index = 0; index < mazeCount; ++index) {
        outputs.copyWithExpandedPathPlaceholders(index + 1, firstSeed + index)
            .validatePathsAndOptionsForGrid(baseRequest.grid);
    }
    IndexOrderedReportPrinter reports(outputs);
    const auto generateAndWriteMaze = [&](size_t index, const Progress& progress) {
        MazeGenerationRequest request = baseRequest;
        request.parameters.seed += index;
        Recorder recorder;
        const Maze maze = generateMazeMeetingTargetOrThrow(
            request, {progress, outputs.hasAnimatedFormat() ? &recorder : nullptr});
        const OutputFileSet expandedOutputs =
            outputs.copyWithExpandedPathPlaceholders(int(index) + 1, request.parameters.seed);
        FileTransaction transaction = expandedOutputs.createFileTransaction();
        if (!outputs.empty()) {
            expandedOutputs.stageExportsInTransaction(
                transaction, {maze, lockSource ? lockSource->unknownKeys : UnknownKeys()},
                recorder.trace());
        }
        const auto writeReport = [&](BufferedWriter& out) {
            if (arguments.hasOption("json")) {
                writeMazeStatisticsJsonLine(out, {maze}, "seed",
                                            QString::number(request.parameters.seed));
            } else if (outputs.empty()) {
                writeOneLineMazeSummary(out, maze,
                                        maze.generatorParameters().value_or(request.parameters));
            } else if (index == 0 && !arguments.hasOption("seed")) {
                out << "seed " << firstSeed << "\n";
            }
        };
        transaction.commit([&] { reports.printReportInIndexOrder(index, writeReport); });
    };
    // Generate mazes of over 4 million cells sequentially, to limit peak memory.
    if (mazeCount > 1 && baseRequest.grid->cellCount() <= 4'000'000) {
        if (baseRequest.grid->floorCount() > 1 || outputs.needsFonts()) {
            ensureGuiApplication(); // Fonts must first be loaded by this thread.
        }
        forEachInParallel(mazeCount, generateAndWriteMaze, TerminalProgress("Generating"));
    } else {
        for (int index = 0; index < mazeCount; ++index) {
            generateAndWriteMaze(index, TerminalProgress("Generating"));
        }
    }
}

} // namespace

CliSubcommand createGenerateCommand() {
    return {
        "generate",
        "[OPTIONS] [-o FILE]",
        "Make a maze. With no -o, print a one-line summary.",
        {listGeneratorCliOptions(),
         {{"count", "N",
           "N mazes from consecutive seeds; {n} and {seed} in a file name are filled in"},
          {"json", nullptr, "Print each maze's seed, statistics and problems as a line of JSON"}},
         listStartAndExitCliOptions(),
         listOutputCliOptions()},
        {"--size 30x20 --seed 1 -o maze.json -o maze.png",
         "--tiling polar --size 12 --solution -o round.svg",
         "--mask-text MAZE --tiling hex --algorithm wilson -o word.png",
         "--count 10 --seed 1 --weave 60 -o weave-{n}.png"},
        runGenerateCommand};
}

} // namespace mazewright
