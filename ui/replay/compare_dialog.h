#pragma once

#include "ui/editor/editor.h"
#include "ui/editor/timeline.h"
#include "ui/replay/compare_pane.h"

#include <QDialog>
#include <QTableWidget>

namespace mazewright {

/// Compares two to four generators on one grid, or solvers on one maze, with a shared timeline.
class CompareDialog : public QDialog {
    Q_OBJECT
public:
    CompareDialog(Editor& editor, bool startWithSolvers, QWidget* parent);

    Timeline& timeline() { return timeline_; }

signals:
    void saveImageRequested(const QImage& image);

private:
    QImage renderComparisonImage();
    bool isComparingSolvers() const { return modeComboBox_->currentIndex() == 1; }
    void startComparison();
    void syncPaneCountAndRunAlgorithms();
    void updateMetricsTableAndTimeline();
    void applyPaneResultToEditorAndClose(const ComparePane& pane);

    Editor& editor_;

    Timeline timeline_;
    std::optional<GenerationSpec> spec_;
    QComboBox* modeComboBox_;
    QSpinBox* paneCountSpinBox_;
    QPushButton* newSeedButton_;
    QLabel* seedLabel_;
    QGridLayout* paneGrid_;
    std::vector<ComparePane*> panes_;
    QTableWidget* table_;
};

} // namespace mazewright
