#include "ui/help/shortcuts_dialog.h"

#include "ui/widgets/forms.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace mazewright {

namespace {

void addMenuShortcutsToTree(QTreeWidgetItem* group, const QMenu& menu) {
    for (const QAction* action : menu.actions()) {
        if (const QMenu* submenu = action->menu()) {
            addMenuShortcutsToTree(group, *submenu);
        } else if (!action->shortcut().isEmpty()) {
            new QTreeWidgetItem(
                group, {action->iconText(), action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const QMenuBar& menuBar, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Keyboard Shortcuts"));
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(windowTitle());
    tree->setHeaderLabels({tr("Command"), tr("Keys")});
    tree->setAlternatingRowColors(true);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto addGroup = [&](const QString& title) {
        auto* group = new QTreeWidgetItem(tree, {title});
        QFont boldFont = font();
        boldFont.setBold(true);
        group->setFont(0, boldFont);
        return group;
    };
    QTreeWidgetItem* viewsGroup = addGroup(tr("In the views"));
    for (const QStringList& row : {QStringList{tr("Pan"), tr("Space+drag, or right drag")},
                                   {tr("Zoom"), tr("Ctrl+wheel, or pinch")},
                                   {tr("Point, click and drag"), tr("Arrows, Enter, Shift+arrows")},
                                   {tr("Move in a game"), tr("W, A, S, D, or arrows")}}) {
        new QTreeWidgetItem(viewsGroup, row);
    }
    for (const QAction* menu : menuBar.actions()) {
        addMenuShortcutsToTree(addGroup(stripMnemonicAndEllipsis(menu->text())), *menu->menu());
    }
    tree->expandAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    resize(620, 640);
}

} // namespace mazewright
