#include "mazecore/analyze/statistics.h"
#include "mazecore/import/loader.h"
#include "tests/bench/bench.h"
#include "tests/bench/process.h"

#include <QRandomGenerator>

#include <print>

namespace mazewright {

namespace {

constexpr const char* blockBitmapOptions = " --style blocks --cell-size 1 --margin 0";

struct DaedalusAlgorithmMapping {
    const char* algorithm;
    const char* daedalusCommand; ///< The name of the same algorithm in Daedalus.
};

constexpr std::array algorithmMappings{DaedalusAlgorithmMapping{"backtracker", "Recursive"},
                                       DaedalusAlgorithmMapping{"kruskal", "Kruskal"},
                                       DaedalusAlgorithmMapping{"prim", "Prim"},
                                       DaedalusAlgorithmMapping{"wilson", "Wilson"},
                                       DaedalusAlgorithmMapping{"aldous-broder", "AldousBroder"},
                                       DaedalusAlgorithmMapping{"hunt-and-kill", "Perfect"},
                                       DaedalusAlgorithmMapping{"eller", "Eller"},
                                       DaedalusAlgorithmMapping{"sidewinder", "Sidewinder"},
                                       DaedalusAlgorithmMapping{"binary-tree", "Binary"},
                                       DaedalusAlgorithmMapping{"division", "Division"}};

/// If `peer.program` is empty, only mazewright-cli is measured.
void printCliVersusPeerTimeAndMemory(const BenchmarkProcessRunner& runner, const QString& name,
                                     const QString& arguments, const ProcessInvocation& peer) {
    std::vector invocations{createCliInvocation(arguments)};
    if (!peer.program.isEmpty()) {
        invocations.push_back(peer);
    }
    const std::vector<ProcessTimeAndMemory> usages =
        runner.measureMedianTimeAndMemory(invocations, 5);
    std::print("{:<32}", qPrintable(name));
    for (const ProcessTimeAndMemory& usage : usages) {
        std::print("{:9.0f} ms {:5.0f} MB", usage.milliseconds, usage.megabytes);
    }
    if (usages.size() == 2) {
        std::print("   time {:.2f}, memory {:.2f}", usages[0].milliseconds / usages[1].milliseconds,
                   usages[0].megabytes / usages[1].megabytes);
    }
    std::println();
}

void requirePerfectMazeFileOfSize(const QString& path, QSize size) {
    const Maze maze = readMaze(path);
    const MazeStatistics statistics = computeStatistics(maze);
    if (maze.grid().cellCount() != uint32_t(size.width() * size.height()) ||
        statistics.regionCount != 1 || statistics.loopCount() != 0) {
        throw std::runtime_error(path.toStdString() +
                                 " is not a perfect maze of the requested size.");
    }
}

void benchmarkAgainstDaedalus(QSize size, uint32_t seed, const QString& daedalusPath,
                              size_t algorithmCount) {
    std::println("{}x{}, seed {}", size.width(), size.height(), seed);
    const BenchmarkProcessRunner runner;
    const QString resizeCommand =
        QString("Size %1 %2 0").arg(2 * size.width() + 1).arg(2 * size.height() + 1);
    for (size_t index = 0; const DaedalusAlgorithmMapping& mapping :
                           std::span(algorithmMappings).first(algorithmCount)) {
        printCliVersusPeerTimeAndMemory(
            runner, mapping.algorithm,
            QString("generate --size %1x%2 --seed %3 --algorithm %4 --ends random-rows -o ours.bmp")
                    .arg(size.width())
                    .arg(size.height())
                    .arg(seed)
                    .arg(mapping.algorithm) +
                blockBitmapOptions,
            {daedalusPath,
             {QString("fRndOld 0 nRandomSeed %1 %2 1 %3 SaveBitmap \"peer.bmp\"")
                  .arg(seed)
                  .arg(resizeCommand, mapping.daedalusCommand)}});
        // Both programs solve the same file.
        const QString file = daedalusPath.isEmpty() ? "ours.bmp" : "peer.bmp";
        requirePerfectMazeFileOfSize(runner.getPathInWorkingDirectory("ours.bmp"), size);
        requirePerfectMazeFileOfSize(runner.getPathInWorkingDirectory(file), size);
        if (index++ < 2) {
            printCliVersusPeerTimeAndMemory(
                runner, "  load, solve and save it",
                "solve " + file + " -o solved.bmp" + blockBitmapOptions,
                {daedalusPath,
                 {QString("OpenBitmap \"%1\" %2 0 Shortest SaveBitmap \"solved.bmp\"")
                      .arg(file, resizeCommand)}});
        }
    }
}

} // namespace

void benchmarkAgainstOtherMazePrograms() {
    std::println("\nOurs, the peer, and ours over the peer's: whole process, median of five");
    const uint32_t seed = QRandomGenerator::global()->bounded(1, 1'000'000);
    const QString daedalusPath = qEnvironmentVariable("DAEDALUS");
    benchmarkAgainstDaedalus({4000, 4000}, seed, daedalusPath, algorithmMappings.size());
    benchmarkAgainstDaedalus({5210, 1730}, seed + 1, daedalusPath, algorithmMappings.size());
    benchmarkAgainstDaedalus({2000, 2000}, seed + 2, daedalusPath, 2);
    printCliVersusPeerTimeAndMemory(
        BenchmarkProcessRunner(), "1000x1000 to SVG",
        QString("generate --size 1000x1000 --algorithm kruskal --seed %1 -o m.svg").arg(seed),
        {qEnvironmentVariable("MAZEGEN"), {"-w", "1000", "-h", "1000"}});
}

} // namespace mazewright
