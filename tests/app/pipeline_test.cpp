#include "tests/support/cli_runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <optional>

using namespace mazewright;

class PipelineTest : public QObject {
    Q_OBJECT

    std::optional<CliRunner> cli_;

    static QList<QJsonObject> parseJsonLines(const QByteArray& text) {
        QList<QJsonObject> objects;
        for (const QByteArray& line : text.trimmed().split('\n')) {
            objects += QJsonDocument::fromJson(line).object();
        }
        return objects;
    }

    /// Writes ring.json: a 3×3 maze whose center cell is sealed and surrounded by a loop.
    void writeMazeFileWithSealedCenter() {
        cli_->writeFile(
            "ring.json",
            R"({"format": "mazewright", "version": 1, "tiling": "square", "columns": 3, "rows": 3, "start": [0, 0], "exits": [[2, 2]], "walls": [["953", "afa", "c56"]]})");
    }

private slots:
    void init() { cli_.emplace(); }

    void readsAndWritesStandardStreams() {
        cli_->run("generate --seed 5 -o m.json -o m.png -o m.txt");
        QCOMPARE(cli_->run("generate --seed 5 -o -").standardOutput, cli_->readFile("m.json"));
        QCOMPARE(cli_->runBashScriptWithCliAlias("cat m.json | m convert - --format png -o -")
                     .standardOutput,
                 cli_->readFile("m.png"));
        QCOMPARE(cli_->runBashScriptWithCliAlias(
                         "m generate -o - | m repair - -o - | m check - --rules perfect")
                     .exitCode,
                 0);
        for (const QByteArray name : {"m.json", "m.png", "m.txt"}) {
            QCOMPARE(cli_->runBashScriptWithCliAlias("cat " + name + " | m solve - --json")
                         .standardOutput,
                     cli_->run("solve m.json --json").standardOutput);
        }
        QVERIFY(cli_->runBashScriptWithCliAlias("cat m.json | m book - -o -")
                    .standardOutput.startsWith("%PDF"));
        QVERIFY(cli_->run("generate -o -").standardError.startsWith("seed "));
        QVERIFY(cli_->run("generate --format obj -o -").standardError.contains("several files"));
        QVERIFY(cli_->run("solve m.json --json -o -").standardError.contains("only one"));
        QVERIFY(cli_->run("info -").standardError.contains("empty"));
    }

    void printsOneJsonLineForEachMaze() {
        const auto generated = parseJsonLines(
            cli_->run(
                    "generate --count 12 --seed 18446744073709551600 --braid 9 --json -o m{n}.json")
                .standardOutput);
        const auto infoReports = parseJsonLines(
            cli_->runBashScriptWithCliAlias("m info m{1..12}.json --json").standardOutput);
        QCOMPARE(generated.size(), 12);
        QCOMPARE(infoReports.size(), 12);
        for (int index = 0; index < 12; ++index) {
            QJsonObject expected = generated[index];
            QCOMPARE(expected.take("seed").toString(),
                     QString::number(18446744073709551600U + index));
            expected["file"] = QString("m%1.json").arg(index + 1);
            QCOMPARE(infoReports[index], expected);
        }
        const CliExitCodeAndOutput partial = cli_->run("info m1.json missing.json m2.json --json");
        QVERIFY(partial.exitCode == 2 && parseJsonLines(partial.standardOutput).size() == 2 &&
                partial.standardError.contains("missing.json"));
    }

    void listsMazeProblemsInJson() {
        writeMazeFileWithSealedCenter();
        QStringList types;
        for (const auto& problem :
             cli_->runCliAndParseJsonOutput("info ring.json --json --exit 1,1")["problems"]
                 .toArray()) {
            types += problem.toObject()["type"].toString();
        }
        QCOMPARE(types, (QStringList{"no-route", "sealed-area", "loop", "free-wall"}));
        QCOMPARE(cli_->runCliAndParseJsonOutput("info ring.json --json")["problems"]
                     .toArray()
                     .first()
                     .toObject(),
                 (QJsonObject{{"type", "sealed-area"}, {"cell", QJsonArray{1, 1}}}));
    }

