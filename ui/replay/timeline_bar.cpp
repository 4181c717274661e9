#include "ui/replay/timeline_bar.h"

#include "ui/widgets/forms.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QHBoxLayout>
#include <QProxyStyle>
#include <QSlider>
#include <QToolButton>

namespace mazewright {

namespace {

/// Makes a left click on the slider track seek directly to that position.
class ClickToSeekSliderStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons
                   ? int(Qt::LeftButton)
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

TimelineBar::TimelineBar(Timeline& timeline)
    : timeline_(timeline), slider_(new QSlider(Qt::Horizontal)), stepLabel_(new QLabel) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    addPlaybackAction("rewind", tr("Rewind"), Qt::Key_Home, &Timeline::rewind);
    addPlaybackAction("step-back", tr("Step Back"), Qt::Key_Comma, &Timeline::stepBack);
    playAction_ =
        addPlaybackAction("play", tr("Play or Pause"), Qt::Key_P, &Timeline::togglePlayback);
    addPlaybackAction("step-forward", tr("Step Forward"), Qt::Key_Period, &Timeline::stepForward);
    addPlaybackAction("skip", tr("Skip to the End"), Qt::Key_End, &Timeline::skipToEnd);

    auto* style = new ClickToSeekSliderStyle;
    style->setParent(this);
    slider_->setStyle(style);
    slider_->setObjectName("timeline");
    slider_->setAccessibleName(tr("Step"));
    connect(slider_, &QSlider::valueChanged, this, [this](int step) { timeline_.seek(step); });
    stepLabel_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    QComboBox* speedComboBox = createComboBox("speed");
    speedComboBox->setAccessibleName(tr("Speed"));
    speedComboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    speedComboBox->addItem(tr("Automatic speed"), 0);
    for (const int stepsPerSecond : {1, 3, 10, 30, 100, 300, 1000, 10'000, 100'000}) {
        speedComboBox->addItem(tr("%Ln step(s)/s", nullptr, stepsPerSecond), stepsPerSecond);
    }
    connect(speedComboBox, &QComboBox::currentIndexChanged, this, [this, speedComboBox] {
        timeline_.setStepsPerSecond(speedComboBox->currentData().toDouble());
    });

    row->addSpacing(8);
    row->addWidget(slider_, 1);
    row->addWidget(stepLabel_);
    row->addSpacing(8);
    row->addWidget(speedComboBox);
    connect(&timeline, &Timeline::stateChanged, this, &TimelineBar::updateControls);
    updateControls();
}

QAction* TimelineBar::addPlaybackAction(const char* name, const QString& text, Qt::Key key,
                                        void (Timeline::*slot)()) {
    auto* action = new QAction(loadPaletteTintedSvgIcon(name), text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setToolTip(
        QString("%1 (%2)").arg(text, action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, &timeline_, slot);
    addAction(action);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    layout()->addWidget(button);
    return action;
}

void TimelineBar::updateControls() {
    const auto lastStepIndex = int(timeline_.lastStepIndex());
    const QSignalBlocker blocker(slider_);
    slider_->setEnabled(lastStepIndex > 0);
    slider_->setRange(0, lastStepIndex);
    slider_->setPageStep(std::max(1, lastStepIndex / 20));
    slider_->setValue(int(timeline_.currentStepIndex()));
    for (QAction* action : actions()) {
        action->setEnabled(lastStepIndex > 0);
    }
    if (playAction_->data() != timeline_.isPlaying()) {
        playAction_->setData(timeline_.isPlaying());
        playAction_->setIcon(loadPaletteTintedSvgIcon(timeline_.isPlaying() ? "pause" : "play"));
    }
    const QString pattern = tr("Step %L1 of %L2");
    stepLabel_->setText(lastStepIndex > 0
                            ? pattern.arg(timeline_.currentStepIndex()).arg(lastStepIndex)
                            : QString());
    // Reserve the maximum text width, so that the slider geometry is constant while dragging.
    stepLabel_->setFixedWidth(
        lastStepIndex > 0
            ? fontMetrics().horizontalAdvance(pattern.arg(lastStepIndex).arg(lastStepIndex)) + 14
            : 0);
}

} // namespace mazewright
