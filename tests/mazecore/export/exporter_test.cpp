#include "mazecore/import/loader.h"
#include "tests/support/image_fixtures.h"

#include <QTemporaryDir>
#include <QTest>

using namespace mazewright;

class ExporterTest : public QObject {
    Q_OBJECT

private slots:
    void preservesFilesWhenWriteFailsOrIsCancelled() {
        const QTemporaryDir directory;
        const ExportPathAndFormat existing{directory.filePath("kept.json"),
                                           &getNativeJsonExportFormat()};
        const Maze original = generateTestMaze("square", 3, 3);
        exportToFiles(std::array{existing}, {original});

        const Maze other = generateTestMaze("hex", 300, 300);
        const std::array destinations{existing,
                                      ExportPathAndFormat{directory.filePath("missing/maze.png"),
                                                          &findFormatByExtension("maze.png")}};
        QVERIFY(captureThrownErrorMessage([&] {
                    exportToFiles(destinations, {other});
                }).contains("No such file or directory"));
        QVERIFY_THROWS_EXCEPTION(
            CancellationException,
            exportToFiles(std::array{existing},
                          {.content = other, .progress = Progress([](double) { return false; })}));
        QVERIFY(readMaze(existing.path) == original);
        QCOMPARE(QDir(directory.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"kept.json"});
    }

    void reportsOptionValueAndRangeInError() {
        QCOMPARE(captureThrownErrorMessage([] {
                     resolveOptionsWithDefaults(findFormatByExtension("a.tmx").options,
                                                {{"cell-size", 2000}});
                 }),
                 "--cell-size must be between 1 and 1024, got 2000.");
    }

    /// The command line has one option for each name, and parses it by the first format's spec.
    void usesSameTypeForOptionsOfSameName() {
        std::map<std::string, ExportOptionDefinition::Type> types;
        for (const ExportFormat& format : getExportFormats()) {
            for (const ExportOptionDefinition& spec : format.options) {
                QVERIFY2(types.try_emplace(spec.name, spec.type).first->second == spec.type,
                         spec.name);
            }
        }
    }
};

QTEST_APPLESS_MAIN(ExporterTest)
#include "exporter_test.moc"
