#pragma once

#include "mazecore/grid/tiling.h"
#include "mazecore/model/generator_parameters.h"
#include "ui/widgets/forms.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>

namespace mazewright {

/// The rows of the generator's form that edit `GeneratorParameters`.
class ParametersForm : public QObject {
    Q_OBJECT
public:
    ParametersForm(QFormLayout* form, QWidget* parent);

    GeneratorParameters parameters() const;
    /// Set if the seed is kept and is not a number.
    std::optional<Error> findSeedInputError() const;
    bool isKeepSeedChecked() const { return keepSeedCheckBox_->isChecked(); }
    void loadParametersIntoFields(const GeneratorParameters& parameters);

    void setEndpointStrategy(const std::string& name) {
        selectComboBoxItemByData(endpointsComboBox_, name);
    }
    /// Switches the strategy from "corners" to "left-right" if `isWide`, and back otherwise, so
    /// that the route crosses a wide mask.
    void adaptEndpointStrategyToMaskWidth(bool isWide);
    void setSeed(uint64_t seed) { seedEdit_->setText(QString::number(seed)); }
    /// Disables the algorithms and options that are incompatible with `kind` and `size`.
    void disableOptionsUnsupportedByGrid(const TilingKind& kind, QSize size);

signals:
    void valuesChanged();

private:
    void updateFieldVisibility();

    QFormLayout* form_;
    QComboBox* algorithmComboBox_;
    QLabel* explanationLabel_;
    QComboBox* selectionPolicyComboBox_;
    QSlider* biasSlider_;
    QSpinBox* weaveSpinBox_;
    QSpinBox* braidSpinBox_;
    QComboBox* endpointsComboBox_;
    QComboBox* targetComboBox_;
    QSpinBox* minLengthSpinBox_;
    QSpinBox* maxLengthSpinBox_;
    QHBoxLayout* lengthRow_;
    QLineEdit* seedEdit_;
    QCheckBox* keepSeedCheckBox_;
};

} // namespace mazewright
