#include "ui/analysis/difficulty_box.h"

#include "ui/widgets/forms.h"

#include <QGridLayout>

namespace mazewright {

DifficultyBox::DifficultyBox(const Analysis& analysis)
    : analysis_(analysis), scoreLabel_(new QLabel), detailsLabel_(new QLabel) {
    scoreLabel_->setObjectName("score");
    scoreLabel_->setWordWrap(true);
    detailsLabel_->setWordWrap(true);
    auto* gridLayout = new QGridLayout(this);
    gridLayout->setContentsMargins({});
    gridLayout->setVerticalSpacing(3);
    gridLayout->setColumnStretch(0, 1);
    gridLayout->addWidget(createHeadingLabel(tr("Difficulty")), 0, 0, 1, -1);
    gridLayout->addWidget(scoreLabel_, 1, 0, 1, -1);
    for (const DifficultyRating::ScoreComponent& component :
         DifficultyRating{1}.computeScoreComponents()) {
        const int row = gridLayout->rowCount();
        auto* nameLabel = new QLabel(translateMessage(component.title));
        const auto [valueLabel, pointsBar] =
            componentWidgets_.emplace_back(new QLabel, new QProgressBar);
        pointsBar->setRange(0, component.maxPoints);
        pointsBar->setFormat("%v / %m");
        pointsBar->setAccessibleName(nameLabel->text());
        pointsBar->setFixedSize(fontMetrics().height() * 5, fontMetrics().height() + 2);
        gridLayout->addWidget(nameLabel, row, 0);
        gridLayout->addWidget(valueLabel, row, 1, Qt::AlignRight);
        gridLayout->addWidget(pointsBar, row, 2);
        QLabel* explanation = createWrappedHintLabel();
        explanation->setText(translateMessage(component.explanation));
        gridLayout->addWidget(explanation, row + 1, 0, 1, -1);
    }
    gridLayout->addWidget(detailsLabel_, gridLayout->rowCount(), 0, 1, -1);
    connect(&analysis, &Analysis::resultsChanged, this,
            &DifficultyBox::updateDifficultyScoreWidgets);
    updateDifficultyScoreWidgets();
}

void DifficultyBox::updateDifficultyScoreWidgets() {
    if (!analysis_.statistics()) {
        return;
    }
    const auto& difficulty = analysis_.difficulty();
    const auto components = difficulty.value_or(DifficultyRating{1}).computeScoreComponents();
    for (size_t index = 0; index < components.size(); ++index) {
        componentWidgets_[index].first->setText(QLocale().toString(components[index].value));
        componentWidgets_[index].second->setValue(
            difficulty ? difficulty->computeRoundedComponentPoints()[index] : 0);
    }
    scoreLabel_->setText(difficulty ? tr("<b>%1, %2 of 100</b>: an estimate, for its size.")
                                          .arg(translateMessage(difficulty->level().title))
                                          .arg(difficulty->score())
                                    : tr("A maze with no route has none."));
    detailsLabel_->setText(tr("Deepest false branch: %L1. Dead ends: %L2.")
                               .arg(difficulty ? difficulty->maxFalseBranchDepth : 0)
                               .arg(analysis_.statistics()->deadEndCount));
}

} // namespace mazewright
