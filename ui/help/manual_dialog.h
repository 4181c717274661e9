#pragma once

#include <QDialog>

namespace mazewright {

/// Shows the manual pages embedded as Qt resources.
class ManualDialog : public QDialog {
    Q_OBJECT
public:
    explicit ManualDialog(QWidget* parent);
};

} // namespace mazewright
