#include "ui/export/export_form.h"

#include "ui/widgets/forms.h"

#include <QSettings>

#include <ranges>

namespace mazewright {
namespace {

using PersistenceScope = ExportOptionDefinition::PersistenceScope;
using Type = ExportOptionDefinition::Type;

/// Spec of the extra check box that follows a color option with `allowsTransparency`.
const ExportOptionDefinition& getTransparentBackgroundOptionSpec() {
    static const ExportOptionDefinition spec{.name = "transparent",
                                             .label =
                                                 translateNoop("core", "Transparent background"),
                                             .help = "",
                                             .type = Type::Flag,
                                             .defaultValue = false,
                                             .persistence = PersistenceScope::AllFormats};
    return spec;
}

/// "cellSize" for "cell-size".
QString convertKebabToCamelCase(const char* name) {
    QStringList words = QString(name).split('-');
    for (QString& word : words | std::views::drop(1)) {
        word[0] = word[0].toUpper();
    }
    return words.join("");
}

} // namespace

ExportForm::ExportForm(const StylePreset& currentStyle, bool areArrowsShown)
    : form_(createFormLayout(this)) {
    const std::vector<ExportOptionDefinition> specs = options::listImageOptions(false);
    const auto findSpec = [&](std::string_view name) -> const ExportOptionDefinition& {
        return *std::ranges::find(specs, name, &ExportOptionDefinition::name);
    };
    if (&currentStyle != &getStylePresets().front() &&
        getOptionValue(findSpec("style")) != currentStyle.name) {
        setOptionValue(findSpec("style"), currentStyle.name);
        setOptionsDerivedFromPreset(specs, findSpec("style"));
    }
    if (areArrowsShown) {
        setOptionValue(findSpec("arrows"), true);
    }
}

QString ExportForm::getOptionSettingsKey(const ExportOptionDefinition& spec) const {
    return spec.persistence == PersistenceScope::PerFamily
               ? QString("export/%1/%2").arg(format_->family, convertKebabToCamelCase(spec.name))
               : "export/" + convertKebabToCamelCase(spec.name);
}

QVariant ExportForm::getOptionValue(const ExportOptionDefinition& spec) const {
    const QString key = getOptionSettingsKey(spec);
    const auto& values =
        spec.persistence == PersistenceScope::None ? transientValues_ : editedValues_;
    const QVariant stored = values.contains(key) ? values.at(key) : QSettings().value(key);
    if (!stored.isValid() || (spec.type == Type::Number && stored.toDouble() < spec.minimum)) {
        return spec.deriveDefault != nullptr ? spec.deriveDefault({}) : spec.defaultValue;
    }
    // A choice is stored as its index.
    return spec.type == Type::Choice
               ? QString(spec.choices[stored.toUInt() % spec.choices.size()].name)
               : stored;
}

void ExportForm::setOptionValue(const ExportOptionDefinition& spec, const QVariant& value) {
    QVariant stored = value;
    if (spec.type == Type::Choice) {
        stored = int(std::ranges::find_if(spec.choices,
                                          [&](const ExportOptionDefinition::Choice& choice) {
                                              return value.toString() == choice.name;
                                          }) -
                     spec.choices.begin());
    } else if (!value.isValid()) {
        stored = spec.minimum - 1;
    }
    (spec.persistence == PersistenceScope::None ? transientValues_
                                                : editedValues_)[getOptionSettingsKey(spec)] =
        stored;
}

void ExportForm::setOptionsDerivedFromPreset(std::span<const ExportOptionDefinition> specs,
                                             const ExportOptionDefinition& preset) {
    for (const ExportOptionDefinition& spec : specs) {
        if (spec.deriveDefault != nullptr) {
            setOptionValue(spec, spec.deriveDefault({{preset.name, getOptionValue(preset)}}));
        }
    }
}

void ExportForm::rebuildRowsForFormat(const ExportFormat& format, QWidget* previousWidget) {
    format_ = &format;
    rows_.clear();
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
    for (const ExportOptionDefinition& spec : format.options) {
        if (!spec.isCommandLineOnly) {
            addOptionRow(spec);
        }
        if (spec.allowsTransparency) {
            addOptionRow(getTransparentBackgroundOptionSpec());
        }
    }
    for (const OptionRow& row : rows_) {
        setTabOrder(std::exchange(previousWidget, row.editor.widget), row.editor.widget);
    }
    updateOptionRowEnabledStates();
}

void ExportForm::addOptionRow(const ExportOptionDefinition& spec) {
    const OptionEditor editor = createOptionEditor(
        spec, [this, &spec](const QVariant& value) { onOptionEdited(spec, value); });
    editor.widget->setObjectName(convertKebabToCamelCase(spec.name));
    editor.setValue(getOptionValue(spec));
    spec.type == Type::Flag ? form_->addRow(editor.widget)
                            : form_->addRow(translateMessage(spec.label), editor.widget);
    rows_.push_back({&spec, editor});
}

void ExportForm::onOptionEdited(const ExportOptionDefinition& spec, const QVariant& value) {
    setOptionValue(spec, value);
    if (spec.isPreset) {
        setOptionsDerivedFromPreset(format_->options, spec);
        for (const OptionRow& row : rows_) {
            row.editor.setValue(getOptionValue(*row.spec));
        }
    }
    updateOptionRowEnabledStates();
    emit optionsChanged();
}

bool ExportForm::isColorTransparent(const ExportOptionDefinition& spec) const {
    return spec.allowsTransparency && getOptionValue(getTransparentBackgroundOptionSpec()).toBool();
}

void ExportForm::updateOptionRowEnabledStates() {
    const ExportOptionValues values = optionValues();
    for (const auto& [spec, editor] : rows_) {
        const bool isEnabled = (spec->isApplicable == nullptr || spec->isApplicable(values)) &&
                               !isColorTransparent(*spec) &&
                               (isSolvable_ || spec->name != std::string_view("solution"));
        editor.widget->setEnabled(isEnabled);
    }
}

ExportOptionValues ExportForm::optionValues() const {
    ExportOptionValues values;
    for (const OptionRow& row : rows_) {
        values.set(row.spec->name, isColorTransparent(*row.spec) ? QColor(Qt::transparent)
                                                                 : getOptionValue(*row.spec));
    }
    if (!isSolvable_) {
        values.set("solution", false);
    }
    return values;
}

void ExportForm::setSolutionOptionAvailable(bool isSolvable) {
    isSolvable_ = isSolvable;
    updateOptionRowEnabledStates();
}

void ExportForm::saveOptionValuesToSettings() const {
    QSettings settings;
    for (const auto& [key, value] : editedValues_) {
        settings.setValue(key, value);
    }
}

} // namespace mazewright
