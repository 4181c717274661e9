#include "ui/window/menus.h"

#include "mazecore/i18n/translate.h"
#include "ui/analysis/solve_panel.h"
#include "ui/book/book_actions.h"
#include "ui/generate/generate_panel.h"
#include "ui/help/manual_dialog.h"
#include "ui/help/shortcuts_dialog.h"
#include "ui/play/play_actions.h"
#include "ui/replay/timeline_bar.h"
#include "ui/view2d/view_2d.h"
#include "ui/view3d/view_3d.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"
#include "ui/window/design_menus.h"
#include "ui/window/languages.h"
#include "ui/window/main_window.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace mazewright {

MainMenus::MainMenus(MainWindow& window, QAction* toggleDockAction)
    : QObject(&window), window_(window) {
    addFileMenu();
    addEditMenu();
    addMazeMenu();
    addViewMenu(toggleDockAction);
    addHelpMenu();
    addToolBar();
}

void MainMenus::enableActionWhileImageImported(QAction* action) {
    action->setEnabled(false);
    connect(&window_.openCommands(), &OpenCommands::sourceImageChanged, action,
            [this, action] { action->setEnabled(window_.openCommands().hasImportedImage()); });
}

void MainMenus::addFileMenu() {
    FileCommands* fileCommands = &window_.fileCommands();
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    addMenuAction(menu, "new", tr("&New"), QKeySequence::New,
                  [fileCommands] { fileCommands->openNewRandomMaze(); });
    addMenuAction(menu, "open", tr("&Open…"), QKeySequence::Open,
                  [this] { window_.openCommands().showOpenDialog(); });
    QMenu* recentMenu = menu->addMenu(tr("Open &Recent"));
    recentMenu->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recentMenu] {
        recentMenu->clear();
        for (const QString& path : FileCommands::readRecentFilePaths()) {
            recentMenu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                                  [this, path] { window_.openCommands().openPath(path); });
        }
        recentMenu->setEnabled(!recentMenu->isEmpty());
    });
    QMenu* sampleMenu = menu->addMenu(tr("Open a Sa&mple"));
    for (const SampleMaze& sample : getSampleMazes()) {
        addMenuAction(sampleMenu, sample.name, translateMessage(sample.title), {},
                      [fileCommands, &sample] { fileCommands->openSampleMaze(sample); });
    }
    QMenu* recoveryMenu = menu->addMenu(tr("Recover &Unsaved Work"));
    recoveryMenu->setObjectName("leftovers");
    connect(menu, &QMenu::aboutToShow, this, [this, recoveryMenu] {
        window_.recoveryCommands().populateRecoveryFileMenu(recoveryMenu);
    });
    addMenuAction(menu, "open-clipboard", tr("Open from the &Clipboard"),
                  Qt::CTRL | Qt::SHIFT | Qt::Key_V,
                  [this] { window_.openCommands().openFromClipboard(); });
    enableActionWhileImageImported(
        addMenuAction(menu, "review", tr("Re&view the Picture…"), {},
                      [this] { window_.openCommands().showImageReviewDialog(); }));
    menu->addSeparator();
    addMenuAction(menu, "save", tr("&Save"), QKeySequence::Save,
                  [fileCommands] { fileCommands->save(); });
    addMenuAction(menu, "save-as", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                  [fileCommands] { fileCommands->saveAs(); });
    addMenuAction(menu, "export", tr("&Export…"), Qt::CTRL | Qt::Key_E,
                  [this] { window_.exportCommands().showExportDialog(); });
    addMenuAction(menu, "copy-picture", tr("Copy as a P&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                  [this] { window_.exportCommands().copyImageToClipboard(); });
    addMenuAction(menu, "print", tr("&Print…"), QKeySequence::Print,
                  [this] { window_.exportCommands().showPrintPreviewDialog(); });
    addMenuAction(menu, "book", tr("Puzzle &Book…"), Qt::CTRL | Qt::Key_B,
                  [this] { openPuzzleBookDialog(window_.exportCommands(), &window_); });
    menu->addSeparator();
    addMenuAction(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window_.close(); });
}

void MainMenus::addEditMenu() {
    Editor* editor = &window_.editor();
    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = addMenuAction(menu, "undo", tr("&Undo"), QKeySequence::Undo,
                                  [editor] { editor->document().undo(); });
    QAction* redo = addMenuAction(menu, "redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                  [editor] { editor->document().redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto updateUndoActions = [=] {
        const Document& document = editor->document();
        undo->setEnabled(document.canUndo() && !editor->isBusy() && !editor->isPlaying());
        redo->setEnabled(document.canRedo() && !editor->isBusy() && !editor->isPlaying());
        undo->setText(tr("&Undo %1").arg(document.undoText()).trimmed());
        redo->setText(tr("&Redo %1").arg(document.redoText()).trimmed());
    };
    connect(&editor->document(), &Document::stateChanged, undo, updateUndoActions);
    connect(&editor->taskRunner(), &TaskRunner::busyChanged, undo, updateUndoActions);
    connect(&window_.player(), &Player::stateChanged, undo, updateUndoActions);
    updateUndoActions();
    addMenuAction(menu, "escape", tr("&Cancel"), Qt::Key_Escape,
                  [this] { window_.cancelCurrentOperation(); });

    new DesignMenus(window_, menu, window_.menuBar()->addMenu(tr("&Tools")));
}

