#pragma once

#include "ui/editor/editor.h"
#include "ui/generate/grid_form.h"
#include "ui/generate/parameters_form.h"

namespace mazewright {

/// Edits the editor's generation settings, and opens the dialogs that use them.
class GeneratePanel : public QWidget {
    Q_OBJECT

public:
    explicit GeneratePanel(Editor& editor);

    GridForm& gridForm() { return *gridForm_; }
    void openVariationsDialog();
    void openResizeDialog();

private:
    /// Runs `load`, which sets some fields, and stores the settings once at its end.
    void loadFieldsFromController(const std::function<void(const GenerationSpec&)>& load);
    void copyFieldsToController();
    void updateValidationMessage();

    Editor& editor_;
    GridForm* gridForm_ = nullptr;
    ParametersForm* parametersForm_ = nullptr;
    QCheckBox* animateCheckBox_;
    QLabel* validationLabel_;
    bool isLoading_ = false;
};

} // namespace mazewright
