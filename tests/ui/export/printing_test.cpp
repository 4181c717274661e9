#include "tests/support/window_driver.h"
#include "ui/export/print_job.h"

#include <QPrintDialog>
#include <QtWidgets>

using namespace mazewright;

class PrintingTest : public QObject {
    Q_OBJECT

    /// Prints a book of 12 puzzles to book.pdf, after `configure` has set up the print dialog.
    static void printBookToPdfThroughDialog(WindowDriver& driver,
                                            const std::function<void(QDialog&)>& configure) {
        QSettings().setValue(
            "book",
            QByteArray(
                R"({"format": "mazewright-book", "version": 1, "seed": "1", "answers": false, "sections": [{"count": 12}]})"));
        driver.sendKeyClickTo2DView(Qt::Key_B, Qt::ControlModifier);
        QTRY_VERIFY(driver.findWidget<QPushButton>("printBook")->isEnabled());
        QTimer timer;
        connect(&timer, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QPrintDialog*>(QApplication::activeModalWidget())) {
                timer.stop();
                auto* printers = dialog->findChild<QComboBox*>("printers");
                printers->setCurrentIndex(printers->count() - 1);
                dialog->findChild<QLineEdit*>("filename")->setText(driver.filePath("book.pdf"));
                QCoreApplication::processEvents();
                configure(*dialog);
                QTest::mouseClick(
                    dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                    Qt::LeftButton);
            }
        });
        timer.start(20);
        driver.clickButton("printBook");
    }

    static QString readPuzzleNumbersFromPrintedPdf(WindowDriver& driver) {
        driver.waitUntilIdle();
        QProcess reader;
        reader.start("pdftotext", {driver.filePath("book.pdf"), "-"});
        reader.waitForFinished();
        QStringList numbers;
        for (const auto& match : QRegularExpression(R"(Puzzle\s+(\d+))")
                                     .globalMatch(QString(reader.readAllStandardOutput()))) {
            numbers += match.captured(1);
        }
        return numbers.join(' ');
    }

private slots:
    void printsPagesInReverseOrder() {
        WindowDriver driver;
        printBookToPdfThroughDialog(
            driver, [](QDialog& dialog) { dialog.findChild<QCheckBox*>("reverse")->click(); });
        QCOMPARE(readPuzzleNumbersFromPrintedPdf(driver), "12 11 10 9 8 7 6 5 4 3 2 1");
    }

    void printsOnlyRequestedPageNumbers() {
        WindowDriver driver;
        printBookToPdfThroughDialog(driver, [](QDialog& dialog) {
            dialog.findChild<QRadioButton*>("pagesRadioButton")->click();
            QTest::keyClicks(dialog.findChild<QLineEdit*>("pagesLineEdit"), "3,7");
        });
        QCOMPARE(readPuzzleNumbersFromPrintedPdf(driver), "3 7");
    }

    void printsNothingWhenCancelled() {
        WindowDriver driver;
        TaskRunner& job = driver.window().exportCommands().taskRunner();
        QSemaphore reachedPage;
        QSemaphore cancelled;
        connect(
            &job, &TaskRunner::progressChanged, &job,
            [&](int permille) {
                // Delay so that progress throttling skips no page.
                QThread::msleep(40);
                if (permille >= 333 && reachedPage.available() == 0) {
                    reachedPage.release();
                    cancelled.acquire();
                }
            },
            Qt::DirectConnection);
        printBookToPdfThroughDialog(driver, [](QDialog&) {});
        QTRY_VERIFY(reachedPage.available() > 0);
        job.cancelAllTasks();
        cancelled.release();
        job.cancelAllAndEnqueue([](const TaskContext&) { return 0; }, [](int) {});
        driver.waitUntilIdle();
        QVERIFY(!QFile::exists(driver.filePath("book.pdf")));
    }

    void submitsOnlyCompleteJobsAndReportsLpFailure() {
        const QTemporaryDir directory;
        const QString receivedPath = directory.filePath("received.pdf");
        QFile lp(directory.filePath("lp"));
        QVERIFY(lp.open(QIODevice::WriteOnly) &&
                lp.setPermissions(QFile::ReadOwner | QFile::ExeOwner));
        lp.write("#!/bin/sh\ncat >\"$1\" || { echo 'Printer is off.' >&2; exit 1; }\n");
        lp.close();
        qputenv("PATH", directory.path().toUtf8() + ':' + qgetenv("PATH"));
        PrintJob job{{{595, 842}, 2, {}, [](QPainter&, int) {}},
                     {0, 1},
                     QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {})};
        job.lpArguments = {receivedPath};
        QVERIFY_THROWS_EXCEPTION(
            CancellationException,
            job.submitToPrinter(Progress([](double fraction) { return fraction < 0.4; })));
        QVERIFY(!QFile::exists(receivedPath));
        job.submitToPrinter({});
        QVERIFY(QFileInfo(receivedPath).size() > 500);
        job.lpArguments = {directory.path()};
        QVERIFY_THROWS_EXCEPTION(Error, job.submitToPrinter({}));
    }
};

QTEST_MAIN(PrintingTest)
#include "printing_test.moc"
