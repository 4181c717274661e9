#pragma once

#include "ui/window/languages.h"
#include "ui/window/main_window.h"

namespace mazewright {

/// Owns the main window and the translator. On a language change it recreates the window and
/// transfers the document.
class ApplicationController : public QObject {
public:
    ApplicationController();

    MainWindow& window() { return *window_; }
    /// Shows the window and opens `file`; if `file` is empty, restores the newest recovery file.
    void showWindowAndOpenOrRecover(const FilePath& file);

private:
    void createMainWindow();
    void recreateWindowForNewLanguage();

    std::optional<ScopedTranslator> translator_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace mazewright
