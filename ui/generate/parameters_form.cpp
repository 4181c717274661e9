#include "ui/generate/parameters_form.h"

#include "mazecore/analyze/difficulty.h"
#include "mazecore/generate/endpoint_strategies.h"
#include "mazecore/generate/generators.h"

#include <QRegularExpressionValidator>

namespace mazewright {

namespace {

constexpr int biasStep = 10;

} // namespace

ParametersForm::ParametersForm(QFormLayout* form, QWidget* parent)
    : QObject(parent), form_(form),
      algorithmComboBox_(createComboBox("algorithm", getMazeGenerators())),
      explanationLabel_(createWrappedHintLabel()),
      selectionPolicyComboBox_(createComboBox("pick", getGrowingTreeSelectionPolicies())),
      biasSlider_(new QSlider(Qt::Horizontal)),
      weaveSpinBox_(createSpinBox("weave", 0, 100, 0, " %")),
      braidSpinBox_(createSpinBox("braid", 0, 100, 0, " %")),
      endpointsComboBox_(createComboBox("ends", getEndpointStrategies())),
      targetComboBox_(createComboBox("difficulty", getDifficultyLevels())),
      minLengthSpinBox_(createSpinBox("shortest", 1, maxSquareCellCount, 100)),
      maxLengthSpinBox_(createSpinBox("longest", 1, maxSquareCellCount, 150)),
      lengthRow_(new QHBoxLayout), seedEdit_(new QLineEdit),
      keepSeedCheckBox_(new QCheckBox(tr("Keep"))) {
    biasSlider_->setObjectName("bias");
    biasSlider_->setRange(-100, 100);
    biasSlider_->setSingleStep(biasStep);
    biasSlider_->setPageStep(2 * biasStep);
    // User input snaps to `biasStep`, while a loaded document keeps its exact bias.
    connect(biasSlider_, &QSlider::actionTriggered, this, [this] {
        biasSlider_->setSliderPosition(qRound(double(biasSlider_->sliderPosition()) / biasStep) *
                                       biasStep);
    });
    biasSlider_->setAccessibleName(tr("Bias"));
    biasSlider_->setToolTip(
        tr("Left favours vertical runs, and right horizontal ones. On a polar grid: "
           "spokes and rings."));
    auto* biasRow = new QHBoxLayout;
    auto* biasLabel = new QLabel(tr("None"));
    biasLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    biasLabel->setMinimumWidth(biasLabel->fontMetrics().horizontalAdvance("↔ 100 %") + 10);
    connect(biasSlider_, &QSlider::valueChanged, biasLabel, [biasLabel](int bias) {
        biasLabel->setText(bias == 0
                               ? tr("None")
                               : QString("%1 %2 %").arg(bias < 0 ? "↕" : "↔").arg(std::abs(bias)));
    });
    biasRow->addWidget(biasSlider_, 1);
    biasRow->addWidget(biasLabel);
    weaveSpinBox_->setSingleStep(10);
    braidSpinBox_->setSingleStep(10);
    braidSpinBox_->setToolTip(tr("The share of dead ends that are opened, which makes loops."));
    targetComboBox_->insertItem(0, tr("Any"), "");
    targetComboBox_->addItem(tr("By route length"), "length");
    targetComboBox_->setCurrentIndex(0);
    targetComboBox_->setToolTip(tr("Search for a maze of this difficulty, for its size."));
    minLengthSpinBox_->setAccessibleName(tr("Shortest route"));
    maxLengthSpinBox_->setAccessibleName(tr("Longest route"));
    lengthRow_->setSpacing(5);
    lengthRow_->addWidget(minLengthSpinBox_, 1);
    lengthRow_->addWidget(new QLabel("–"));
    lengthRow_->addWidget(maxLengthSpinBox_, 1);
    seedEdit_->setObjectName("seed");
    seedEdit_->setAccessibleName(tr("Seed"));
    seedEdit_->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(\s*\d{0,20}\s*)"), this));
    keepSeedCheckBox_->setObjectName("keepSeed");
    keepSeedCheckBox_->setToolTip(
        tr("The same seed and settings always give the same maze. Otherwise each "
           "maze gets a new seed."));
    auto* seedRow = new QHBoxLayout;
    seedRow->addWidget(seedEdit_, 1);
    seedRow->addSpacing(6);
    seedRow->addWidget(keepSeedCheckBox_);

    form->addRow(createHeadingLabel(tr("Passages")));
    form->addRow(tr("Algorithm"), algorithmComboBox_);
    form->addRow(explanationLabel_);
    form->addRow(tr("Grow from"), selectionPolicyComboBox_);
    form->addRow(tr("Bias"), biasRow);
    form->addRow(tr("Weave"), weaveSpinBox_);
    form->addRow(tr("Braid"), braidSpinBox_);
    form->addRow(tr("Ends"), endpointsComboBox_);
    form->addRow(tr("Difficulty"), targetComboBox_);
    form->addRow(tr("Cells"), lengthRow_);
    form->addRow(tr("Seed"), seedRow);

    connect(algorithmComboBox_, &QComboBox::currentIndexChanged, this,
            &ParametersForm::updateFieldVisibility);
    connect(targetComboBox_, &QComboBox::currentIndexChanged, this,
            &ParametersForm::updateFieldVisibility);
    for (const QSpinBox* box :
         {weaveSpinBox_, braidSpinBox_, minLengthSpinBox_, maxLengthSpinBox_}) {
        connect(box, &QSpinBox::valueChanged, this, &ParametersForm::valuesChanged);
    }
    for (const QComboBox* box : {selectionPolicyComboBox_, endpointsComboBox_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ParametersForm::valuesChanged);
    }
    connect(biasSlider_, &QSlider::valueChanged, this, &ParametersForm::valuesChanged);
    connect(seedEdit_, &QLineEdit::textEdited, this, [this] {
        keepSeedCheckBox_->setChecked(!seedEdit_->text().trimmed().isEmpty());
        emit valuesChanged();
    });
    connect(keepSeedCheckBox_, &QCheckBox::toggled, this, &ParametersForm::valuesChanged);
    updateFieldVisibility();
}

std::optional<Error> ParametersForm::findSeedInputError() const {
    bool isValid = false;
    seedEdit_->text().toULongLong(&isValid);
    if (isValid || !isKeepSeedChecked()) {
        return std::nullopt;
    }
    return Error(
        translateNoop("core",
                      "The seed must be a whole number from 0 to 18446744073709551615, got “%1”."),
        seedEdit_->text());
}

GeneratorParameters ParametersForm::parameters() const {
    const uint64_t seed = seedEdit_->text().toULongLong();
    const bool byLength = getComboBoxCurrentDataString(targetComboBox_) == "length";
    return {getComboBoxCurrentDataString(algorithmComboBox_),
            seed,
            getComboBoxCurrentDataString(endpointsComboBox_),
            getComboBoxCurrentDataString(selectionPolicyComboBox_),
            biasSlider_->value(),
            weaveSpinBox_->isEnabled() ? weaveSpinBox_->value() : 0,
            braidSpinBox_->value(),
            byLength ? "" : getComboBoxCurrentDataString(targetComboBox_),
            byLength ? minLengthSpinBox_->value() : 0,
            byLength ? maxLengthSpinBox_->value() : 0};
}

void ParametersForm::loadParametersIntoFields(const GeneratorParameters& parameters) {
    selectComboBoxItemByData(algorithmComboBox_, parameters.algorithm);
    selectComboBoxItemByData(endpointsComboBox_, parameters.endpointStrategy);
    selectComboBoxItemByData(selectionPolicyComboBox_, parameters.cellSelectionPolicy);
    biasSlider_->setValue(parameters.bias);
    weaveSpinBox_->setValue(parameters.weave);
    braidSpinBox_->setValue(parameters.braid);
    selectComboBoxItemByData(targetComboBox_,
                             parameters.maxRouteLength > 0 ? "length" : parameters.difficulty);
    if (parameters.maxRouteLength > 0) {
        minLengthSpinBox_->setValue(parameters.minRouteLength);
        maxLengthSpinBox_->setValue(parameters.maxRouteLength);
    }
    setSeed(parameters.seed);
}

void ParametersForm::adaptEndpointStrategyToMaskWidth(bool isWide) {
    if (getComboBoxCurrentDataString(endpointsComboBox_) == (isWide ? "corners" : "left-right")) {
        selectComboBoxItemByData(endpointsComboBox_, isWide ? "left-right" : "corners");
    }
}

void ParametersForm::disableOptionsUnsupportedByGrid(const TilingKind& kind, QSize size) {
    for (int index = 0; index < algorithmComboBox_->count(); ++index) {
        setComboBoxItemDisabledReason(
            algorithmComboBox_, index,
            translateMessage(getMazeGenerators()[index].findIncompatibilityReason(
                kind, size.width(), size.height())));
    }
    const char* findIncompatibilityReason = findWeaveIncompatibilityReason(kind);
    weaveSpinBox_->setEnabled(findIncompatibilityReason == nullptr);
    weaveSpinBox_->setToolTip(findIncompatibilityReason != nullptr
                                  ? translateMessage(findIncompatibilityReason)
                                  : tr("How often a passage crosses over another."));
}

void ParametersForm::updateFieldVisibility() {
    const MazeGenerator& generator = getMazeGenerators()[algorithmComboBox_->currentIndex()];
    explanationLabel_->setText(translateMessage(generator.explanation));
    form_->setRowVisible(lengthRow_, getComboBoxCurrentDataString(targetComboBox_) == "length");
    form_->setRowVisible(selectionPolicyComboBox_,
                         generator.hasTrait(MazeGenerator::UsesCellSelectionPolicy));
    for (int index = 0; index < endpointsComboBox_->count(); ++index) {
        setComboBoxItemDisabledReason(
            endpointsComboBox_, index,
            translateMessage(generator.findIncompatibilityReason(getEndpointStrategies()[index])));
    }
    emit valuesChanged();
}

} // namespace mazewright
