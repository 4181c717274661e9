#include "ui/generate/generate_panel.h"

#include "ui/generate/resize_dialog.h"
#include "ui/generate/variations_dialog.h"

namespace mazewright {

GeneratePanel::GeneratePanel(Editor& editor)
    : editor_(editor), animateCheckBox_(new QCheckBox(tr("Watch it step by step"))),
      validationLabel_(new QLabel) {
    auto* settingsWidget = new QWidget;
    QFormLayout* form = createFormLayout(settingsWidget);
    gridForm_ = new GridForm(form, this);
    parametersForm_ = new ParametersForm(form, this);

    auto* generateButton = new QPushButton(tr("Generate"));
    generateButton->setObjectName("generateButton");
    generateButton->setToolTip(tr("Make a maze with these settings (Ctrl+G)"));
    auto* blankButton = new QPushButton(tr("Blank Grid"));
    auto* walledButton = new QPushButton(tr("Walled Grid"));
    blankButton->setObjectName("blankButton");
    walledButton->setObjectName("walledButton");
    blankButton->setToolTip(
        tr("Start from this shape with only its border, and draw the walls yourself"));
    walledButton->setToolTip(
        tr("Start from this shape with every wall, and carve the passages yourself"));
    auto* emptyRow = new QHBoxLayout;
    emptyRow->addWidget(blankButton);
    emptyRow->addWidget(walledButton);
    animateCheckBox_->setObjectName("animate");
    validationLabel_->setObjectName("validationError");
    validationLabel_->setWordWrap(true);
    validationLabel_->setTextFormat(Qt::PlainText);
    validationLabel_->setStyleSheet(
        "color: #1d232d; background: #ffe9b0; border-radius: 4px; padding: 5px");

    QVBoxLayout* footer = createScrollLayoutWithFooter(this, settingsWidget);
    footer->addWidget(validationLabel_);
    footer->addWidget(animateCheckBox_);
    auto* variationsButton = new QPushButton(tr("Variations…"));
    variationsButton->setObjectName("variationsButton");
    variationsButton->setToolTip(tr("Pick from a sheet of mazes with these settings"));
    variationsButton->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    auto* mainRow = new QHBoxLayout;
    mainRow->addWidget(applyPrimaryButtonStyle(generateButton), 1);
    mainRow->addWidget(variationsButton, 1);
    footer->addLayout(mainRow);
    footer->addLayout(emptyRow);

    GenerationController* controller = &editor.generationController();
    connect(generateButton, &QPushButton::clicked, controller, &GenerationController::generateMaze);
    connect(variationsButton, &QPushButton::clicked, this, &GeneratePanel::openVariationsDialog);
    connect(blankButton, &QPushButton::clicked, this,
            [controller] { controller->createBlankOrFullyWalledMaze(false); });
    connect(walledButton, &QPushButton::clicked, this,
            [controller] { controller->createBlankOrFullyWalledMaze(true); });
    connect(gridForm_, &GridForm::gridSizeFittedToMask, parametersForm_,
            &ParametersForm::adaptEndpointStrategyToMaskWidth);
    connect(gridForm_, &GridForm::valuesChanged, this, &GeneratePanel::copyFieldsToController);
    connect(parametersForm_, &ParametersForm::valuesChanged, this,
            &GeneratePanel::copyFieldsToController);
    connect(animateCheckBox_, &QCheckBox::toggled, this, &GeneratePanel::copyFieldsToController);

    const auto loadFieldsOnSignal = [=, this](auto signal, auto load) {
        connect(controller, signal, this, [this, load] { loadFieldsFromController(load); });
    };
    loadFieldsOnSignal(&GenerationController::gridChanged, [this](const GenerationSpec& spec) {
        gridForm_->loadGridSpecIntoFields(spec.grid);
    });
    loadFieldsOnSignal(&GenerationController::parametersChanged,
                       [this](const GenerationSpec& spec) {
                           parametersForm_->loadParametersIntoFields(spec.parameters);
                       });
    loadFieldsOnSignal(&GenerationController::seedChanged, [this](const GenerationSpec& spec) {
        parametersForm_->setSeed(spec.parameters.seed);
    });
    loadFieldsOnSignal(&GenerationController::endpointStrategyChanged,
                       [this](const GenerationSpec& spec) {
                           parametersForm_->setEndpointStrategy(spec.parameters.endpointStrategy);
                       });
    connect(&editor.document(), &Document::stateChanged, this,
            [this, hadLockedEdges = false]() mutable {
                const bool hasLockedEdges = editor_.document().committedMaze().hasLockedEdges();
                if (std::exchange(hadLockedEdges, hasLockedEdges) != hasLockedEdges ||
                    !validationLabel_->isHidden()) {
                    updateValidationMessage();
                }
            });
    loadFieldsFromController([this](const GenerationSpec& spec) {
        parametersForm_->loadParametersIntoFields(spec.parameters);
        gridForm_->loadGridSpecIntoFields(spec.grid);
    });
}

void GeneratePanel::loadFieldsFromController(
    const std::function<void(const GenerationSpec&)>& load) {
    isLoading_ = true;
    load(editor_.generationController().panelState().spec);
    isLoading_ = false;
    copyFieldsToController();
}

void GeneratePanel::copyFieldsToController() {
    if (isLoading_) {
        return;
    }
    parametersForm_->disableOptionsUnsupportedByGrid(gridForm_->tilingKind(),
                                                     gridForm_->gridSize());
    editor_.generationController().setPanelState(
        {{gridForm_->getGridSpec(), parametersForm_->parameters()},
         parametersForm_->isKeepSeedChecked(),
         animateCheckBox_->isChecked(),
         parametersForm_->findSeedInputError()});
    updateValidationMessage();
}

void GeneratePanel::openVariationsDialog() {
    if (const auto spec = editor_.generationController().tryCreateSpecForNextGeneration(false)) {
        auto* dialog = new VariationsDialog(*spec, editor_.viewModel().renderStyle(), window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &VariationsDialog::variationSelected, &editor_.generationController(),
                &GenerationController::generateSelectedVariation);
        dialog->open();
    }
}

void GeneratePanel::openResizeDialog() {
    auto* dialog = new ResizeDialog(editor_.document().committedMaze().grid(), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        editor_.generationController().startMazeResizeTask(dialog->margins(),
                                                           dialog->shouldCarveNewCells());
    });
    dialog->open();
}

void GeneratePanel::updateValidationMessage() {
    try {
        const GenerationSpec spec =
            editor_.generationController().createGenerationSpecFromPanelState();
        validateGeneratorParameters(spec.parameters, *spec.grid.createTiling());
        const Maze& maze = editor_.document().committedMaze();
        validationLabel_->setText(tr("Locks do not carry over to another tiling."));
        validationLabel_->setVisible(maze.hasLockedEdges() &&
                                     &maze.grid().tiling().kind() != &gridForm_->tilingKind());
    } catch (const Error& error) {
        validationLabel_->setText(translateMessage(error));
        validationLabel_->show();
    }
}

} // namespace mazewright
