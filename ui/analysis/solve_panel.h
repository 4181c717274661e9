#pragma once

#include "ui/editor/editor.h"
#include "ui/widgets/forms.h"

#include <QCheckBox>

namespace mazewright {

/// Chooses a solver and runs it on the maze.
class SolvePanel : public QWidget {
    Q_OBJECT
public:
    explicit SolvePanel(Editor& editor);

    void runSelectedSolver();

private:
    const SolverRegistryEntry& selectedSolver() const {
        return getSolvers()[solverComboBox_->currentIndex()];
    }
    void updateSolverResultLabel();

    Editor& editor_;
    QComboBox* solverComboBox_;
    QCheckBox* animateCheckBox_;
    QLabel* resultLabel_;
};

} // namespace mazewright
