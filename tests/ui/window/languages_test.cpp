#include "mazecore/i18n/translate.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/window/application_controller.h"
#include "ui/window/languages.h"

#include <QLabel>
#include <QMenuBar>
#include <QPushButton>

using namespace mazewright;

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void translatesMainWindow_data() {
        QTest::addColumn<QString>("generate");
        QTest::addColumn<QString>("square");
        QTest::addColumn<QString>("cells");
        QTest::newRow("zh_CN") << "生成"
                               << "正方形"
                               << "400 个单元格";
        QTest::newRow("ru_RU") << "Создать"
                               << "Квадраты"
                               << "400 клеток";
        QTest::newRow("fi_FI") << "Generate"
                               << "Square"
                               << "400 cells";
    }
    void translatesMainWindow() {
        const ScopedTranslator translation((QLocale(QTest::currentDataTag())));
        WindowDriver driver;
        QTEST(driver.findWidget<QPushButton>("generateButton")->text(), "generate");
        QTEST(translateMessage(getTilingKinds().front().title), "square");
        QTEST(driver.findWidget<QLabel>("statistics")->text().section("  ", 0, 0), "cells");
        QCOMPARE(driver.window().size(), QSize(1366, 768));
    }

    void preservesMazeAndUndoHistoryOnLanguageChange() {
        const QTemporaryDir homeDirectory;
        WindowDriver::redirectSettingsAndDataDirectory(homeDirectory.path());
        ApplicationController controller;
        controller.showWindowAndOpenOrRecover({});
        const Maze first = controller.window().editor().document().maze();
        const Maze second = generateTestMaze("hex", 5, 5);
        controller.window().editor().commitUndoableEdit({second}, "Step");
        controller.window().findChild<QAction*>("ru")->trigger();
        QTRY_COMPARE(controller.window().findChild<QPushButton*>("generateButton")->text(),
                     "Создать");
        Document& document = controller.window().editor().document();
        QVERIFY(controller.window().isVisible() && document.maze() == second &&
                document.isModified());
        document.undo();
        QVERIFY(document.maze() == first && !document.isModified());
        QVERIFY(RecoveryFile::acquireAllOrphanedFiles().empty());
        QCOMPARE(ScopedTranslator::loadPreferredLocale().language(), QLocale::Russian);
    }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
