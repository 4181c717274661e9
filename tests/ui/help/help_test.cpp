#include "tests/support/window_driver.h"
#include "ui/help/manual_dialog.h"
#include "ui/help/shortcuts_dialog.h"

#include <QtWidgets>

using namespace mazewright;

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void opensEachSampleMazeAsSolvable() {
        WindowDriver driver;
        for (const SampleMaze& sample : getSampleMazes()) {
            driver.findWidget<QAction>(sample.name)->trigger();
            driver.waitUntilIdle();
            QCOMPARE(driver.maze().grid().tiling().rowCount(), sample.spec.grid.rowCount);
            QVERIFY2(driver.editor().analysis().route() && !driver.editor().document().isModified(),
                     sample.name);
        }
    }

    void opensAndSearchesManual() {
        WindowDriver driver;
        driver.sendKeyClickTo2DView(Qt::Key_F1);
        auto* page = driver.findWidget<ManualDialog>()->findChild<QTextBrowser*>();
        QVERIFY(page->isVisible() && page->toPlainText().startsWith("Manual"));
        driver.replaceTextInNamedWidget("manualSearch", "kerf");
        QVERIFY(page->toPlainText().startsWith("Exporting and printing"));
        QCOMPARE(page->textCursor().selectedText(), "kerf");
    }

    void resolvesEachManualLink() {
        const QStringList pages = QDir(":/docs").entryList({"*.md"});
        QVERIFY(pages.size() > 5);
        for (const QString& page : pages) {
            QFile file(":/docs/" + page);
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const auto& link :
                 QRegularExpression(R"(\]\(([^)#]+))").globalMatch(QString(file.readAll()))) {
                QVERIFY2(QFile::exists(":/docs/" + link.captured(1)), qPrintable(link.captured(1)));
            }
        }
    }

    void listsEachShortcutExactlyOnce() {
        WindowDriver driver;
        driver.sendKeyClickTo2DView(Qt::Key_F1, Qt::ControlModifier);
        const auto* list = driver.findWidget<ShortcutsDialog>()->findChild<QTreeWidget*>();
        for (const QAction* action : driver.window().findChildren<QAction*>()) {
            if (const QString keys = action->shortcut().toString(QKeySequence::NativeText);
                !keys.isEmpty()) {
                QVERIFY2(list->findItems(keys, Qt::MatchRecursive, 1).size() == 1,
                         qPrintable(keys));
            }
        }
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