    void reportsImportWarningsWhenSolving() {
        cli_->copyTestDataToWorkingDirectory("doubtful.png");
        const QJsonObject solution = cli_->runCliAndParseJsonOutput("solve doubtful.png --json");
        const QJsonObject info = cli_->runCliAndParseJsonOutput("info doubtful.png --json");
        QVERIFY(!solution["doubtful"].toArray().isEmpty());
        QCOMPARE(solution["doubtful"], info["doubtful"]);
        QCOMPARE(solution["ends_assumed"], info["ends_assumed"]);
    }

    void checksSolvableAndPerfectRules() {
        writeMazeFileWithSealedCenter();
        QCOMPARE(cli_->run("check ring.json --rules solvable").exitCode, 0);
        QCOMPARE(cli_->run("check ring.json --rules perfect --rules solvable").exitCode, 1);
        const CliExitCodeAndOutput perfect = cli_->run("check ring.json --rules perfect");
        QVERIFY2(perfect.exitCode == 1 && perfect.standardOutput.startsWith("Sealed area at 1,1") &&
                     perfect.standardOutput.contains("Loop at"),
                 perfect.standardOutput);
        QCOMPARE(cli_->run("check ring.json --rules solvable --exit 1,1").standardOutput,
                 "No route to the exit at 1,1\n");
    }

    void validatesSolutionPathFile_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("[[0,0],[1,0],[0,0],[0,1],[0,2],[1,2],[2,2]]") << 0 << "";
        QTest::newRow("[[1,0],[2,0],[2,1],[2,2]]") << 1 << "the start is 0,0";
        QTest::newRow("[[0,0],[1,0]]") << 1 << "ends at 1,0";
        QTest::newRow("[[0,0],[1,0],[1,1],[1,2],[2,2]]")
            << 1 << "Step 2: a wall separates 1,1 from 1,0";
        QTest::newRow("[[0,0],[2,2]]") << 1 << "not a neighbour";
        QTest::newRow("[[0,0],[0,-1],[2,2]]") << 1 << "0,-1 is not a cell";
        QTest::newRow(R"({"solved": false})") << 1 << "empty";
        QTest::newRow(R"({"route": []})") << 2 << "“path” is missing";
        QTest::newRow(R"({"unit": "pixel", "path": []})") << 2 << "pixels";
    }
    void validatesSolutionPathFile() {
        writeMazeFileWithSealedCenter();
        cli_->writeFile("path.json", QTest::currentDataTag());
        const CliExitCodeAndOutput result = cli_->run("check ring.json --path path.json");
        QFETCH(QString, message);
        QTEST(result.exitCode, "status");
        QVERIFY2((result.standardOutput + result.standardError).contains(message),
                 result.standardOutput + result.standardError.toUtf8());
    }

    void checkAcceptsSolvedPathOnEachGridType() {
        for (const QByteArray options :
             {"--tiling polar --size 7", "--weave 80 --floors 3", "--tiling hex --outline star"}) {
            QCOMPARE(cli_->runBashScriptWithCliAlias(
                             "m generate --seed 1 " + options +
                             " -o m.json; m solve m.json --json | m check m.json --path -")
                         .exitCode,
                     0);
        }
    }

    void writesNothingIfRepairGoalIsUnreachable() {
        cli_->copyTestDataToWorkingDirectory("locked.json");
        QCOMPARE(cli_->run("repair locked.json --goal perfect -o r.json").exitCode, 1);
        QCOMPARE(cli_->readWorkingDirectoryFiles().size(), 1);
        QCOMPARE(cli_->run("repair locked.json --goal solvable -o r.json").exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(PipelineTest)
#include "pipeline_test.moc"