void MainMenus::addMazeMenu() {
    GeneratePanel* panel = &window_.generatePanel();
    GenerationController* generation = &window_.editor().generationController();
    QMenu* menu = window_.menuBar()->addMenu(tr("&Maze"));
    addMenuAction(menu, "generate", tr("&Generate"), Qt::CTRL | Qt::Key_G,
                  [generation] { generation->generateMaze(); });
    addMenuAction(menu, "variations-sheet", tr("&Variations…"), {},
                  [panel] { panel->openVariationsDialog(); });
    addMenuAction(menu, "blank", tr("&Blank Grid"), {},
                  [generation] { generation->createBlankOrFullyWalledMaze(false); });
    addMenuAction(menu, "walled", tr("&Walled Grid"), {},
                  [generation] { generation->createBlankOrFullyWalledMaze(true); });
    addMenuAction(menu, "resize", tr("&Resize…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                  [panel] { panel->openResizeDialog(); });
    menu->addSeparator();
    addMenuAction(menu, "make-solvable", tr("Make It So&lvable…"), {},
                  [this] { window_.showRepairPreviewInCheckPanel(false); });
    addMenuAction(menu, "make-perfect", tr("Make It &Perfect…"), {},
                  [this] { window_.showRepairPreviewInCheckPanel(true); });
    menu->addSeparator();
    addMenuAction(menu, "solve", tr("&Solve"), Qt::CTRL | Qt::Key_R,
                  [this] { window_.solvePanel().runSelectedSolver(); });
    addMenuAction(menu, "compare", tr("&Compare…"), Qt::CTRL | Qt::Key_K,
                  [this] { window_.showCompareDialog(); });
    menu->addSeparator();
    menu->addActions(window_.timelineBar().actions());
}

void MainMenus::addViewMenu(QAction* toggleDockAction) {
    Editor* editor = &window_.editor();
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    auto* layouts = new QActionGroup(this);
    layouts->setObjectName("views");
    makeActionCheckable(addMenuAction(menu, "view-2d", tr("&2D Only"), Qt::CTRL | Qt::Key_1,
                                      [this] { window_.setViewsVisible(true, false); }),
                        false, layouts);
    makeActionCheckable(addMenuAction(menu, "view-both", tr("&Both Views"), Qt::CTRL | Qt::Key_2,
                                      [this] { window_.setViewsVisible(true, true); }),
                        true, layouts);
    makeActionCheckable(addMenuAction(menu, "view-3d", tr("&3D Only"), Qt::CTRL | Qt::Key_3,
                                      [this] { window_.setViewsVisible(false, true); }),
                        false, layouts);
    menu->addSeparator();
    QAction* route = makeActionCheckable(
        addMenuAction(menu, "route", tr("Show the &Route"), Qt::Key_G, [] {}), true);
    QAction* heatMap = makeActionCheckable(
        addMenuAction(menu, "heat", tr("Distance &Heat Map"), Qt::Key_H, [] {}), false);
    QAction* showSourceImageAction = makeActionCheckable(
        addMenuAction(menu, "backdrop", tr("&Picture Behind the Maze"), {}, [] {}), false);
    enableActionWhileImageImported(showSourceImageAction);
    connect(showSourceImageAction, &QAction::toggled, &window_.openCommands(),
            &OpenCommands::setSourceImageVisible);
    connect(route, &QAction::toggled, editor, &Editor::setRouteVisible);
    connect(heatMap, &QAction::toggled, editor, [editor](bool enabled) {
        editor->stopReplay();
        editor->analysis().setHeatMapEnabled(enabled);
    });
    menu->addSeparator();
    QAction* zoomIn = addMenuAction(menu, "zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn,
                                    [this] { window_.zoomBy(1.4); });
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    addMenuAction(menu, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut,
                  [this] { window_.zoomBy(1 / 1.4); });
    addMenuAction(menu, "actual-size", tr("&Actual Size"), Qt::CTRL | Qt::Key_0,
                  [this] { window_.view2D().zoomToActualSize(); });
    addMenuAction(menu, "fit", tr("&Fit"), Qt::CTRL | Qt::Key_Slash, [this] {
        window_.view2D().fitToView();
        window_.view3D().fitToView();
    });
    ViewModel* viewModel = &editor->viewModel();
    QAction* up =
        addMenuAction(menu, "floor-up", tr("Floor &Up"), Qt::CTRL | Qt::Key_PageUp,
                      [viewModel] { viewModel->setCurrentFloor(viewModel->currentFloor() + 1); });
    QAction* down =
        addMenuAction(menu, "floor-down", tr("Floor &Down"), Qt::CTRL | Qt::Key_PageDown,
                      [viewModel] { viewModel->setCurrentFloor(viewModel->currentFloor() - 1); });
    const auto updateFloorActions = [=, stairs = window_.findChild<QAction*>("stairs")] {
        for (QAction* action : {up, down, stairs}) {
            action->setEnabled(viewModel->grid().floorCount() > 1);
        }
    };
    connect(viewModel, &ViewModel::sceneChanged, up, updateFloorActions);
    updateFloorActions();
    menu->addSeparator();
    addPlayAndCameraMenuActions({*editor, window_.player(), window_.view3D(),
                                 window_.exportCommands(), window_.view3DPanel()},
                                window_.menuBar()->addMenu(tr("&Play")),
                                menu->addMenu(tr("3D &Camera")));
    menu->addAction(toggleDockAction);
    addStyleMenu(menu);
    addThemeMenu(menu);
    addLanguageMenu(menu);
}

void MainMenus::addStyleMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("2D St&yle"));
    auto* group = new QActionGroup(this);
    const QString selectedName =
        QSettings().value("style", getStylePresets().front().name).toString();
    for (const StylePreset& style : getStylePresets()) {
        makeActionCheckable(
            addMenuAction(menu, style.name, translateMessage(style.title), {}, [] {}),
            selectedName == style.name || group->actions().isEmpty(), group);
    }
    menu->addSeparator();
    QAction* arrows =
        makeActionCheckable(addMenuAction(menu, "end-arrows", tr("&Arrows at the Ends"), {}, [] {}),
                            QSettings().value("arrows").toBool());
    const auto applyStyle = [=, this] {
        window_.editor().viewModel().setStylePreset(
            getStylePresets()[group->actions().indexOf(group->checkedAction())],
            arrows->isChecked());
    };
    connect(menu, &QMenu::triggered, this, [=](QAction* action) {
        if (action != arrows) {
            arrows->setChecked(getStylePresets()[group->actions().indexOf(action)].showArrows);
        }
        QSettings().setValue("style", group->checkedAction()->objectName());
        QSettings().setValue("arrows", arrows->isChecked());
        applyStyle();
    });
    applyStyle();
}

