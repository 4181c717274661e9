#include "ui/analysis/solve_panel.h"

#include "ui/analysis/difficulty_box.h"

#include <QPushButton>

namespace mazewright {

SolvePanel::SolvePanel(Editor& editor)
    : editor_(editor), solverComboBox_(createComboBox("solver", getSolvers())),
      animateCheckBox_(new QCheckBox(tr("Watch it step by step"))),
      resultLabel_(createWrappedHintLabel("outcome")) {
    auto* settingsWidget = new QWidget;
    QFormLayout* form = createFormLayout(settingsWidget);
    QLabel* explanation = createWrappedHintLabel();
    form->addRow(new DifficultyBox(editor.analysis()));
    form->addRow(createHeadingLabel(tr("Find the way out")));
    form->addRow(tr("Solver"), solverComboBox_);
    form->addRow(explanation);
    resultLabel_->setForegroundRole(QPalette::WindowText);

    form->addRow(resultLabel_);

    auto* solveButton = new QPushButton(tr("Solve"));
    solveButton->setObjectName("solveButton");
    solveButton->setToolTip(tr("Run this solver on the maze (Ctrl+R)"));
    auto* clearButton = new QPushButton(tr("Clear"));
    clearButton->setToolTip(tr("Put away the solver’s marks (Esc)"));
    animateCheckBox_->setObjectName("animateSolver");
    animateCheckBox_->setChecked(true);
    QVBoxLayout* footer = createScrollLayoutWithFooter(this, settingsWidget);
    footer->addWidget(animateCheckBox_);
    auto* row = new QHBoxLayout;
    clearButton->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    row->addWidget(applyPrimaryButtonStyle(solveButton), 1);
    row->addWidget(clearButton, 1);
    footer->addLayout(row);

    const auto updateExplanation = [this, explanation] {
        explanation->setText(translateMessage(selectedSolver().explanation));
    };
    connect(solverComboBox_, &QComboBox::currentIndexChanged, this, updateExplanation);
    connect(solveButton, &QPushButton::clicked, this, &SolvePanel::runSelectedSolver);
    connect(clearButton, &QPushButton::clicked, &editor, &Editor::stopReplay);
    connect(&editor, &Editor::replayChanged, this, &SolvePanel::updateSolverResultLabel);
    updateExplanation();
}

void SolvePanel::runSelectedSolver() {
    editor_.startSolver(selectedSolver(), animateCheckBox_->isChecked());
}

void SolvePanel::updateSolverResultLabel() {
    const AlgorithmReplay* replay = editor_.replay();
    const bool isFinished = replay != nullptr && replay->result().isSolver && replay->isAtEnd();
    resultLabel_->setText(isFinished ? replay->formatCurrentStepCaption() : QString());
}

} // namespace mazewright
