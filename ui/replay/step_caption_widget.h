#pragma once

#include "ui/editor/algorithm_result.h"
#include "ui/replay/legend.h"

#include <QLabel>

namespace mazewright {

/// Displays the caption of the current trace step and the color legend.
class StepCaptionWidget : public QWidget {
    Q_OBJECT
public:
    StepCaptionWidget(const ViewModel& viewModel, Qt::Orientation orientation);

    void showStepCaption(const AlgorithmReplay& replay, const QString& prefix = {});
    void showTextAndLegend(const QString& text, std::vector<CellStateLegendEntry> legend = {});

private:
    QLabel* captionLabel_;
    Legend* legend_;
};

} // namespace mazewright
