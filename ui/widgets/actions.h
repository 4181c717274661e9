#pragma once

#include <QAction>
#include <QMenu>

#include <functional>

namespace mazewright {

/// Adds an action to `menu`. `name` is its object name, and its icon name if that icon exists.
QAction* addMenuAction(QMenu* menu, const char* name, const QString& text,
                       const QKeySequence& shortcut, const std::function<void()>& onTriggered);

QAction* makeActionCheckable(QAction* action, bool checked, QActionGroup* group = nullptr);

} // namespace mazewright
