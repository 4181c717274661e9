#include "mazecore/export/exporter.h"
#include "mazecore/import/loader.h"
#include "mazecore/solve/solvers.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/book/book_dialog.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_form.h"
#include "ui/export/preview_widget.h"

#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

using namespace mazewright;

class ExportingTest : public QObject {
    Q_OBJECT

    static PreviewWidget& waitForExportPreviewWidget(WindowDriver& driver) {
        auto* preview = driver.findWidget<PreviewWidget>();
        waitUntilIdle(preview->taskRunner());
        return *preview;
    }

    template <typename Dialog>
    static void openDialogWithCtrlShortcut(WindowDriver& driver, Qt::Key key) {
        QTRY_VERIFY(driver.window().findChild<Dialog*>() == nullptr &&
                    driver.window().isActiveWindow());
        driver.sendKeyClickTo2DView(key, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive(driver.findWidget<Dialog>()));
    }

private slots:
    void previewsAndExportsEachFormat() {
        WindowDriver driver;
        driver.generateMazeThroughForm(16, 16);
        for (const ExportFormat& format : getExportFormats().first(getExportFormats().size() - 1)) {
            openDialogWithCtrlShortcut<ExportDialog>(driver, Qt::Key_E);
            driver.selectComboItem("format", format.name);
            QVERIFY2(!waitForExportPreviewWidget(driver).image().isNull(), format.name);
            driver.acceptNextFileDialog(driver.filePath(format.name));
            driver.clickButton("confirmExport");
            driver.waitUntilIdle();
            QVERIFY2(QFileInfo(driver.filePath(format.name + format.extensions.first())).size() >
                         100,
                     format.name);
        }
    }

    void showsValidationErrorAndPersistsSettings() {
        WindowDriver driver;
        openDialogWithCtrlShortcut<ExportDialog>(driver, Qt::Key_E);
        driver.selectComboItem("format", "stl");
        driver.replaceTextInNamedWidget("marble", "12");
        driver.replaceTextInNamedWidget("cellSize", "10");
        QVERIFY(waitForExportPreviewWidget(driver).image().isNull() &&
                !driver.findWidget<QPushButton>("confirmExport")->isEnabled());
        driver.replaceTextInNamedWidget("cellSize", "15");
        waitForExportPreviewWidget(driver);
        const QString summary = driver.findWidget<QLabel>("summary")->text();
        QVERIFY2(summary.startsWith("301.6"), qPrintable(summary));
        driver.acceptNextFileDialog(driver.filePath("toy"));
        driver.clickButton("confirmExport");
        driver.waitUntilIdle();
        openDialogWithCtrlShortcut<ExportDialog>(driver, Qt::Key_E);
        waitForExportPreviewWidget(driver);
        QCOMPARE(driver.findWidget<QLabel>("summary")->text(), summary);
    }

    void showsEveryOptionOfEachFormat() {
        WindowDriver driver;
        openDialogWithCtrlShortcut<ExportDialog>(driver, Qt::Key_E);
        for (const ExportFormat& format : getExportFormats().first(getExportFormats().size() - 1)) {
            driver.selectComboItem("format", format.name);
            QStringList labels;
            for (const QWidget* widget :
                 driver.findWidget<ExportForm>()->findChildren<QWidget*>()) {
                labels += widget->property("text").toString();
            }
            for (const ExportOptionDefinition& spec : format.options) {
                QCOMPARE(labels.contains(spec.label), !spec.isCommandLineOnly);
            }
        }
    }

    void readsExportSettingsOfFirstRelease() {
        WindowDriver driver;
        for (const auto& [key, value] : QVariantMap{
                 {"formatName", "png"},
                 {"style", 4},
                 {"picture/cellSize", 30},
                 {"picture/margin", -1},
                 {"picture/wallWidth", 0},
                 {"wallColor", QColor(Qt::red)},
                 {"marks", false},
                 {"transparent", true}}.toStdMap()) {
            QSettings().setValue("export/" + key, value);
        }
        openDialogWithCtrlShortcut<ExportDialog>(driver, Qt::Key_E);
        driver.acceptNextFileDialog(driver.filePath("maze.png"));
        driver.clickButton("confirmExport");
        driver.waitUntilIdle();
        QCOMPARE(QImage(driver.filePath("maze.png")),
                 exportSceneToImage({driver.maze()}, {{"style", "children"},
                                                      {"cell-size", 30},
                                                      {"wall-color", QColor(Qt::red)},
                                                      {"marks", false},
                                                      {"background", QColor(Qt::transparent)}}));
    }

