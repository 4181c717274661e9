#include "ui/export/option_editor.h"

#include "ui/widgets/color_button.h"
#include "ui/widgets/forms.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace mazewright {
namespace {

using OptionEditedCallback = std::function<void(const QVariant&)>;

template <typename Widget, typename Setter>
OptionEditor wrapWidgetAsOptionEditor(Widget* widget, Setter setter) {
    return {widget, [widget, setter](const QVariant& value) {
                const QSignalBlocker blocker(widget);
                setter(value);
            }};
}

OptionEditor createNumberEditor(const ExportOptionDefinition& spec,
                                const OptionEditedCallback& onEdited) {
    auto* box = new QDoubleSpinBox;
    const bool isOptional = !spec.defaultValue.isValid();
    const double resolution = std::pow(10, -spec.decimalCount);
    // An optional number has one more value, below its range, that stands for null.
    const double nullValue = spec.minimum > 0 ? 0 : spec.minimum - spec.step;
    box->setDecimals(spec.decimalCount);
    box->setSingleStep(spec.step);
    box->setRange(isOptional ? nullValue : std::ceil(spec.minimum / resolution) * resolution,
                  spec.maximum);
    box->setSuffix(translateMessage(spec.getUnitSymbol()));
    box->setSpecialValueText(translateMessage(spec.minimumLabel));
    QObject::connect(box, &QDoubleSpinBox::valueChanged, [=](double value) {
        onEdited(isOptional && value == nullValue ? QVariant() : value);
    });
    return wrapWidgetAsOptionEditor(box, [=](const QVariant& value) {
        box->setValue(value.isValid() ? value.toDouble() : nullValue);
    });
}

} // namespace

OptionEditor createOptionEditor(const ExportOptionDefinition& spec,
                                const OptionEditedCallback& onEdited) {
    switch (spec.type) {
    case ExportOptionDefinition::Type::Number:
        return createNumberEditor(spec, onEdited);
    case ExportOptionDefinition::Type::Flag: {
        auto* box = new QCheckBox(translateMessage(spec.label));
        QObject::connect(box, &QCheckBox::toggled, onEdited);
        return wrapWidgetAsOptionEditor(
            box, [box](const QVariant& value) { box->setChecked(value.toBool()); });
    }
    case ExportOptionDefinition::Type::Choice: {
        QComboBox* box = createComboBox<ExportOptionDefinition::Choice>("", spec.choices);
        QObject::connect(box, &QComboBox::activated, [=] { onEdited(box->currentData()); });
        return wrapWidgetAsOptionEditor(
            box, [box](const QVariant& value) { box->setCurrentIndex(box->findData(value)); });
    }
    case ExportOptionDefinition::Type::Color: {
        auto* button = new ColorButton(Qt::black);
        QObject::connect(button, &ColorButton::colorChanged, [=] { onEdited(button->color()); });
        return wrapWidgetAsOptionEditor(
            button, [button](const QVariant& value) { button->setColor(value.value<QColor>()); });
    }
    case ExportOptionDefinition::Type::Text: {
        auto* edit = new QLineEdit;
        QObject::connect(edit, &QLineEdit::textChanged, onEdited);
        return wrapWidgetAsOptionEditor(
            edit, [edit](const QVariant& value) { edit->setText(value.toString()); });
    }
    }
    std::unreachable();
}

} // namespace mazewright
