#pragma once

#include "mazecore/edit/resize.h"
#include "ui/widgets/forms.h"

#include <QCheckBox>
#include <QDialog>

namespace mazewright {

/// Prompts for the number of cells to add to or remove from each side of the maze.
class ResizeDialog : public QDialog {
    Q_OBJECT
public:
    ResizeDialog(const Grid& grid, QWidget* parent);

    ResizeMargins margins() const {
        return {leftSpinBox_->value(), topSpinBox_->value(), rightSpinBox_->value(),
                bottomSpinBox_->value()};
    }
    bool shouldCarveNewCells() const { return carveCheckBox_->isChecked(); }

private:
    QSpinBox* leftSpinBox_;
    QSpinBox* topSpinBox_;
    QSpinBox* rightSpinBox_;
    QSpinBox* bottomSpinBox_;
    QCheckBox* carveCheckBox_;
};

} // namespace mazewright
