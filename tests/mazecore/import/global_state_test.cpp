#include "mazecore/import/loader.h"
#include "mazecore/render/mask_sources.h"

#include <QImageReader>
#include <QLoggingCategory>
#include <QTest>

using namespace mazewright;

class GlobalStateTest : public QObject {
    Q_OBJECT

private slots:
    void importLeavesQtGlobalStateUnchanged() {
        const int allocationLimit = QImageReader::allocationLimit();
        qputenv("QT_QPA_PLATFORM", "chosen-by-the-host");
        QVERIFY(loadMazeFromFile(DATA_PATH "/doubtful.png").recognition.has_value());
        QVERIFY(createMaskShapeFromText("WW").aspectRatio > 1);
        QCOMPARE(QImageReader::allocationLimit(), allocationLimit);
        QVERIFY(QLoggingCategory::defaultCategory()->isWarningEnabled());
        QCOMPARE(qgetenv("QT_QPA_PLATFORM"), "chosen-by-the-host");
    }
};

QTEST_APPLESS_MAIN(GlobalStateTest)
#include "global_state_test.moc"
