#include "mazecore/export/formats.h"
#include "tests/bench/bench.h"
#include "tests/bench/process.h"
#include "tests/support/image_fixtures.h"
#include "tests/support/maze_fixtures.h"

#include <print>

namespace mazewright {

namespace {

void printTimeAndMemory(const ProcessTimeAndMemory& usage) {
    std::print("{:8.0f} ms {:4.0f} MB", usage.milliseconds, usage.megabytes);
}

ProcessTimeAndMemory measureAndPrintCliTimeAndMemory(const BenchmarkProcessRunner& runner,
                                                     const QString& command) {
    const ProcessTimeAndMemory usage = runner.measureCliTimeAndMemory(command);
    printTimeAndMemory(usage);
    std::println("  {}", qPrintable(command));
    return usage;
}

} // namespace

void benchmarkCliTimeAndMemory() {
    const BenchmarkProcessRunner runner;
    std::println("\nCommand line: whole process, median of three\n{:>19}{:>19}", "20x20",
                 "1000x1000");
    for (const QString command :
         {"generate --size %1 --seed 9 -o %1.json -o %1.txt -o %1.csv",
          "generate --size %1 --seed 9 -o m.json",
          "generate --size %1 --seed 9 --outline heart -o m.json",
          "generate --size %1 --seed 9 --weave 50 -o m.json",
          "generate --size %1 --seed 9 --floors 2 --braid 50 -o b%1.json",
          "repair b%1.json -o m.json",
          "generate --size %1 --seed 9 --route \"0,0 0,9 9,9\" -o l%1.json",
          "generate --seed 8 --keep-locks l%1.json -o m.json",
          "generate --size %1 --seed 9 --count 10 -o m{n}.json",
          "generate --size %1 --seed 9 --tiling hex -o m.svg", "info %1.json", "solve %1.json",
          "solve %1.txt", "solve %1.csv"}) {
        for (const char* size : {"20x20", "1000x1000"}) {
            printTimeAndMemory(
                runner.measureCliTimeAndMemory(QString(command).replace("%1", size)));
        }
        std::println("  {}", qPrintable(QString(command).replace("%1", "N")));
    }
}

void benchmarkExports() {
    const BenchmarkProcessRunner runner;
    std::println(
        "\nExports from JSON: whole process, median of three\n{:<14}{:>19}{:>19}  growth of "
        "time for each cell",
        "", "100x100", "316x316");
    for (const char* size : {"100x100", "316x316", "200x200"}) {
        runner.runProcessAndReadStdout(
            createCliInvocation(QString("generate --size %1 --seed 4 -o %1.json").arg(size)));
    }
    for (const ExportFormat& format : getExportFormats()) {
        // The .maz format supports only micromouse contest sizes.
        if (format.name == std::string("maz")) {
            continue;
        }
        const QString command = QString("convert %3.json --format %1 -o m%2")
                                    .arg(format.name, format.extensions.first());
        const ProcessTimeAndMemory smallMazeUsage =
            runner.measureCliTimeAndMemory(command.arg("100x100"));
        const ProcessTimeAndMemory largeMazeUsage =
            runner.measureCliTimeAndMemory(command.arg("316x316"));
        std::print("{:<14}", format.name);
        printTimeAndMemory(smallMazeUsage);
        printTimeAndMemory(largeMazeUsage);
        std::println("  {:.2f}",
                     largeMazeUsage.milliseconds / smallMazeUsage.milliseconds / (3.16 * 3.16));
    }
    measureAndPrintCliTimeAndMemory(runner, "convert 200x200.json -o m.stl");
    measureAndPrintCliTimeAndMemory(runner, "book --count 100 --size 25x25 --seed 1 -o book.pdf");
}

void benchmarkImports() {
    const BenchmarkProcessRunner runner;
    std::println("\nImports: whole process, median of three");
    Random random(11);
    simulateDistortedPhotoOfImage(exportSceneToImage({generateTestMaze("square", 40, 30)}),
                                  {4000, 3000}, random)
        .save(runner.getPathInWorkingDirectory("12-megapixels.jpg"));
    measureAndPrintCliTimeAndMemory(runner, "solve 12-megapixels.jpg");
    runner.runProcessAndReadStdout(createCliInvocation(
        "generate --size 2000x2000 --seed 2 --style blocks --cell-size 1 --margin 0 "
        "-o 4001-pixels.png"));
    measureAndPrintCliTimeAndMemory(runner, "solve 4001-pixels.png");
}

void benchmarkHugeMazeCliCommands() {
    const BenchmarkProcessRunner runner;
    std::println("\nGenerate, solve and save: whole process, median of three");
    const QString command = "generate --size %1x%1 --seed 77 --solution --style blocks --cell-size "
                            "1 --margin 0 -o m.json -o m.png";
    const ProcessTimeAndMemory smallMazeUsage =
        measureAndPrintCliTimeAndMemory(runner, command.arg(1000));
    const ProcessTimeAndMemory largeMazeUsage =
        measureAndPrintCliTimeAndMemory(runner, command.arg(10'000));
    std::println("growth of time for each cell: {:.2f}",
                 largeMazeUsage.milliseconds / smallMazeUsage.milliseconds / 100);
    measureAndPrintCliTimeAndMemory(runner, "solve m.json");
}

} // namespace mazewright
