#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace mazewright {

class MainWindow;

/// Creates the menus, toolbar and shortcuts of the main window.
class MainMenus : public QObject {
    Q_OBJECT
public:
    MainMenus(MainWindow& window, QAction* toggleDockAction);

private:
    void enableActionWhileImageImported(QAction* action);
    void addFileMenu();
    void addEditMenu();
    void addMazeMenu();
    void addViewMenu(QAction* toggleDockAction);
    void addStyleMenu(QMenu* parent);
    void addThemeMenu(QMenu* parent);
    void addLanguageMenu(QMenu* parent);
    void addHelpMenu();
    void addToolBar();

    MainWindow& window_;
};

} // namespace mazewright
