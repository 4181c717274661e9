#include "ui/style/view_3d_panel.h"

#include "ui/widgets/forms.h"

#include <QAction>
#include <QCheckBox>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

namespace mazewright {

namespace {

QSlider* createPercentSliderFromQSettings(const char* name, int minValue, int maxValue,
                                          double value) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setRange(minValue, maxValue);
    slider->setPageStep((maxValue - minValue) / 5);
    slider->setValue(QSettings().value(QString("scenery/") + name, qRound(value * 100)).toInt());
    return slider;
}

} // namespace

View3DPanel::View3DPanel(ViewModel& viewModel) : settingsWidget_(new QWidget) {
    QComboBox* themeComboBox = createComboBox("theme", getMaterialThemes());
    selectComboBoxItemByData(themeComboBox,
                             QSettings().value("scenery/theme").toString().toStdString());
    QSlider* heightSlider =
        createPercentSliderFromQSettings("wallHeight", 15, 150, View3DSettings().wallHeight);
    QSlider* widthSlider =
        createPercentSliderFromQSettings("wallThickness", 6, 30, View3DSettings().wallWidth);
    auto* singleFloorCheckBox = new QCheckBox(tr("Show one floor at a time"));
    singleFloorCheckBox->setObjectName("oneFloor");
    singleFloorCheckBox->setToolTip(tr("Ctrl+PgUp and Ctrl+PgDn change floor."));
    QFormLayout* form = createFormLayout(settingsWidget_);
    form->addRow(createHeadingLabel(tr("Looks")));
    form->addRow(tr("Theme"), themeComboBox);
    form->addRow(tr("Wall height"), heightSlider);
    form->addRow(tr("Wall width"), widthSlider);
    form->addRow(singleFloorCheckBox);
    createScrollLayoutWithFooter(this, settingsWidget_);

    const auto applySettings = [=, &viewModel] {
        viewModel.setView3DSettings({&getMaterialThemes()[themeComboBox->currentIndex()],
                                     heightSlider->value() / 100.0, widthSlider->value() / 100.0,
                                     singleFloorCheckBox->isChecked()});
    };
    const auto applyAndSave = [=] {
        applySettings();
        QSettings settings;
        settings.setValue("scenery/theme", themeComboBox->currentData());
        for (const QSlider* slider : {heightSlider, widthSlider}) {
            settings.setValue("scenery/" + slider->objectName(), slider->value());
        }
    };
    connect(themeComboBox, &QComboBox::currentIndexChanged, this, applyAndSave);
    connect(heightSlider, &QSlider::valueChanged, this, applyAndSave);
    connect(widthSlider, &QSlider::valueChanged, this, applyAndSave);
    connect(singleFloorCheckBox, &QCheckBox::toggled, this, applySettings);
    connect(&viewModel, &ViewModel::sceneChanged, singleFloorCheckBox,
            [singleFloorCheckBox, &viewModel] {
                singleFloorCheckBox->setEnabled(viewModel.grid().floorCount() > 1);
            });
    applySettings();
}

void View3DPanel::addActionButtons(const QString& heading, const QList<QAction*>& actions) {
    auto* gridLayout = new QGridLayout;
    for (int index = 0; index < actions.size(); ++index) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[index]);
        button->setToolButtonStyle(actions[index]->icon().isNull() ? Qt::ToolButtonTextOnly
                                                                   : Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumHeight(fontMetrics().height() + 14);
        gridLayout->addWidget(button, index / 2, index % 2);
    }
    auto* form = qobject_cast<QFormLayout*>(settingsWidget_->layout());
    form->addRow(createHeadingLabel(heading));
    form->addRow(gridLayout);
}

} // namespace mazewright
