#include "mazecore/import/loader.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/window/application_controller.h"

#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

#include <csignal>

#include <sys/resource.h>

using namespace mazewright;

namespace {

std::array<Maze, 2> createTwoLargeMazes() {
    return {generateTestMaze("square", 1500, 1500, "binary-tree", 1),
            generateTestMaze("square", 1400, 1600, "binary-tree", 2)};
}

QByteArray readFileContents(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeMazeJsonFile(const QString& path, const Maze& maze) {
    exportToFiles(std::array{ExportPathAndFormat{path, &getNativeJsonExportFormat()}}, {maze});
}

void openFileInEditorAndWait(WindowDriver& driver, const QString& path) {
    driver.window().openCommands().openPath(path);
    driver.waitUntilIdle();
}

Maze toggleWallAndWaitForRecoveryFile(WindowDriver& driver) {
    driver.clickAtMazePoint({3, 2.5});
    TaskRunner& job = driver.window().recoveryCommands().recoveryManager().taskRunner();
    QEventLoop loop;
    QObject::connect(&job, &TaskRunner::busyChanged, &loop, &QEventLoop::quit);
    loop.exec();
    waitUntilIdle(job);
    return driver.maze();
}

/// Entry point of the child process: edits or repeatedly saves `homeDirectory`/maze.json, depending
/// on `task`, until it is killed.
[[noreturn]] void runEditOrSaveLoopUntilKilled(const QString& task, const QString& homeDirectory) {
    WindowDriver driver({800, 600}, homeDirectory);
    const auto mazes = createTwoLargeMazes();
    openFileInEditorAndWait(driver, homeDirectory + "/maze.json");
    if (task == "edit") {
        writeMazeJsonFile(homeDirectory + "/expected.json",
                          toggleWallAndWaitForRecoveryFile(driver));
    }
    if (task == "edit") {
        std::puts("ready");
        std::fflush(stdout);
    }
    for (size_t iteration = 0;; ++iteration) {
        if (task == "edit") {
            QTest::qWait(100);
        } else {
            driver.editor().commitUndoableEdit({mazes[iteration % 2]}, {});
            driver.window().fileCommands().save();
            waitUntilIdle(driver.window().fileCommands().saveTaskRunner());
            // Report readiness only after a save has replaced the file, so that SIGKILL arrives
            // during the save loop.
            if (iteration == 1 && !driver.editor().document().isModified()) {
                std::puts("ready");
                std::fflush(stdout);
            }
        }
    }
}

class EditorChildProcess : public QProcess {
public:
    EditorChildProcess(const char* task, const QString& homeDirectory) {
        // Temporary files left by the killed process are then deleted with `homeDirectory`.
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", homeDirectory);
        setProcessEnvironment(environment);
        start(QCoreApplication::applicationFilePath(), {"--child", task, homeDirectory});
        if (!waitForReadyRead(60'000)) {
            qFatal("The child editor did not start: %s", readAllStandardError().constData());
        }
    }
    void killAndWait() {
        kill();
        waitForFinished();
    }
};

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> homeDirectory_;
    QString documentPath() const { return homeDirectory_->filePath("maze.json"); }

private slots:
    void init() {
        homeDirectory_.emplace();
        WindowDriver::redirectSettingsAndDataDirectory(homeDirectory_->path());
        writeMazeJsonFile(documentPath(), generateTestMaze("square", 9, 7));
    }

    void leavesCompleteFileWhenKilledDuringSave() {
        const auto mazes = createTwoLargeMazes();
        const QByteArrayList completeDocuments{serializeDocumentToJson(mazes[0]),
                                               serializeDocumentToJson(mazes[1])};

        Random random(5);
        for (int remainingKillCount = std::max(5, qEnvironmentVariableIntValue("MAZEWRIGHT_KILLS"));
             remainingKillCount > 0; --remainingKillCount) {
            writeMazeJsonFile(documentPath(), generateTestMaze("square", 9, 7));
            EditorChildProcess editorProcess("save", homeDirectory_->path());
            QTest::qSleep(1 + int(random.nextBelow(150)));
            editorProcess.killAndWait();
            QVERIFY(completeDocuments.contains(readFileContents(documentPath())));
        }
    }

    void restoresUnsavedEditsOnNextStart() {
        const QByteArray original = readFileContents(documentPath());
        EditorChildProcess("edit", homeDirectory_->path()).killAndWait();
        ApplicationController controller;
        controller.showWindowAndOpenOrRecover({});
        const Document& document = controller.window().editor().document();
        QTRY_VERIFY(document.maze() == readMaze(homeDirectory_->filePath("expected.json")));
        QVERIFY(document.isModified() && document.path() == FilePath(documentPath()));
        QCOMPARE(readFileContents(documentPath()), original);
        controller.window().fileCommands().save();
        controller.window().close();
        QTRY_VERIFY(!controller.window().isVisible());
        QVERIFY(readMaze(documentPath()) == document.maze());
        QVERIFY(RecoveryFile::acquireAllOrphanedFiles().empty());
    }

    void ignoresRecoveryFileOfRunningEditor() {
        EditorChildProcess otherEditor("edit", homeDirectory_->path());
        {
            WindowDriver driver({800, 600}, homeDirectory_->path());
            toggleWallAndWaitForRecoveryFile(driver);
            QVERIFY(RecoveryFile::acquireAllOrphanedFiles().empty());
            otherEditor.killAndWait();
            QCOMPARE(RecoveryFile::acquireAllOrphanedFiles().size(), 1);
        }
        QCOMPARE(RecoveryFile::acquireAllOrphanedFiles().size(), 2);

        // When started with a file, the editor offers recovery instead of restoring automatically.
        // Discarding one recovery file preserves the other.
        ApplicationController controller;
        controller.showWindowAndOpenOrRecover(documentPath());
        auto* restoreButton = controller.window().findChild<QPushButton*>("noticeOffer");
        QTRY_VERIFY(restoreButton->isVisible());
        QTest::mouseClick(restoreButton, Qt::LeftButton);
        QTRY_VERIFY(controller.window().editor().document().isModified());
        controller.window().recoveryCommands().recoveryManager().removeOwnRecoveryFile();
        QCOMPARE(RecoveryFile::acquireAllOrphanedFiles().size(), 1);
    }

    void removesRecoveryFileWhenUndoneToSavedState() {
        {
            WindowDriver driver({800, 600}, homeDirectory_->path());
            toggleWallAndWaitForRecoveryFile(driver);
            driver.sendKeyClickTo2DView(Qt::Key_Z, Qt::ControlModifier);
            waitUntilIdle(driver.window().recoveryCommands().recoveryManager().taskRunner());
        }
        QVERIFY(RecoveryFile::acquireAllOrphanedFiles().empty());
    }

    void promptsBeforeOverwritingExternalChange() {
        WindowDriver driver;
        openFileInEditorAndWait(driver, documentPath());
        driver.clickAtMazePoint({3, 2.5});
        const Maze externalMaze = generateTestMaze("hex", 5, 5);
        writeMazeJsonFile(documentPath(), externalMaze);
        driver.clickButtonInNextMessageBox(QMessageBox::Cancel);
        driver.sendKeyClickTo2DView(Qt::Key_S, Qt::ControlModifier);
        driver.waitUntilIdle();
        QVERIFY(readMaze(documentPath()) == externalMaze &&
                driver.editor().document().isModified());
        driver.clickButtonInNextMessageBox(QMessageBox::Yes);
        driver.sendKeyClickTo2DView(Qt::Key_S, Qt::ControlModifier);
        driver.waitUntilIdle();
        QVERIFY(readMaze(documentPath()) == driver.maze());
        // The editor's own save must not be detected as an external change.
        driver.clickAtMazePoint({4, 2.5});
        driver.sendKeyClickTo2DView(Qt::Key_S, Qt::ControlModifier);
        driver.waitUntilIdle();
        QVERIFY(readMaze(documentPath()) == driver.maze());
    }

    void preservesFileWhenDiskIsFull() {
        WindowDriver driver;
        openFileInEditorAndWait(driver, documentPath());
        const QByteArray original = readFileContents(documentPath());
        driver.generateMazeThroughForm(400, 400);
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit originalLimit{};
        getrlimit(RLIMIT_FSIZE, &originalLimit);
        const rlimit reducedLimit{100'000, originalLimit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &reducedLimit);
        driver.sendKeyClickTo2DView(Qt::Key_S, Qt::ControlModifier);
        const QString message = driver.dismissErrorBoxAndGetText();
        QTRY_VERIFY(driver.findWidget<QLabel>("notice")->isVisible());
        setrlimit(RLIMIT_FSIZE, &originalLimit);
        QVERIFY2(message.startsWith("Cannot write"), qPrintable(message));
        QVERIFY(driver.findWidget<QLabel>("notice")->text().contains("save soon"));
        QVERIFY(readFileContents(documentPath()) == original &&
                driver.editor().document().isModified());
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--child") {
        runEditOrSaveLoopUntilKilled(arguments[2], arguments[3]);
    }
    RecoveryTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "recovery_test.moc"
