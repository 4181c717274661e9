#pragma once

#include "ui/editor/timeline.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace mazewright {

/// Playback controls for a `Timeline`. Its actions define the keyboard shortcuts.
class TimelineBar : public QWidget {
    Q_OBJECT
public:
    explicit TimelineBar(Timeline& timeline);

private:
    QAction* addPlaybackAction(const char* name, const QString& text, Qt::Key key,
                               void (Timeline::*slot)());
    void updateControls();

    Timeline& timeline_;
    QSlider* slider_;
    QLabel* stepLabel_;
    QAction* playAction_ = nullptr;
};

} // namespace mazewright
