#include "mazecore/import/loader.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/book/book_dialog.h"
#include "ui/window/application_controller.h"

#include <QtWidgets>

#include <csignal>

#include <sys/resource.h>

using namespace mazewright;

class DataSafetyTest : public QObject {
    Q_OBJECT

    static QByteArray readFile(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void openTestFileAndToggleWall(WindowDriver& driver, const QString& name) {
        QVERIFY(QFile::copy(DATA_PATH "/" + name, driver.filePath(name)));
        driver.window().openCommands().openPath(driver.filePath(name));
        driver.waitUntilIdle();
        driver.clickAtMazePoint({3, 2.5});
    }

    static auto setScopedProcessFileSizeLimit(rlim_t byteCount) {
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit previous{};
        getrlimit(RLIMIT_FSIZE, &previous);
        const rlimit limited{byteCount, previous.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limited);
        return qScopeGuard([previous] { setrlimit(RLIMIT_FSIZE, &previous); });
    }

    static QFileInfoList listRecoveryFiles() {
        return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                    "/recovery")
            .entryInfoList({"*.json"});
    }

    static void exportThroughDialog(WindowDriver& driver, const char* format, const QString& name) {
        QTRY_VERIFY(driver.window().findChild<QComboBox*>("format") == nullptr);
        driver.sendKeyClickTo2DView(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QTest::qWaitForWindowActive(driver.findWidget<QWidget>("format")->window()));
        driver.selectComboItem("format", format);
        driver.acceptNextFileDialog(driver.filePath(name));
        driver.clickButton("confirmExport");
    }

    /// Starts a mock export that blocks until the returned semaphore is released.
    static std::shared_ptr<QSemaphore> startMockExportBlockedOnSemaphore(WindowDriver& driver) {
        auto semaphore = std::make_shared<QSemaphore>();
        driver.window().exportCommands().taskRunner().cancelAllAndEnqueue(
            [semaphore](const TaskContext&) { return semaphore->tryAcquire(1, 15'000); },
            [](bool wasReleased) { QVERIFY2(wasReleased, "The GUI thread blocked on the job."); });
        return semaphore;
    }

private slots:
    void promptsForSavePathWhenDocumentIsEmbeddedInText() {
        for (const QString name : {"notes.md", "level.js"}) {
            WindowDriver driver;
            openTestFileAndToggleWall(driver, name);
            driver.acceptNextFileDialog(driver.filePath("copy.json"));
            driver.sendKeyClickTo2DView(Qt::Key_S, Qt::ControlModifier);
            driver.waitUntilIdle();
            QCOMPARE(readFile(driver.filePath(name)), readFile(DATA_PATH "/" + name));
            QVERIFY(readMaze(driver.filePath("copy.json")) == driver.maze());
        }
    }

    void preservesUnknownKeysInSaveAndRecovery() {
        const QByteArray member = R"("game": {"coins":[[1,1]]})";
        WindowDriver driver;
        openTestFileAndToggleWall(driver, "meta.json");
        driver.generateMazeThroughForm(7, 7);
        driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(listRecoveryFiles().size(), 1);
        QVERIFY(readFile(listRecoveryFiles().first().filePath()).contains(member));
        driver.sendKeyClickTo2DView(Qt::Key_S, Qt::ControlModifier);
        driver.waitUntilIdle();
        QVERIFY(readMaze(driver.filePath("meta.json")) == driver.maze());
        QVERIFY(readFile(driver.filePath("meta.json")).contains(member));
    }

    void reportsFailedPdfExport() {
        WindowDriver driver;
        driver.generateMazeThroughForm(120, 120);
        const auto limit = setScopedProcessFileSizeLimit(8192);
        exportThroughDialog(driver, "pdf", "maze.pdf");
        QTRY_VERIFY(qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr);
        QVERIFY(driver.dismissErrorBoxAndGetText().contains("File too large") &&
                !QFile::exists(driver.filePath("maze.pdf")));
    }

    void queuesSecondExport() {
        WindowDriver driver;
        const auto semaphore = startMockExportBlockedOnSemaphore(driver);
        exportThroughDialog(driver, "svg", "maze.svg");
        QTRY_VERIFY(std::ranges::any_of(driver.window().findChildren<QPushButton*>("cancelButton"),
                                        &QWidget::isVisible));
        QVERIFY(!QFile::exists(driver.filePath("maze.svg")));
        semaphore->release();
        driver.waitUntilIdle();
        QVERIFY(QFile::exists(driver.filePath("maze.svg")));
    }

    void defersWindowCloseUntilExportFinishes() {
        WindowDriver driver;
        const auto semaphore = startMockExportBlockedOnSemaphore(driver);
        driver.sendKeyClickTo2DView(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(driver.window().isVisible() &&
                driver.findWidget<QLabel>("notice")->text().contains("will close"));
        semaphore->release();
        QTRY_VERIFY(!driver.window().isVisible());
    }

    void staysOpenIfExportFailsWhileClosing() {
        WindowDriver driver;
        driver.window().exportCommands().taskRunner().cancelAllAndEnqueue(
            [](const TaskContext&) -> int { throw Error("Disk full."); }, [](int) {});
        driver.window().close();
        QCOMPARE(driver.dismissErrorBoxAndGetText(), "Disk full.");
        QTest::qWait(100);
        QVERIFY(driver.window().isVisible());
    }

    void findsRecoveryFileWithEmptyLockFile() {
        const QTemporaryDir homeDirectory;
        {
            WindowDriver driver({800, 600}, homeDirectory.path());
            driver.clickAtMazePoint({3, 2.5});
            QTRY_COMPARE(listRecoveryFiles().size(), 1);
        }
        QTRY_VERIFY(!QFile::exists(listRecoveryFiles().first().filePath() + ".lock"));
        QVERIFY(QFile(listRecoveryFiles().first().filePath() + ".lock").open(QIODevice::WriteOnly));
        QCOMPARE(RecoveryFile::acquireAllOrphanedFiles().size(), 1);
    }

    void reportsInvalidStoredBookSettings() {
        WindowDriver driver;
        const QByteArray stored = R"({"format": "mazewright-book", "version": 99})";
        QSettings().setValue("book", stored);
        driver.sendKeyClickTo2DView(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(driver.dismissErrorBoxAndGetText().contains("99") &&
                driver.findWidget<BookDialog>()->isVisible());
        QCOMPARE(QSettings().value("book").toByteArray(), stored);
    }

    void keepsRecoveryFileWhenLanguageChangesOnFullDisk() {
        const QTemporaryDir homeDirectory;
        WindowDriver::redirectSettingsAndDataDirectory(homeDirectory.path());
        ApplicationController controller;
        controller.showWindowAndOpenOrRecover({});
        controller.window().editor().commitUndoableEdit({generateTestMaze("square", 400, 400)},
                                                        "Edit");
        QTRY_COMPARE(listRecoveryFiles().size(), 1);
        const auto limit = setScopedProcessFileSizeLimit(100'000);
        controller.window().findChild<QAction*>("ru")->trigger();
        QTRY_COMPARE(controller.window().findChild<QPushButton*>("generateButton")->text(),
                     "Создать");
        QTRY_VERIFY(controller.window().findChild<QLabel*>("notice")->isVisible());
        QCOMPARE(listRecoveryFiles().size(), 1);
    }
};

QTEST_MAIN(DataSafetyTest)
#include "data_safety_test.moc"
