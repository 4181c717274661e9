#include "ui/replay/step_caption_widget.h"

#include <QBoxLayout>

namespace mazewright {

StepCaptionWidget::StepCaptionWidget(const ViewModel& viewModel, Qt::Orientation orientation)
    : captionLabel_(new QLabel),
      legend_(new Legend(viewModel, orientation == Qt::Horizontal ? 1 : 2)) {
    captionLabel_->setObjectName("caption");
    captionLabel_->setTextFormat(Qt::PlainText);
    // A long caption must not increase the window's minimum width.
    captionLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(captionLabel_, 1);
    layout->addWidget(legend_);
}

void StepCaptionWidget::showStepCaption(const AlgorithmReplay& replay, const QString& prefix) {
    captionLabel_->setText(prefix + replay.formatCurrentStepCaption());
    captionLabel_->setToolTip(captionLabel_->text());
    legend_->setEntries(replay.shouldShowAlgorithmTrace() && replay.result().trace
                            ? replay.result().legend
                            : std::vector<CellStateLegendEntry>(),
                        !replay.isAtEnd());
}

void StepCaptionWidget::showTextAndLegend(const QString& text,
                                          std::vector<CellStateLegendEntry> legend) {
    captionLabel_->setText(text);
    captionLabel_->setToolTip({});
    legend_->setEntries(std::move(legend), false);
}

} // namespace mazewright
