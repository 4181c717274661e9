#include "mazecore/document/document.h"
#include "tests/support/maze_fixtures.h"
#include "tests/support/window_driver.h"
#include "ui/view2d/view_2d.h"
#include "ui/view3d/view_3d.h"

#include <QtWidgets>

using namespace mazewright;

namespace {

/// Performs random UI actions on the active popup or modal dialog, or else on the main window.
class RandomUiActionDriver {
public:
    RandomUiActionDriver(WindowDriver& driver, Random& random) : driver_(driver), random_(random) {}

    void performRandomUiActions(int actionCount) {
        remainingActionCount_ = actionCount;
        scheduleNextAction();
        loop_.exec();
    }

private:
    template <typename List>
    auto pickRandomItem(const List& list) {
        return list[random_.nextBelow(list.size())];
    }
    bool nextBoolWithPercentProbability(uint32_t percent) {
        return random_.nextBelow(100) < percent;
    }
    QPoint pickRandomPoint(QSize size) {
        const auto x = int(random_.nextBelow(std::max(1, size.width())));
        return {x, int(random_.nextBelow(std::max(1, size.height())))};
    }

    /// Each action schedules its successor first, so that the successor runs even if the action
    /// blocks in a modal dialog.
    void scheduleNextAction() {
        QTimer::singleShot(1, &loop_, [this] {
            QWidget* topWidget = QApplication::activePopupWidget();
            topWidget = topWidget != nullptr ? topWidget : QApplication::activeModalWidget();
            if (remainingActionCount_ <= 0 && topWidget == nullptr && nestingDepth_ == 0) {
                loop_.quit();
                return;
            }
            scheduleNextAction();
            // Event processing inside QTest functions must not start a nested action.
            if (nestingDepth_ > 0 && QThread::currentThread()->loopLevel() == loopLevel_) {
                return;
            }
            const int outerLoopLevel =
                std::exchange(loopLevel_, QThread::currentThread()->loopLevel());
            ++nestingDepth_;
            --remainingActionCount_;
            topWidget != nullptr ? performRandomDialogAction(topWidget)
                                 : performRandomMainWindowAction();
            --nestingDepth_;
            loopLevel_ = outerLoopLevel;
        });
    }

    void performRandomDialogAction(QWidget* topWidget) {
        if (auto* fileDialog = qobject_cast<QFileDialog*>(topWidget);
            fileDialog != nullptr && remainingActionCount_ > 0 &&
            nextBoolWithPercentProbability(70)) {
            const QStringList names = QDir(driver_.filePath({})).entryList(QDir::Files);
            auto* name = fileDialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(driver_.filePath(names.isEmpty() || nextBoolWithPercentProbability(40)
                                               ? QString::number(random_.nextBelow(9))
                                               : pickRandomItem(names)));
            QTest::keyClick(name, Qt::Key_Return);
        } else if (remainingActionCount_ <= 0 || fileDialog != nullptr ||
                   topWidget->inherits("QPrintDialog") || topWidget->inherits("QColorDialog") ||
                   nextBoolWithPercentProbability(12)) {
            topWidget->close();
        } else {
            sendInputToRandomWidget(topWidget);
        }
    }

    void performRandomMainWindowAction() {
        const uint32_t percentile = random_.nextBelow(100);
        if (percentile < 25) {
            QList<QAction*> commands = driver_.window().findChildren<QAction*>(
                QRegularExpression("^(?!quit|qt_|_q_|edit-)."));
            commands.removeIf([](const QAction* action) { return !action->isEnabled(); });
            pickRandomItem(commands)->trigger();
        } else if (percentile < 50) {
            sendInputToRandomWidget(&driver_.window());
        } else if (percentile < 60) {
            constexpr std::array keys{Qt::Key_Left,   Qt::Key_Up,     Qt::Key_Right, Qt::Key_Down,
                                      Qt::Key_Return, Qt::Key_Escape, Qt::Key_W,     Qt::Key_Space};
            QTest::keyClick(driver_.window().windowHandle(), pickRandomItem(keys));
        } else if (QWindow* window3D = driver_.window().view3D().nativeWindow();
                   percentile < 70 && window3D != nullptr) {
            performRandomMouseClickOrDrag(window3D, window3D->size());
        } else {
            performRandomMouseClickOrDrag(driver_.view2DCanvas(), driver_.view2DCanvas()->size());
        }
    }

