#include "ui/play/play_bar.h"

#include <QGridLayout>
#include <QPushButton>

namespace mazewright {

PlayBar::PlayBar(Player& player)
    : player_(player), statusLabel_(new QLabel), helpLabel_(new QLabel) {
    statusLabel_->setObjectName("playScore");
    statusLabel_->setMargin(4);
    QFont largeFont = statusLabel_->font();
    largeFont.setBold(true);
    largeFont.setPointSizeF(largeFont.pointSizeF() * 1.25);
    statusLabel_->setFont(largeFont);
    helpLabel_->setIndent(4);
    for (QLabel* label : {statusLabel_, helpLabel_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    auto* gridLayout = new QGridLayout(this);
    gridLayout->setContentsMargins(8, 4, 8, 2);
    gridLayout->setVerticalSpacing(2);
    gridLayout->setColumnStretch(0, 1);
    gridLayout->addWidget(statusLabel_, 0, 0);
    const auto addButton = [&](auto* button, const char* name, auto action) {
        button->setObjectName(name);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QAbstractButton::clicked, &player, action);
        gridLayout->addWidget(button, 0, gridLayout->columnCount());
        return button;
    };
    hintCheckBox_ = addButton(new QCheckBox(tr("Hint (H)")), "hintButton", &Player::setHintEnabled);
    fogCheckBox_ = addButton(new QCheckBox(tr("Fog (F)")), "fogButton", &Player::setFogEnabled);
    addButton(new QPushButton(tr("Again (R)")), "restartButton", &Player::restartGame);
    addButton(new QPushButton(tr("Next Maze (N)")), "nextButton", &Player::startGameInNextSeedMaze);
    addButton(new QPushButton(tr("Leave (Esc)")), "leaveButton", &Player::stopGame);
    gridLayout->addWidget(helpLabel_, 1, 0, 1, -1);
    connect(&player, &Player::frameAdvanced, this, &PlayBar::updateGameStatusWidgets);
}

QString PlayBar::getControlsHelpText(const GameSession& game) const {
    const Maze& maze = game.collider().maze();
    if (game.mode() == PlayMode::Fly) {
        return {};
    }
    if (game.isFinished()) {
        return tr("Press N for a new maze, or R to try this one again.");
    }
    if (const CellId cell = game.collider().cell();
        maze.hasStairsUp(cell) || maze.hasStairsDown(cell)) {
        return maze.hasStairsUp(cell) && maze.hasStairsDown(cell)
                   ? tr("Stairs: Space goes up, and Shift+Space down.")
                   : tr("Stairs: press Space to take them.");
    }
    if (game.mode() == PlayMode::Walk) {
        return tr("Arrows or WASD move and turn; Page Up and Page Down tilt the view. Click the 3D "
                  "view to look with the mouse.");
    }
    return game.mode() == PlayMode::Roll
               ? tr("Tilt the board with the arrows, or by moving the mouse over the 3D view.")
               : tr("Drag from the orange dot, or use the arrows; Q, E, Z and C go diagonally.");
}

void PlayBar::updateGameStatusWidgets() {
    const GameSession& game = *player_.gameSession();
    const bool isFlythrough = game.mode() == PlayMode::Fly;
    const auto seconds = int(game.elapsedSeconds());
    const QString timeText =
        QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
    const auto shortestRouteStepCount = player_.shortestRouteStepCount();
    const QString stepsText =
        shortestRouteStepCount
            ? tr("Steps: %L1 (shortest: %L2)").arg(game.stepCount()).arg(*shortestRouteStepCount)
            : tr("Steps: %L1 (there is no way out)").arg(game.stepCount());
    const QString statusText =
        isFlythrough ? tr("Flying along the solution") : timeText + "   " + stepsText;
    statusLabel_->setText(!player_.isFinished() ? statusText
                          : isFlythrough        ? tr("The flight has reached the exit.")
                                                : tr("You are out!") + "   " + statusText);
    if (const QString style =
            player_.isFinished() ? "background: #12863a; color: white; border-radius: 4px" : "";
        style != statusLabel_->styleSheet()) {
        statusLabel_->setStyleSheet(style);
    }
    helpLabel_->setText(getControlsHelpText(game));
    hintCheckBox_->setChecked(player_.isHintEnabled());
    fogCheckBox_->setChecked(player_.isFogEnabled());
    hintCheckBox_->setEnabled(!isFlythrough);
    fogCheckBox_->setEnabled(!isFlythrough);
}

} // namespace mazewright
