#include "tests/support/window_driver.h"

#include "ui/view2d/view_2d.h"
#include "ui/view3d/view_3d.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>

namespace mazewright {

namespace {

constexpr int timeoutMs = 60'000;

void waitUntil(const char* description, const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, timeoutMs)) {
        qFatal("Timed out after %d ms waiting for %s.", timeoutMs, description);
    }
}

/// Calls `handler` with the next modal `Dialog`. Polls from a timer, because exec() blocks the
/// caller and timers still fire in its event loop.
template <typename Dialog, typename Handler>
void scheduleHandlerForNextModalDialog(QObject* owner, const Handler& handler) {
    auto* timer = new QTimer(owner);
    QObject::connect(timer, &QTimer::timeout, owner, [timer, handler] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            handler(dialog);
        }
    });
    timer->start(20);
}

/// Activates each tab page that contains `widget`, and returns `widget`.
QWidget* activateContainingTab(QWidget* widget) {
    for (QWidget* page = widget; page != nullptr && !page->isWindow();
         page = page->parentWidget()) {
        for (auto* tabs : page->window()->findChildren<QTabWidget*>()) {
            if (const int index = tabs->indexOf(page);
                index >= 0 && tabs->currentIndex() != index) {
                QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {},
                                  tabs->tabBar()->tabRect(index).center());
            }
        }
    }
    return widget;
}

} // namespace

void WindowDriver::redirectSettingsAndDataDirectory(const QString& homeDirectory) {
    QCoreApplication::setOrganizationName("Mazewright tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, homeDirectory + "/settings");
    qputenv("XDG_DATA_HOME", QFile::encodeName(homeDirectory + "/data"));
}

WindowDriver::WindowDriver(QSize size, const QString& homeDirectory) {
    redirectSettingsAndDataDirectory(homeDirectory.isEmpty() ? directory_.path() : homeDirectory);
    window_ = std::make_unique<MainWindow>();
    window_->resize(size);
    window_->show();
    waitUntil("window activation",
              [&] { return QTest::qWaitForWindowActive(window_.get(), timeoutMs); });
    waitUntilIdle();
}

QWidget* WindowDriver::view2DCanvas() {
    return window_->view2D().viewport();
}

std::vector<Curve> WindowDriver::collectOverlayLayerLines(OverlayLayerId layer) {
    std::vector<Curve> lines;
    for (const FloorOverlay& highlight : editor().viewModel().overlay(layer)) {
        lines.insert(lines.end(), highlight.lines.begin(), highlight.lines.end());
    }
    return lines;
}

void WindowDriver::waitUntilIdle() {
    QCoreApplication::processEvents();
    waitUntil("the editor to become idle", [&] {
        return !editor().isBusy() && editor().analysis().statistics() &&
               !window_->fileCommands().saveTaskRunner().isBusy() &&
               !window_->exportCommands().taskRunner().isBusy() &&
               window_->view3D().isRenderingUpToDate() &&
               (!window_->view2D().isVisible() || window_->view2D().isRenderingUpToDate());
    });
}

void WindowDriver::sendKeyClickTo2DView(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (!window_->isActiveWindow()) {
        window_->activateWindow();
        waitUntil("keyboard focus", [&] { return window_->isActiveWindow(); });
    }
    window_->view2D().setFocus();
    QTest::keyClick(&window_->view2D(), key, modifiers);
}

void WindowDriver::replaceTextInNamedWidget(const char* widget, const QString& text) {
    QWidget* field = activateContainingTab(findWidget<QWidget>(widget));
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void WindowDriver::selectComboItem(const char* widget, const QString& name) {
    auto* box = findWidget<QComboBox>(widget);
    const int index = std::max(box->findData(name), box->findText(name));
    if (index < 0) {
        qFatal("The combo box %s has no item %s.", widget, qPrintable(name));
    }
    QTest::mouseClick(activateContainingTab(box), Qt::LeftButton);
    box->view()->setCurrentIndex(box->model()->index(index, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    box->hidePopup();
    if (box->currentIndex() != index) {
        qFatal("Cannot select item %s of combo box %s.", qPrintable(name), widget);
    }
}

void WindowDriver::clickButton(const char* name) {
    QWidget* button = activateContainingTab(findWidget<QAbstractButton>(name));
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void WindowDriver::generateMazeThroughForm(int columns, int rows, const char* algorithm, int seed) {
    replaceTextInNamedWidget("columns", QString::number(columns));
    replaceTextInNamedWidget("rows", QString::number(rows));
    selectComboItem("algorithm", algorithm);
    replaceTextInNamedWidget("seed", QString::number(seed));
    clickButton("generateButton");
    waitUntilIdle();
}

void WindowDriver::hoverAtMazePoint(Point point, int floor) {
    const QPoint pixel = window_->view2D().mapFloorPointToPixel(floor, point);
    QTest::mouseMove(window_->windowHandle(), view2DCanvas()->mapTo(window_.get(), pixel));
}

void WindowDriver::clickAtMazePoint(Point point, Qt::KeyboardModifiers modifiers, int floor) {
    QTest::mouseClick(view2DCanvas(), Qt::LeftButton, modifiers,
                      window_->view2D().mapFloorPointToPixel(floor, point));
}

void WindowDriver::dragThroughMazePoints(const std::vector<Point>& points, bool releaseButton) {
    const View2D& view = window_->view2D();
    QTest::mousePress(view2DCanvas(), Qt::LeftButton, {},
                      view.mapFloorPointToPixel(0, points.front()));
    for (const Point point : points) {
        QTest::mouseMove(view2DCanvas(), view.mapFloorPointToPixel(0, point));
    }
    if (releaseButton) {
        QTest::mouseRelease(view2DCanvas(), Qt::LeftButton, {},
                            view.mapFloorPointToPixel(0, points.back()));
    }
}

QImage WindowDriver::captureStableFrame3D() {
    window_->tools().onPointerLeft();
    waitUntilIdle();
    // Buffer and texture uploads take several frames, so wait until the frame is unchanged twice in
    // a row.
    QImage previousFrame;
    for (int identicalFrameCount = 0; identicalFrameCount < 2;) {
        std::optional<QImage> frame;
        window_->view3D().captureNextFrame([&](const QImage& image) { frame = image; });
        waitUntil("a 3D frame", [&] { return frame.has_value(); });
        identicalFrameCount = *frame == previousFrame ? identicalFrameCount + 1 : 0;
        previousFrame = *frame;
    }
    return previousFrame;
}

void WindowDriver::acceptNextFileDialog(const QString& path) {
    scheduleHandlerForNextModalDialog<QFileDialog>(window_.get(), [path](QFileDialog* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WindowDriver::clickButtonInNextMessageBox(int button) {
    scheduleHandlerForNextModalDialog<QMessageBox>(window_.get(), [button](QMessageBox* box) {
        QTest::mouseClick(box->button(QMessageBox::StandardButton(button)), Qt::LeftButton);
    });
}

QString WindowDriver::dismissErrorBoxAndGetText() {
    QMessageBox* box = nullptr;
    waitUntil("an error message", [&] {
        return (box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) != nullptr;
    });
    QString text = box->text();
    QTest::mouseClick(box->button(QMessageBox::Ok), Qt::LeftButton);
    return text;
}

} // namespace mazewright
