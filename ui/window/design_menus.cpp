#include "ui/window/design_menus.h"

#include "ui/view2d/view_2d.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/icons.h"
#include "ui/window/main_window.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QToolBar>
#include <QToolButton>

namespace mazewright {

DesignMenus::DesignMenus(MainWindow& window, QMenu* editMenu, QMenu* toolMenu)
    : QObject(editMenu), window_(window), selectionCommands_(window.editor()) {
    addSelectionMenuActions(editMenu);
    addSelectionToolBar();
    addToolActions(toolMenu);
    addMirrorMenu(toolMenu);
    connect(&selectionCommands_, &SelectionCommands::errorOccurred, &window.tools(),
            &ToolBox::errorOccurred);
}

void DesignMenus::addSelectionMenuActions(QMenu* menu) {
    Editor* editor = &window_.editor();
    QList<QAction*> selectionActions;
    menu->addSeparator();
    selectionActions += addMenuAction(menu, "cut", tr("Cu&t"), QKeySequence::Cut,
                                      [this] { selectionCommands_.cutSelection(); });
    selectionActions += addMenuAction(menu, "copy", tr("Cop&y"), QKeySequence::Copy,
                                      [this] { selectionCommands_.copySelection(); });
    // Paste uses the most recent source: the internal wall clipboard or the system clipboard.
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this,
            [this] { isInternalClipboardNewer_ = false; });
    connect(&selectionCommands_, &SelectionCommands::clipboardChanged, this,
            [this] { isInternalClipboardNewer_ = true; });
    addMenuAction(menu, "paste", tr("&Paste"), QKeySequence::Paste, [this] {
        if (!selectionCommands_.canPaste() ||
            (!isInternalClipboardNewer_ &&
             OpenCommands::canOpenMimeData(QGuiApplication::clipboard()->mimeData()))) {
            window_.openCommands().openFromClipboard();
            return;
        }
        window_.findChild<QAction*>("select")->trigger();
        selectionCommands_.pasteClipboard(window_.tools().pointerPositionIfInView());
    });
    selectionActions += addMenuAction(menu, "clear", tr("&Erase Walls"), QKeySequence::Delete,
                                      [this] { selectionCommands_.eraseSelectedWalls(); });
    menu->addSeparator();
    addMenuAction(menu, "select-all", tr("Select &All"), QKeySequence::SelectAll,
                  [this] { selectionCommands_.selectAll(); });
    selectionActions +=
        addMenuAction(menu, "deselect", tr("Select &Nothing"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                      [editor] { editor->setSelection(nullptr); });
    selectionActions += addMenuAction(menu, "flip-across", tr("Flip Left to Right"), Qt::Key_F,
                                      [this] { selectionCommands_.flipSelection(true); });
    selectionActions +=
        addMenuAction(menu, "flip-down", tr("Flip Top to Bottom"), Qt::SHIFT | Qt::Key_F,
                      [this] { selectionCommands_.flipSelection(false); });
    selectionActions += addMenuAction(menu, "rotate", tr("Rotate Clockwise"), Qt::Key_Z,
                                      [this] { selectionCommands_.rotateSelection(); });
    selectionActions += addMenuAction(
        menu, "regenerate", tr("Re&generate Selection"), Qt::CTRL | Qt::SHIFT | Qt::Key_G,
        [editor] { editor->generationController().regenerateSelectedCells(); });
    selectionActions.last()->setIconText(tr("Regenerate"));
    menu->addSeparator();
    selectionActions +=
        addMenuAction(menu, "lock-selection", tr("&Lock Selection"), Qt::CTRL | Qt::Key_L,
                      [this] { selectionCommands_.setLocked(true); });
    selectionActions +=
        addMenuAction(menu, "unlock", tr("Unlock Selection"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                      [this] { selectionCommands_.setLocked(false); });
    QAction* unlockAllEdges = addMenuAction(menu, "unlock-all", tr("Unlock Everything"), {},
                                            [this] { selectionCommands_.unlockAllEdges(); });

    const auto updateActions = [=] {
        for (QAction* action : selectionActions) {
            action->setEnabled(editor->selection() != nullptr);
        }

        unlockAllEdges->setEnabled(editor->document().committedMaze().hasLockedEdges());
    };
    connect(editor, &Editor::selectionChanged, this, updateActions);
    connect(&editor->document(), &Document::stateChanged, this, updateActions);

    updateActions();
}

void DesignMenus::addSelectionToolBar() {
    auto* bar = new QToolBar;
    bar->setObjectName("selectionBar");
    bar->setIconSize({18, 18});
    for (const char* name : {"regenerate", "lock-selection", "unlock", "", "cut", "copy", "paste",
                             "", "flip-across", "flip-down", "rotate", "", "deselect"}) {
        *name == 0 ? void(bar->addSeparator()) : bar->addAction(window_.findChild<QAction*>(name));
    }
    qobject_cast<QToolButton*>(bar->widgetForAction(bar->actions().first()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    window_.addWidgetBelowViews(bar);
    bar->hide();
    connect(&window_.editor(), &Editor::selectionChanged, bar,
            [this, bar] { bar->setVisible(window_.editor().selection() != nullptr); });
}

void DesignMenus::addToolActions(QMenu* menu) {
    auto* group = new QActionGroup(menu);
    group->setObjectName("tools");
    for (size_t index = 0; const ToolBox::ToolEntry& tool : window_.tools().toolEntries()) {
        makeActionCheckable(addMenuAction(menu, tool.name, tool.title, tool.shortcut,
                                          [this, index] {
                                              window_.tools().selectTool(index);
                                              window_.view2D().setFocus();
                                          }),
                            index == 0, group);
        ++index;
    }
}

void DesignMenus::addMirrorMenu(QMenu* parent) {
    parent->addSeparator();
    QMenu* menu = parent->addMenu(loadPaletteTintedSvgIcon("mirror"), tr("&Mirror While Drawing"));
    menu->menuAction()->setObjectName("mirror");
    const std::array mirrorActions{
        makeActionCheckable(
            addMenuAction(menu, "mirror-across", tr("&Left and Right"), Qt::Key_Y, [] {}), false),
        makeActionCheckable(
            addMenuAction(menu, "mirror-down", tr("&Top and Bottom"), Qt::SHIFT | Qt::Key_Y, [] {}),
            false)};
    const auto updateActions = [this, mirrorActions] {
        for (QAction* action : mirrorActions) {
            action->setEnabled(
                findGridMirrorTransform(window_.editor().document().committedMaze().grid(),
                                        action == mirrorActions[0])
                    .has_value());
        }
        window_.tools().setMirrorAxes(mirrorActions[0]->isChecked(), mirrorActions[1]->isChecked());
    };
    for (const QAction* action : mirrorActions) {
        connect(action, &QAction::toggled, this, updateActions);
    }
    connect(&window_.editor().document(), &Document::stateChanged, this, updateActions);
}

} // namespace mazewright