void MainMenus::addThemeMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(this);
    const QString selectedName = QSettings().value("theme", "system").toString();
    for (const auto& [name, title] :
         {std::pair{"system", tr("&System")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}}) {
        const auto onSelected = [theme = QString(name)] {
            QSettings().setValue("theme", theme);
            applyUiTheme(theme);
        };
        makeActionCheckable(addMenuAction(menu, name, title, {}, onSelected), selectedName == name,
                            group);
    }
    applyUiTheme(selectedName);
    window_.editor().viewModel().updateStyleFromPalette();
}

void MainMenus::addLanguageMenu(QMenu* parent) {
    QMenu* menu = parent->addMenu(tr("&Language"));
    auto* group = new QActionGroup(this);
    const auto addLanguage = [&](const char* name, const QString& title) {
        const auto onSelected = [this, name] {
            QSettings().setValue("language", name);
            emit window_.languageChanged();
        };
        makeActionCheckable(addMenuAction(menu, name, title, {}, onSelected),
                            QSettings().value("language").toString() == name, group);
    };
    addLanguage("", tr("&System"));
    for (const UiLanguage& language : languages) {
        addLanguage(language.name, language.title);
    }
}

void MainMenus::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    addMenuAction(menu, "manual", tr("&Manual"), Qt::Key_F1, [this] {
        auto* manual = window_.findChild<ManualDialog*>();
        manual = manual != nullptr ? manual : new ManualDialog(&window_);
        manual->show();
        manual->activateWindow();
    });
    addMenuAction(menu, "shortcuts", tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_F1, [this] {
        auto* dialog = new ShortcutsDialog(*window_.menuBar(), &window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    });
    addMenuAction(menu, "about", tr("&About Mazewright"), {}, [this] {
        QMessageBox::about(
            &window_, tr("About Mazewright"),
            tr("Mazewright %1\nMake, watch, edit and export mazes.").arg(MAZEWRIGHT_VERSION) +
                "\n\n" + tr("The Chinese and Russian texts are model-translated."));
    });
}

void MainMenus::addToolBar() {
    QToolBar* bar = window_.addToolBar(tr("Tools"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    const auto addGroup = [&](std::initializer_list<const char*> names) {
        for (const char* name : names) {
            bar->addAction(window_.findChild<QAction*>(name));
        }
    };
    addGroup({"new", "open", "save", "export"});
    bar->addSeparator();
    addGroup({"undo", "redo"});
    bar->addSeparator();
    bar->addActions(window_.findChild<QActionGroup*>("tools")->actions());
    addGroup({"mirror"});
    qobject_cast<QToolButton*>(bar->widgetForAction(bar->actions().last()))
        ->setPopupMode(QToolButton::InstantPopup);
    bar->addSeparator();
    addGroup({"route", "heat", "compare"});
    qobject_cast<QToolButton*>(bar->widgetForAction(bar->actions().last()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addSeparator();
    addGroup({"walk", "roll"});
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spacer);
    addGroup({"zoom-out", "zoom-in", "fit"});
    bar->addSeparator();
    addGroup({"view-2d", "view-both", "view-3d"});
}

} // namespace mazewright
