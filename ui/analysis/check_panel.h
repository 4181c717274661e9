#pragma once

#include "mazecore/edit/repair.h"
#include "ui/editor/editor.h"
#include "ui/widgets/forms.h"

#include <QListWidget>

namespace mazewright {

/// Lists the maze's problems during editing, and previews and applies repairs.
class CheckPanel : public QWidget {
    Q_OBJECT
public:
    explicit CheckPanel(Editor& editor);

    void startComputingRepairPreview(const RepairFunctionEntry& goal);
    /// Returns whether a repair preview was active.
    bool dismissRepairPreview();

signals:
    void problemCountChanged(size_t problemCount);

protected:
    void showEvent(QShowEvent* /*event*/) override { updateProblemList(); }
    void hideEvent(QHideEvent* /*event*/) override;

private:
    void updateProblemList();
    void showRepairPreview(RepairResult repair);
    void promptToValidateSolutionFile();

    Editor& editor_;
    std::shared_ptr<const ProblemReport> displayedProblems_;
    QLabel* summaryLabel_;
    QListWidget* problemList_;
    QWidget* goalButtons_;
    QWidget* repairPreview_;
    QLabel* repairLabel_;
    QPushButton* applyButton_;
    std::optional<RepairResult> repair_;
};

} // namespace mazewright
