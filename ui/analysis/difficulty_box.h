#pragma once

#include "ui/editor/analysis.h"

#include <QLabel>
#include <QProgressBar>

namespace mazewright {

/// Shows the maze's difficulty score and its components.
class DifficultyBox : public QWidget {
    Q_OBJECT
public:
    explicit DifficultyBox(const Analysis& analysis);

private:
    void updateDifficultyScoreWidgets();

    const Analysis& analysis_;
    QLabel* scoreLabel_;
    QLabel* detailsLabel_;
    std::vector<std::pair<QLabel*, QProgressBar*>> componentWidgets_;
};

} // namespace mazewright
