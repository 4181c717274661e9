#include "mazecore/generate/generators.h"
#include "tests/support/cli_runner.h"
#include "tests/support/document_fixtures.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace mazewright;

class CliTest : public QObject {
    Q_OBJECT

    std::optional<CliRunner> cli_;

    CliExitCodeAndOutput runCli(const QString& command, const QString& shellPrelude = "true") {
        return cli_->run(command, shellPrelude);
    }
    QJsonObject runCliAndParseJsonOutput(const QString& command) {
        return cli_->runCliAndParseJsonOutput(command);
    }
    QByteArray readFile(const QString& name) { return cli_->readFile(name); }
    void writeInputMazeJsonFile(const Maze& maze) {
        cli_->writeFile("m.json", serializeDocumentToJson(maze));
    }

private slots:
    void init() { cli_.emplace(); }

    void rejectsOversizedInputWithinMemoryLimit() {
        const auto createFile = [&](const char* name, const QByteArray& header, qint64 size = 0) {
            QFile file(cli_->filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(header) > 0 &&
                    (size == 0 || file.resize(size)));
        };
        createFile("huge.json", "{", 1'500'000'001);
        createFile("huge.txt", "#", 200'000'001);

        createFile("huge.ppm", "P6 20000 20000 255\n", 4096);
        createFile(
            "wide.json",
            R"({"format": "mazewright", "version": 1, "tiling": "square", "columns": 99999, "rows": 99999})");
        createFile("huge.map", "type octile\nheight 99999\nwidth 99999\nmap\n..\n");
        createFile("huge.num", "0 0 1 1 1 1\n1 0 1 1 1 1\n9999 9999 1 1 1 1\n");
        for (const auto& [command, limit] : std::initializer_list<std::pair<QString, const char*>>{
                 {"info huge.json", "1.5 GB"},
                 {"info huge.txt", "200 MB"},
                 {"info huge.ppm", "1 GiB"},
                 {"info wide.json", "100 million"},
                 {"info huge.map", "99999"},
                 {"info huge.num", "cells"},
                 {"generate --mask huge.ppm", "1 GiB"},
                 {"generate --size 10001x10000", "100 million"},
                 {"generate --size 4000x4000 --tiling hex", "10 million"},
                 {"generate --size 10000x10000 --weave 50", "10 million"},
                 {"generate --size 10000x10000 --floors 2", "10 million"},
                 {"generate --floors 65", "64"},
                 {"generate --size 99999 --tiling polar", "10 million"},
                 {"generate --mask-text " + QString(201, 'M'), "200"},
                 {"generate" + QString(" --exit 1,1").repeated(1001), "1000"},
                 {"generate --size 10000x10000 -o m.stl", "1 million cells"},
                 {"generate --size 10000x10000 -o m.dxf", "1 million cells"},
                 {"generate --size 10000x10000 -o m.pdf", "1,000"},
                 {"generate --size 10000x10000 -o m.gif", "million cells"},
                 {"generate --size 10000x10000 -o m.jpg", "100 megapixels"},
                 {"generate --size 10000x10000 --cell-size 20 -o m.png", "2,000 megapixels"},
                 {"generate --size 10000x10000 --cell-size 4 -o m.bmp", "2 GB"},
                 {"generate --cell-size 60000 -o m.svg", "1 million pixels per side"},
                 {"generate --seconds 41 -o m.gif", "40"},
                 {"book --count 4001 -o m.pdf", "4,000"},
                 {"book --count 4000 --size 300x300 -o m.pdf", "828"},
                 {"book --size 400x400 -o m.pdf", "100,000"}}) {
            const CliExitCodeAndOutput result = runCli(command, "ulimit -v 2000000");
            QVERIFY2(result.exitCode == 2 && result.standardError.contains(limit),
                     qPrintable(command + ": " + result.standardError));
        }
    }

    void warnsOfOptionThatAppliesToNoOutput() {
        QCOMPARE(runCli("generate --seed 1 --kerf 0.2 --paper a5 --no-marks -o m.pdf -o m.json")
                     .standardError,
                 "mazewright-cli: --kerf applies to none of the outputs, so it is ignored.\n");
        QVERIFY(runCli("generate --no-marks -o m.stl")
                    .standardError.contains("--no-marks applies to none"));
        QVERIFY(runCli("generate --style blocks --wall-width 3 -o m.png")
                    .standardError.contains("--wall-width applies to none"));
        QCOMPARE(runCli("solve m.png --overlay o.png --solution-color red").standardError, "");
    }

    void rejectsRandomWalkOnElongatedMask() {
        cli_->copyTestDataToWorkingDirectory("spiral-mask.png");
        for (const QString algorithm : {"wilson", "aldous-broder"}) {
            const CliExitCodeAndOutput result =
                runCli("generate --mask spiral-mask.png --size 300x300 --algorithm " + algorithm,
                       "ulimit -t 10");
            QVERIFY2(result.exitCode == 2 && result.standardError.contains("longest path"),
                     qPrintable(result.standardError));
        }
        QCOMPARE(runCli("generate --outline star --size 400x400 --algorithm wilson").exitCode, 0);
    }

    void printsDifficultyPointsThatSumToScore() {
        for (int seed = 7; seed < 27; ++seed) {
            runCli(
                QString("generate --size 10x10 --algorithm kruskal --braid 100 -o m.json --seed %1")
                    .arg(seed));
            int sum = 0;
            for (const auto& match :
                 QRegularExpression(R"(for (\d+) of)")
                     .globalMatch(QString(runCli("info m.json").standardOutput))) {
                sum += match.captured(1).toInt();
            }
            QCOMPARE(sum, runCliAndParseJsonOutput("info m.json --json")["difficulty"]
                              .toObject()["score"]
                              .toInt());
            QVERIFY(seed != 7 || sum == 20);
        }
    }

    void printsStableJsonKeysForInfoAndSolve() {
        QCOMPARE(runCli("generate --size 3x1 --seed 1 -o m.json").exitCode, 0);
        const QJsonObject info = runCliAndParseJsonOutput("info m.json --json");
        const QJsonObject expected =
            QJsonDocument::fromJson(
                R"({"tiling": "square", "columns": 3, "rows": 1, "floors": 1, "cells": 3,
            "passages": 2, "regions": 1, "loops": 0, "dead_ends": 2, "start": [0, 0], "exits": [[2, 0]], "solution_length": 3,
            "doubtful": [], "ends_assumed": false})")
                .object();
        QCOMPARE(expected.size(), 14);
        for (const QString& key : expected.keys()) {
            QCOMPARE(info[key], expected[key]);
        }
        QCOMPARE(
            runCli("solve m.json --json").standardOutput,
            R"({"solved": true, "length": 3, "path": [[0, 0], [1, 0], [2, 0]], "doubtful": [], "ends_assumed": false})"
            "\n");
        QCOMPARE(runCliAndParseJsonOutput(
                     "solve m.json --json --start 2,0 --exit 0,0 --exit 1,0")["length"]
                     .toInt(),
                 2);
    }