    void promptsBeforeOverwritingSidecarFile() {
        WindowDriver driver;
        for (const auto& [format, sidecar] : {std::pair{"obj", "my_level.mtl"},
                                              {"tmx", "my level-tiles.png"},
                                              {"frames", "my level-0001.png"}}) {
            writeFileAtomically(driver.filePath(sidecar),
                                [](BufferedWriter& out) { out << "old"; });
            for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {

                openDialogWithCtrlShortcut<ExportDialog>(driver, Qt::Key_E);
                driver.selectComboItem("format", format);
                driver.acceptNextFileDialog(driver.filePath("my level"));
                driver.clickButtonInNextMessageBox(answer);
                driver.clickButton("confirmExport");
                driver.waitUntilIdle();
                QCOMPARE(QFileInfo(driver.filePath(sidecar)).size() == 3,
                         answer == QMessageBox::No);
            }
        }
    }

    void leavesDirectoryUnchangedWhenExportIsCancelled() {
        const QTemporaryDir directory;
        const Maze maze = generateTestMaze("square", 16, 16);
        const TracePtr trace = runSolverAndRecordTrace(maze, getSolvers().front(), {}).trace;
        for (const ExportFormat& format : getExportFormats()) {
            const ExportPathAndFormat file{directory.filePath("m" + format.extensions.first()),
                                           &format};
            writeFileAtomically(file.path, [](BufferedWriter& out) { out << "old"; });
            const Progress cancellingProgress([](double fraction) { return fraction < 0.9; });
            QVERIFY_THROWS_EXCEPTION(
                CancellationException,
                exportToFiles({&file, 1}, {maze, {}, {}, cancellingProgress, trace}));
            QCOMPARE(QDir(directory.path()).entryList(QDir::Files).size(), 1);
            QCOMPARE(std::filesystem::file_size(file.path), 3U);
            std::filesystem::remove(file.path);
        }
    }

    void copiesImageToClipboardInCurrentStyle() {
        WindowDriver driver;
        driver.findWidget<QAction>("blueprint")->trigger();
        driver.waitUntilIdle();
        driver.sendKeyClickTo2DView(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        driver.waitUntilIdle();
        const QImage copied = QGuiApplication::clipboard()->image();
        QCOMPARE(copied.pixel(1, 1), driver.view2DCanvas()->grab().toImage().pixel(1, 1));
        QVERIFY(loadMazeFromImage(copied).recognition.value().importResult.maze.walls() ==
                driver.maze().walls());
    }

    void exportsBookWithMultipleSections() {
        WindowDriver driver;
        openDialogWithCtrlShortcut<BookDialog>(driver, Qt::Key_B);
        driver.replaceTextInNamedWidget("bookTitle", "Mazes");
        driver.replaceTextInNamedWidget("puzzleCount", "4");
        driver.selectComboItem("perPage", "2");
        driver.clickButton("addSection");
        driver.selectComboItem("puzzleTiling", "hex");
        waitUntilIdle(driver.findWidget<BookDialog>()->taskRunner());
        QVERIFY(!waitForExportPreviewWidget(driver).image().isNull());
        driver.acceptNextFileDialog(driver.filePath("book"));
        driver.clickButton("exportBook");
        driver.waitUntilIdle();
        QFile book(driver.filePath("book.pdf"));
        QVERIFY(book.open(QIODevice::ReadOnly));
        QCOMPARE(book.readAll().count("/Type /Page\n"), 1 + 4 + 2);
    }
};

QTEST_MAIN(ExportingTest)
#include "exporting_test.moc"
