#pragma once

#include "mazecore/export/export_option.h"

class QWidget;

namespace mazewright {

/// The widget for one export option.
struct OptionEditor {
    QWidget* widget;
    /// Sets the widget's value without calling `onEdited`.
    std::function<void(const QVariant&)> setValue;
};

/// `onEdited` gets each value that the user enters: null for "Automatic", and a name for a choice.
OptionEditor createOptionEditor(const ExportOptionDefinition& spec,
                                const std::function<void(const QVariant&)>& onEdited);

} // namespace mazewright
