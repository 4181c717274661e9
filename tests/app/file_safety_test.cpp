#include "mazecore/export/formats.h"
#include "tests/support/cli_runner.h"

#include <QImage>
#include <QJsonDocument>
#include <QTest>

using namespace mazewright;

class FileSafetyTest : public QObject {
    Q_OBJECT

    std::optional<CliRunner> cli_;

    static QString makeShellPreludeThatFailsRename(const QString& name) {
        return "export LD_PRELOAD='" FAILING_RENAME_PATH "' FAILING_RENAME_SUFFIX=" + name;
    }

    void verifyCliFailsLeavingFilesUnchanged(const QString& arguments, const QString& reason,
                                             const QString& shellPrelude = "true") {
        const auto before = cli_->readWorkingDirectoryFiles();
        const CliExitCodeAndOutput result = cli_->run(arguments, shellPrelude);
        const QByteArray context =
            (shellPrelude + "; " + arguments + ": " + result.standardError).toUtf8();
        QVERIFY2(result.exitCode == 2 && result.standardError.contains(reason), context);
        QVERIFY2(cli_->readWorkingDirectoryFiles() == before, context);
    }

private slots:
    void init() { cli_.emplace(); }

    void preservesExistingFilesWhenWriteFails_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("name");
        for (const ExportFormat& format : getExportFormats()) {
            const QString name = "out" + format.extensions.first();
            const QString duration = format.needsTrace ? " --seconds 0.2" : "";
            QTest::newRow(format.name) << QString("generate --size 16 --format %1%2 -o %3")
                                              .arg(format.name, duration, name)
                                       << name;
        }
        QTest::newRow("book") << "book --count 3 -o out.pdf" << "out.pdf";
        QTest::newRow("book plan") << "book --count 3 -o out.book.json" << "out.book.json";
    }
    void preservesExistingFilesWhenWriteFails() {
        QFETCH(QString, arguments);
        QFETCH(QString, name);
        QCOMPARE(cli_->run(arguments + " --seed 2").exitCode, 0);
        qsizetype largestSize = 0;
        for (const QByteArray& bytes : cli_->readWorkingDirectoryFiles()) {
            largestSize = std::max(largestSize, bytes.size());
        }
        QCOMPARE(cli_->run(arguments + " --seed 1").exitCode, 0);
        for (const qsizetype limit : {qsizetype{0}, largestSize / 2, largestSize - 1}) {
            verifyCliFailsLeavingFilesUnchanged(
                arguments + " --seed 2", "File too large",
                QString("trap '' XFSZ; prlimit --pid $$ --fsize=%1").arg(limit));
        }
        verifyCliFailsLeavingFilesUnchanged(arguments + " --seed 2", "Input/output error",
                                            makeShellPreludeThatFailsRename(name));
    }

    void rollsBackAllOutputsWhenOneFails() {
        cli_->run("generate --seed 1 -o a.json -o b.png -o overlay.png -o maze.png");
        verifyCliFailsLeavingFilesUnchanged("generate --seed 2 -o a.json -o new.svg -o b.png",
                                            "Input/output error",
                                            makeShellPreludeThatFailsRename("b.png"));
        verifyCliFailsLeavingFilesUnchanged("solve maze.png -o b.png --overlay overlay.png",
                                            "Input/output error",
                                            makeShellPreludeThatFailsRename("overlay.png"));
        verifyCliFailsLeavingFilesUnchanged("book --count 2 -o a.pdf -o a.book.json",
                                            "Input/output error",
                                            makeShellPreludeThatFailsRename("a.book.json"));
        verifyCliFailsLeavingFilesUnchanged("solve maze.png -o b.png --overlay ./b.png",
                                            "Two outputs");
    }

    void reportsNoSpaceErrorOnStandardOutput() {
        cli_->run("generate --seed 1 -o m.json -o m.png");
        for (const char* arguments : {"info m.json --json", "info m.json", "list formats", "--help",
                                      "solve m.json --json -o m.png", "generate -o m.json",
                                      "convert m.json -o m.svg -o -"}) {
            verifyCliFailsLeavingFilesUnchanged(arguments, "No space left on device",
                                                "exec >/dev/full");
        }
    }

    void overwritesInputFilesOnlyWithForce() {
        cli_->run("generate --size 8 --seed 1 -o in.json -o photo.png");
        cli_->copyTestDataToWorkingDirectory("notes.md");
        QCOMPARE(cli_->runBashScriptWithCliAlias("ln -s photo.png link.png").exitCode, 0);
        const QStringList commands{"convert notes.md --format json -o notes.md",
                                   "solve photo.png -o photo.png",
                                   "solve photo.png -o link.png",
                                   "solve photo.png --overlay ./photo.png",
                                   "generate --size 200 --mask photo.png -o photo.png",
                                   "convert in.json --format graph -o in.json"};
        for (const QString& arguments : commands) {
            verifyCliFailsLeavingFilesUnchanged(arguments, "--force");
        }
        verifyCliFailsLeavingFilesUnchanged("convert - -o photo.png", "--force", "exec <photo.png");
        QCOMPARE(cli_->run("repair in.json -o in.json").exitCode, 0);
        QCOMPARE(cli_->run("generate --keep-locks in.json -o in.json").exitCode, 0);
        for (const QString& arguments : commands) {
            QVERIFY2(cli_->run(arguments + " --force").exitCode == 0, qPrintable(arguments));
        }
        QVERIFY(QFileInfo(cli_->filePath("link.png")).isSymLink());
    }

    void refusesToOverwriteForeignSidecars_data() {
        QTest::addColumn<QString>("sidecar");
        QTest::newRow("-o level.obj") << "level.mtl";
        QTest::newRow("-o level.tmx") << "level-tiles.png";
        QTest::newRow("--format frames --seconds 0.2 -o level.png") << "level-0003.png";
    }
    void refusesToOverwriteForeignSidecars() {
        QFETCH(QString, sidecar);
        const QString arguments = QString("generate --size 5 ") + QTest::currentDataTag();
        cli_->writeFile(sidecar, "newmtl mine\n");
        verifyCliFailsLeavingFilesUnchanged(arguments, sidecar);
        QCOMPARE(cli_->run(arguments + " --force").exitCode, 0);
        QCOMPARE(cli_->run(arguments + " --wall-color red").exitCode, 0);
        if (QImage image(cli_->filePath(sidecar)); image.isNull()) {
            cli_->writeFile(sidecar, cli_->readFile(sidecar).replace("Ks 0", "Ks 1"));
        } else {
            image.setPixelColor(0, 0, Qt::cyan);
            QVERIFY(image.save(cli_->filePath(sidecar)));
        }
        verifyCliFailsLeavingFilesUnchanged(arguments, "--force");
    }

    void preservesUnknownJsonKeys() {
        cli_->run("generate --size 9 --seed 1 --weave 90 -o in.json");
        const QByteArrayList members{"\"id\": 123456789012345678901234567890, \"x\\\"}\": 1.50",
                                     "\"note\": [\"],\", {\"walls\": 1}]", "\"troll\": true"};
        QByteArray document = cli_->readFile("in.json");
        document.replace("\"version\"", "\"game\": {" + members[0] + "}, \"version\"");
        document.replace("\"seed\"", members[1] + ", \"seed\"");
        cli_->writeFile("in.json", document.insert(document.indexOf("\"over\""), members[2] + ","));
        for (const char* arguments : {"convert in.json -o out.json", "solve in.json -o out.json",
                                      "repair in.json -o out.json"}) {
            QCOMPARE(cli_->run(arguments).exitCode, 0);
            QCOMPARE(QJsonDocument::fromJson(cli_->readFile("out.json")),
                     QJsonDocument::fromJson(cli_->readFile("in.json")));
            for (const QByteArray& member : members) {
                QVERIFY2(cli_->readFile("out.json").contains(member), member);
            }
        }
        QCOMPARE(cli_->run("generate --keep-locks in.json -o in.json").exitCode, 0);
        QVERIFY(cli_->readFile("in.json").contains(members[0]));

        cli_->writeFile("a.book.json",
                        "{\"format\": \"mazewright-book\", \"version\": 1, \"seed\": \"1\", "
                        "\"isbn\": \"x\", \"sections\": [{\"count\": 1, \"memo\": 2}]}");
        QCOMPARE(cli_->run("book a.book.json -o a.book.json").exitCode, 0);
        QVERIFY(cli_->readFile("a.book.json").contains("isbn") &&
                cli_->readFile("a.book.json").contains("memo"));
    }

    void preservesFilePermissions() {
        QCOMPARE(cli_->runBashScriptWithCliAlias(
                         "echo >m.json; chmod 640 m.json; m generate --seed 1 -o m.json; "
                         "stat -c %a m.json")
                     .standardOutput,
                 "640\n");
    }

    void writesMoreFramesThanFileDescriptorLimit() {
        const CliExitCodeAndOutput result = cli_->run(
            "generate --cell-size 4 --format frames --seconds 15 -o f.png", "ulimit -n 256");
        QCOMPARE(result.standardError, "");
        QCOMPARE(cli_->readWorkingDirectoryFiles().size(), 302);
    }

    void removesTemporaryFilesWhenTerminated() {
        const CliExitCodeAndOutput result = cli_->runBashScriptWithCliAlias(
            "\"$MAZEWRIGHT_CLI\" generate --size 150 --format frames --seconds 40 -o f.png &\n"
            "until [[ -n $(ls -A) ]]; do sleep 0.01; done\n"
            "kill $!; wait $!");
        QCOMPARE(result.exitCode, 128 + 15);
        QCOMPARE(cli_->readWorkingDirectoryFiles().size(), 0);
    }

    void acceptsColonAndNonUtf8FileNames() {
        const CliExitCodeAndOutput result = cli_->runBashScriptWithCliAlias(
            "m generate --size 4x3 --seed 1 -o :b.json -o 'caf\xe9.json' -o 'caf\xe9.png' -o "
            "level:1.tmx\n"
            "test -s 'caf\xe9.json'; m solve :b.json; m solve 'caf\xe9.json'\n"
            "m generate --mask 'caf\xe9.png' --seed 1 -o masked.json; m book :b.json -o :b.pdf");
        QVERIFY2(result.exitCode == 0 && result.standardOutput.count("to 3,2") == 2,
                 qPrintable(result.standardError));
    }

    void doesNotLoadExternalSvgResources() {
        cli_->copyTestDataToWorkingDirectory("self-link.svg");
        cli_->run("generate --size 12 --seed 1 -o m.png -o m.svg");
        const auto wrapInSvg = [](const QByteArray& url) {
            return "<svg xmlns='http://www.w3.org/2000/svg' "
                   "xmlns:xlink='http://www.w3.org/1999/xlink' width='282' height='282'><image "
                   "width='282' height='282' xlink:href='" +
                   url + "'/></svg>";
        };
        cli_->writeFile("linked.svg", wrapInSvg(cli_->filePath("m.png").toUtf8()));
        cli_->writeFile("nested.svg", wrapInSvg("data:image/svg+xml;base64," +
                                                cli_->readFile("linked.svg").toBase64()));
        cli_->writeFile("embedded.svg",
                        wrapInSvg("data:image/png;base64," + cli_->readFile("m.png").toBase64()));
        cli_->writeFile("hide.css", "path { stroke: white }");
        cli_->writeFile("styled.svg",
                        cli_->readFile("m.svg").replace(
                            "?>", "?><?xml-stylesheet type=\"text/css\" href=\"hide.css\"?>"));
        QCOMPARE(
            cli_->runBashScriptWithCliAlias("gzip <linked.svg >linked.svgz; gzip <m.svg >m.svgz")
                .exitCode,
            0);
        for (const char* arguments : {"info self-link.svg", "generate --mask self-link.svg",
                                      "info linked.svg", "info linked.svgz"}) {
            verifyCliFailsLeavingFilesUnchanged(arguments, "linked files are not loaded");
        }
        verifyCliFailsLeavingFilesUnchanged("info nested.svg", "contains no maze");
        for (const QString name : {"embedded.svg", "styled.svg", "m.svgz"}) {
            QCOMPARE(cli_->run("solve " + name).standardOutput,
                     cli_->run("solve m.png").standardOutput);
        }
    }
};

QTEST_GUILESS_MAIN(FileSafetyTest)
#include "file_safety_test.moc"
