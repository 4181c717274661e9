#include "ui/widgets/actions.h"

#include "ui/widgets/forms.h"
#include "ui/widgets/icons.h"

#include <QFile>

namespace mazewright {

QAction* addMenuAction(QMenu* menu, const char* name, const QString& text,
                       const QKeySequence& shortcut, const std::function<void()>& onTriggered) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setIconText(stripMnemonicAndEllipsis(text));
    action->setToolTip(action->iconText());
    if (QFile::exists(QString(":/icons/%1.svg").arg(name))) {
        action->setIcon(loadPaletteTintedSvgIcon(name));
    }
    if (!shortcut.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(),
                                                  shortcut.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, menu, onTriggered);
    return action;
}

QAction* makeActionCheckable(QAction* action, bool checked, QActionGroup* group) {
    action->setCheckable(true);
    action->setChecked(checked);
    action->setActionGroup(group);
    return action;
}

} // namespace mazewright
