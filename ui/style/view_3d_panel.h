#pragma once

#include "ui/editor/view_model.h"

#include <QWidget>

namespace mazewright {

/// Edits the 3D view settings, which are stored in QSettings and not in the document.
class View3DPanel : public QWidget {
    Q_OBJECT
public:
    explicit View3DPanel(ViewModel& viewModel);

    /// Adds a heading, and a button for each command, two to a row.
    void addActionButtons(const QString& heading, const QList<QAction*>& actions);

private:
    QWidget* settingsWidget_;
};

} // namespace mazewright
