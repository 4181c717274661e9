#pragma once

#include <QDialog>

class QMenuBar;

namespace mazewright {

/// Lists all keyboard shortcuts, grouped by menu.
class ShortcutsDialog : public QDialog {
    Q_OBJECT
public:
    ShortcutsDialog(const QMenuBar& menuBar, QWidget* parent);
};

} // namespace mazewright
