#pragma once

#include "ui/editor/player.h"

#include <QCheckBox>
#include <QLabel>

namespace mazewright {

/// Shows a game's elapsed time, step count, controls and completion message.
class PlayBar : public QWidget {
    Q_OBJECT
public:
    explicit PlayBar(Player& player);

private:
    void updateGameStatusWidgets();
    QString getControlsHelpText(const GameSession& game) const;

    Player& player_;
    QLabel* statusLabel_;
    QLabel* helpLabel_;
    QCheckBox* hintCheckBox_;
    QCheckBox* fogCheckBox_;
};

} // namespace mazewright
