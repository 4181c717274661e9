#pragma once

#include "mazecore/analyze/statistics.h"
#include "mazecore/generate/generation_spec.h"
#include "ui/jobs/task_runner.h"
#include "ui/replay/step_caption_widget.h"
#include "ui/widgets/forms.h"

#include <QPushButton>

namespace mazewright {

/// One column of a comparison: algorithm selector, 2D view and metrics.
class ComparePane : public QWidget {
    Q_OBJECT
public:
    explicit ComparePane(const Maze& maze);

    /// Runs the selected generator on `spec`, now and whenever the selection changes.
    void populateGeneratorsAndRunSelected(const GenerationSpec& spec, int defaultIndex);
    void populateSolversAndRunSelected(const Maze& maze, int defaultIndex);
    void seekToStep(size_t step);

    QString algorithmTitle() const { return algorithmComboBox_->currentText(); }
    /// Null until the algorithm has finished.
    const AlgorithmReplay* replay() const { return replay_ ? &*replay_ : nullptr; }
    /// In the order of `listTranslatedMetricNames`.
    const QStringList& formattedMetricValues() const { return formattedMetricValues_; }
    static QStringList listTranslatedMetricNames(bool forSolvers);

signals:
    void algorithmResultChanged();
    void applyResultToEditorRequested();

private:
    template <typename Row>
    void populateAlgorithmComboBox(std::span<const Row> table, int defaultIndex,
                                   bool keepSelection);
    void startSelectedAlgorithm();

    std::optional<GenerationSpec> spec_;
    Maze maze_;
    ViewModel viewModel_;
    std::optional<AlgorithmReplay> replay_;
    QStringList formattedMetricValues_;
    QComboBox* algorithmComboBox_;
    QPushButton* applyButton_;
    StepCaptionWidget* caption_;
    TaskRunner taskRunner_;
};

} // namespace mazewright
