#pragma once

#include "mazecore/export/export_format.h"
#include "ui/export/option_editor.h"

#include <QWidget>

class QFormLayout;

namespace mazewright {

/// A row for each option of an export format. It keeps the user's values across formats, and stores
/// them in the settings.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    /// `currentStyle` and `areArrowsShown` come from the 2D view and initialize the image options.
    ExportForm(const StylePreset& currentStyle, bool areArrowsShown);

    /// The rows follow `previousWidget` in the tab order.
    void rebuildRowsForFormat(const ExportFormat& format, QWidget* previousWidget);
    ExportOptionValues optionValues() const;
    void setSolutionOptionAvailable(bool isSolvable);
    void saveOptionValuesToSettings() const;

signals:
    void optionsChanged();

private:
    struct OptionRow {
        const ExportOptionDefinition* spec;
        OptionEditor editor;
    };

    void addOptionRow(const ExportOptionDefinition& spec);
    void onOptionEdited(const ExportOptionDefinition& spec, const QVariant& value);
    bool isColorTransparent(const ExportOptionDefinition& spec) const;
    void updateOptionRowEnabledStates();
    QString getOptionSettingsKey(const ExportOptionDefinition& spec) const;
    /// Returns the first that exists of the edited value, the stored value and the default.
    QVariant getOptionValue(const ExportOptionDefinition& spec) const;
    void setOptionValue(const ExportOptionDefinition& spec, const QVariant& value);
    /// Sets the options of `specs` that derive their default from `preset`.
    void setOptionsDerivedFromPreset(std::span<const ExportOptionDefinition> specs,
                                     const ExportOptionDefinition& preset);

    const ExportFormat* format_ = nullptr;
    QFormLayout* form_;
    std::vector<OptionRow> rows_;
    /// Indexed by settings key; values use the QSettings storage representation.
    std::map<QString, QVariant> editedValues_;
    std::map<QString, QVariant> transientValues_;
    bool isSolvable_ = true;
};

} // namespace mazewright
