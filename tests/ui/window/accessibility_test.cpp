#include "tests/support/window_driver.h"
#include "ui/widgets/notice_bar.h"

#include <QtWidgets>

using namespace mazewright;

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void providesAccessibleNameForEachControl() {
        WindowDriver driver;
        for (const char* dialog :
             {"export", "book", "compare", "resize", "variations-sheet", "manual", "shortcuts"}) {
            driver.findWidget<QAction>(dialog)->trigger();
        }
        driver.findWidget<NoticeBar>()->showNotice("Text", "Offer");
        QStringList unnamedWidgets;
        for (QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const QWidget* parent = widget->parentWidget();
            const bool isInternalWidget =
                parent->focusProxy() == widget || widget->focusProxy() != nullptr ||
                parent->inherits("QAbstractSpinBox") ||
                widget->window()->windowType() == Qt::Popup ||
                widget->objectName().startsWith("qt_") || widget->inherits("QScrollArea");
            if (!isInternalWidget && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
                unnamedWidgets += QString("%1 %2 in %3")
                                      .arg(widget->metaObject()->className(), widget->objectName(),
                                           parent->metaObject()->className());
            }
        }
        QVERIFY2(unnamedWidgets.isEmpty(), qPrintable(unnamedWidgets.join('\n')));
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