    template <typename Surface>
    void performRandomMouseClickOrDrag(Surface* surface, QSize size) {
        const Qt::MouseButton button =
            nextBoolWithPercentProbability(85) ? Qt::LeftButton : Qt::RightButton;
        const Qt::KeyboardModifiers modifiers =
            nextBoolWithPercentProbability(15) ? Qt::ShiftModifier : Qt::NoModifier;
        QTest::mousePress(surface, button, modifiers, pickRandomPoint(size));
        while (nextBoolWithPercentProbability(60)) {
            QTest::mouseMove(surface, pickRandomPoint(size));
        }
        // In 10% of cases the button stays pressed, so the next action occurs during a drag.
        if (nextBoolWithPercentProbability(90)) {
            QTest::mouseRelease(surface, button, modifiers, pickRandomPoint(size));
        }
    }

    void sendInputToRandomWidget(QWidget* window) {
        QWidgetList controls = window->findChildren<QWidget*>();
        controls.removeIf([window](const QWidget* widget) {
            return widget->window() != window || !widget->isVisible() || !widget->isEnabled() ||
                   (widget->focusPolicy() == Qt::NoFocus && !widget->inherits("QAbstractButton"));
        });
        QWidget* control = controls.isEmpty() ? window : pickRandomItem(controls);
        if (auto* list = qobject_cast<QComboBox*>(control)) {
            for (uint32_t steps = 1 + random_.nextBelow(4), up = random_.nextBelow(2); steps > 0;
                 --steps) {
                QTest::keyClick(list, up != 0 ? Qt::Key_Up : Qt::Key_Down);
            }
        } else if (control->inherits("QAbstractSpinBox") || control->inherits("QLineEdit")) {
            QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(control, QString::number(random_.nextBelow(
                                          nextBoolWithPercentProbability(60)   ? 4
                                          : nextBoolWithPercentProbability(90) ? 30
                                                                               : 200)));
        } else {
            QTest::mouseClick(control, Qt::LeftButton, {}, pickRandomPoint(control->size()));
        }
    }

    WindowDriver& driver_;
    Random& random_;
    QEventLoop loop_;
    int remainingActionCount_ = 0;
    int nestingDepth_ = 0;
    int loopLevel_ = 0;
};

} // namespace

class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsDocumentValidUnderRandomActions() {
        constexpr int actionsPerWindow = 500;
        Random random(qEnvironmentVariableIntValue("MAZEWRIGHT_SEED"));
        for (int remainingActionCount =
                 std::max(actionsPerWindow, qEnvironmentVariableIntValue("MAZEWRIGHT_ACTIONS"));
             remainingActionCount > 0; remainingActionCount -= actionsPerWindow) {
            WindowDriver driver;
            RandomUiActionDriver(driver, random).performRandomUiActions(actionsPerWindow);
            const Maze maze = driver.editor().document().committedMaze();
            QVERIFY2(parseNativeJsonDocument(serializeDocumentToJson(maze)).maze == maze,
                     formatGridAndGeneratorParameters(maze));

            // The slowest generator, so that the task outlasts a wait that a slow repaint extends.
            driver.editor().generationController().generateSelectedVariation(
                {{"square", 3000, 3000}, {"true-prim"}});
            QTest::qWait(int(random.nextBelow(30)));
            QVERIFY(driver.editor().isBusy());
            driver.clickButtonInNextMessageBox(QMessageBox::Discard);
            QVERIFY(driver.window().close());
        }
    }
};

QTEST_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
