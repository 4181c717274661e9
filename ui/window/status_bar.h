#pragma once

#include "ui/editor/tools/tool_box.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QTimer>

namespace mazewright {

/// Displays the tool hint, the progress of running tasks and the maze statistics.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    StatusBar(Editor& editor, ToolBox& tools);

    /// Adds a progress bar and a Cancel button that are visible while `taskRunner` is busy.
    void addCancelableProgressBar(TaskRunner& taskRunner, std::function<QString()> getTaskName);
    void showTemporaryMessage(const QString& message) { showMessage(message, 7000); }

private:
    void updateMazeStatisticsLabels();

    Editor& editor_;
    QLabel* hintLabel_;
    QLabel* hoveredCellLabel_;
    QLabel* statisticsLabel_;
    QLabel* warningIcon_;
    QLabel* routeLabel_;
};

} // namespace mazewright