    void exitsWithStatus1WhenUnsolvable() {
        writeInputMazeJsonFile(
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 3, 3))}, true));
        QCOMPARE(runCli("solve m.json -o m.png").exitCode, 1);
        QCOMPARE(runCli("convert m.json --solution -o m.png").exitCode, 1);
        QVERIFY(!QFile::exists(cli_->filePath("m.png")));
        QCOMPARE(runCliAndParseJsonOutput("solve m.json --json")["reason"].toString(), "no-route");
        QCOMPARE(runCli("info m.json").exitCode, 0);
        QVERIFY(runCliAndParseJsonOutput("info m.json --json")["solution_length"].isNull());
        writeInputMazeJsonFile(
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 3, 3))}, false));
        QCOMPARE(
            runCliAndParseJsonOutput("solve m.json --json --exit 1,1 --solver left-hand")["reason"]
                .toString(),
            "gave-up");
    }

    void repairsMazeAndReportsWallCounts() {
        writeInputMazeJsonFile(
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 4, 3))}, false));
        QCOMPARE(runCli("repair m.json -o mended.json").standardOutput,
                 "Walls opened: 0, built: 6\n");
        QCOMPARE(runCliAndParseJsonOutput("info mended.json --json")["loops"].toInt(-1), 0);
        writeInputMazeJsonFile(
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 4, 3))}, true));
        QCOMPARE(runCli("repair m.json --goal solvable").standardOutput,
                 "Walls to open: 5, to build: 0\n");
        QVERIFY(runCli("info m.json").standardOutput.contains("Sealed area at 1,0"));
    }

    void preservesRouteWithKeepLocks() {
        QCOMPARE(runCli(R"(generate --size 9x9 --route "1,1 1,7 6,7" -o a.json)").exitCode, 0);
        QCOMPARE(runCli("generate --keep-locks a.json --algorithm prim -o b.json").exitCode, 0);
        QCOMPARE(runCliAndParseJsonOutput("solve a.json --json")["length"].toInt(), 12);
        QCOMPARE(runCli("solve b.json --json").standardOutput,
                 runCli("solve a.json --json").standardOutput);
        QVERIFY(readFile("a.json") != readFile("b.json"));
    }

    void generatesAndReportsRequestedDifficulty() {
        QCOMPARE(runCli("generate --difficulty Expert --seed 1 -o m.json").exitCode, 0);
        QCOMPARE(runCliAndParseJsonOutput("info m.json --json")["difficulty"]
                     .toObject()["level"]
                     .toString(),
                 "expert");
    }

    void generatesSameMazeInBatchAndSingleRun() {
        const QString options = "generate --tiling hex --outline star --weave 50 --floors 2 "
                                "--braid 20 --algorithm wilson";
        QCOMPARE(
            runCli(options + " --seed 18446744073709551614 --count 2 -o m{n}-{seed}.json").exitCode,
            0);
        QCOMPARE(runCli(options + " --seed 18446744073709551615 -o alone.json").exitCode, 0);
        QCOMPARE(runCli("convert alone.json -o again.json").exitCode, 0);
        QCOMPARE(readFile("m2-18446744073709551615.json"), readFile("alone.json"));
        QCOMPARE(readFile("again.json"), readFile("alone.json"));
    }

    void reportsAndSavesRandomSeed() {
        const QString seed =
            runCli("generate -o a.json").standardOutput.trimmed().split(' ').last();
        runCli("generate -o b.json --seed " + seed);
        QCOMPARE(readFile("a.json"), readFile("b.json"));
        QVERIFY(runCli("generate --seed 7 --tiling polar --size 4")
                    .standardOutput.startsWith("polar 4, backtracker, seed 7: "));
    }

    void rendersTextWithoutDisplay() {
        const CliExitCodeAndOutput result =
            runCli("generate --mask-text Hi --floors 2 --seed 1 -o m.png -o m.json");
        QCOMPARE(result.standardError, QString());
        QVERIFY(!QImage(cli_->filePath("m.png")).isNull());
        QCOMPARE(runCliAndParseJsonOutput("info m.json --json")["regions"].toInt(), 1);
    }

    void listsAlgorithmsSolversTilingsAndFormats() {
        const QByteArrayList lines = runCli("list algorithms").standardOutput.trimmed().split('\n');
        QCOMPARE(lines.size(), 14);
        for (int index = 0; index < lines.size(); ++index) {
            QCOMPARE(lines[index].split(' ').first(), getMazeGenerators()[index].name);
        }
        QCOMPARE(runCli("list solvers").standardOutput.count('\n'), 9);
        QCOMPARE(runCli("list tilings").standardOutput.count('\n'), 6);
        QVERIFY(runCli("list formats").standardOutput.contains(".graph.json"));
    }

    void solvesImagesAndReportsImportWarnings() {
        runCli("generate --size 12x9 --seed 4 -o m.json -o m.jpg");
        QCOMPARE(runCliAndParseJsonOutput("solve m.jpg --json --overlay o.png"),
                 runCliAndParseJsonOutput("solve m.json --json"));
        QCOMPARE(QImage::fromData(readFile("o.png")).size(),
                 QImage::fromData(readFile("m.jpg")).size());
        QCOMPARE(runCli("solve m.json --overlay p.png").exitCode, 2);
        QCOMPARE(runCliAndParseJsonOutput("info m.jpg --json")["ends_assumed"].toBool(true), false);

        runCli("convert m.json -o m.num");
        QVERIFY(runCliAndParseJsonOutput("info m.num --json")["ends_assumed"].toBool());
        QVERIFY(runCli("info m.num").standardError.contains("contest"));
        QVERIFY(runCli("convert m.json -o m.maz").standardError.contains("16×16"));
        runCli("generate --tiling hex --seed 1 -o hex.png");
        QVERIFY(runCli("info hex.png").standardError.contains("not on a square grid"));
        QCOMPARE(
            runCliAndParseJsonOutput("solve hex.png --start 30,30 --exit 420,360 --json")["unit"]
                .toString(),
            "pixel");
    }

    void runsEachHelpExample() {
        runCli("generate -o maze.json -o photo.jpg");
        runCli("generate --tiling polar -o round.png");
        cli_->writeFile("path.json", runCli("solve maze.json --json").standardOutput);
        for (const char* command :
             {"check", "generate", "solve", "info", "convert", "repair", "book", "list"}) {
            const QStringList examples =
                QString(runCli(QString(command) + " --help").standardOutput)
                    .section("Examples:", 1)
                    .split("mazewright-cli ")
                    .mid(1);
            QVERIFY(!examples.isEmpty());
            for (const QString& example : examples) {
                QVERIFY2(runCli(example.trimmed()).exitCode == 0, qPrintable(example));
            }
        }
    }

    void rejectsInvalidOptionsWithoutWritingFiles_data() {
        QTest::addColumn<QString>("message");
        for (const auto& [options, message] :
             {std::pair{"--size 0x5", "at least 1"},
              {"--size 20000x20000", "100 million"},
              {"--size big", "COLUMNSxROWS"},
              {"--tiling hex --size 4000x4000", "10 million"},
              {"--start 20,0", "outside the grid"},
              {"--exit 1", "COLUMN,ROW"},
              {"--seed -1", "--seed"},
              {"--seed 18446744073709551616", "--seed"},
              {"--algorithm nope", "backtracker"},
              {"--algorithm connect-ends --ends farthest",
               "requires the start and exit before carving"},
              {"--algorithm binary-tree --tiling triangle", "does not support the triangle tiling"},
              {"--weave 10 --tiling triangle", "cannot weave"},
              {"--braid 101", "Braid must be between 0 and 100, got 101"},
              {"--outline heart --start 0,0", "outside the maze’s shape"},
              {"--mask nothing.png", "Cannot open"},
              {"--floors 0", "floors"},
              {"-o no/directory.png", "No such file or directory"},
              {"-o m.doc", "Cannot determine the format"},
              {"-o m.png --cell-size 4 --wall-width 4", "no passage"},
              {"-o m.jpg --cell-size 1000", "JPEG"},
              {"-o m.pdf --pages-across 1.5", "--pages-across must be an integer, got 1.5"},
              {"-o m.gif --seconds -1", "--seconds must be between 0.001 and 40, got -1"},
              {"-o m.pdf --paper a9", "“a9” for “paper” is not one of: a4"},
              {"--tiling nope", "“nope” for “tiling” is not one of: square"},
              {"-o m.stl --wall-width 20", "is 200% of the cell size"},
              {"--count 2", "{n}"},
              {"--solution-length 5-6", "closest"},
              {"--solution-length 9-6", "Invalid solution length range 9-6"},
              {"--route 0,0;4,0;2,0", "more than once"},
              {"--start 1,1 --exit 1,1", "same cell"},
              {"--frobnicate", "Unknown option"},
              {"stray", "Unexpected"}}) {
            QTest::newRow(options) << message;
        }
    }
    void rejectsInvalidOptionsWithoutWritingFiles() {
        QFETCH(QString, message);
        const CliExitCodeAndOutput result =
            runCli(QString("generate -o m.json ") + QTest::currentDataTag());
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.standardError.contains(message) && result.standardError.count('\n') == 1,
                 qPrintable(result.standardError));
        QVERIFY(cli_->readWorkingDirectoryFiles().isEmpty());
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
