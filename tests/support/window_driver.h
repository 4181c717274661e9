#pragma once

#include "tests/support/image_fixtures.h"
#include "tests/support/wait_until_idle.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>
#include <QTest>

namespace mazewright {

/// Controls a MainWindow with isolated settings through mouse and key events.
class WindowDriver {
public:
    /// Drivers with the same `homeDirectory` share their settings and recovery files.
    explicit WindowDriver(QSize size = {1366, 768}, const QString& homeDirectory = {});
    /// Redirects the settings and recovery files of this process to `homeDirectory`.
    static void redirectSettingsAndDataDirectory(const QString& homeDirectory);

    MainWindow& window() { return *window_; }
    Editor& editor() { return window_->editor(); }
    const Maze& maze() { return editor().document().maze(); }
    const Scene& displayedScene() { return editor().viewModel().scene(); }
    QWidget* view2DCanvas();
    /// The line segments of the overlay `layer`.
    std::vector<Curve> collectOverlayLayerLines(OverlayLayerId layer);
    QString filePath(const QString& name) const { return directory_.filePath(name); }

    template <typename Widget>
    Widget* findWidget(const char* name = "") {
        auto* widget = window_->findChild<Widget*>(*name != 0 ? name : QString());
        if (widget == nullptr) {
            qFatal("The window has no widget named %s.", name);
        }
        return widget;
    }

    /// Waits until no job runs and both views are up to date.
    void waitUntilIdle();
    /// Sends a key press and release to the 2D view, which also triggers shortcuts.
    void sendKeyClickTo2DView(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void replaceTextInNamedWidget(const char* widget, const QString& text);
    /// Selects the item whose data or text is `name` in the combo box with the object name
    /// `widget`. Aborts if the item is missing or disabled.
    void selectComboItem(const char* widget, const QString& name);
    void clickButton(const char* name);
    /// Fills in the generator form, clicks Generate, and waits until idle.
    void generateMazeThroughForm(int columns, int rows, const char* algorithm = "backtracker",
                                 int seed = 1);

    void hoverAtMazePoint(Point point, int floor = 0);
    void clickAtMazePoint(Point point, Qt::KeyboardModifiers modifiers = {}, int floor = 0);
    void dragThroughMazePoints(const std::vector<Point>& points, bool releaseButton = true);

    QImage captureStableFrame3D();

    /// Enters `path` in the next file dialog that opens, and accepts it.
    void acceptNextFileDialog(const QString& path);
    /// Clicks `button`, a QMessageBox::StandardButton, in the next message box that opens.
    void clickButtonInNextMessageBox(int button);
    /// Waits for an error message, closes it and returns its text.
    QString dismissErrorBoxAndGetText();

private:
    QTemporaryDir directory_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace mazewright
