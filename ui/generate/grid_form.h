#pragma once

#include "mazecore/grid/grid_spec.h"
#include "ui/jobs/task_runner.h"
#include "ui/widgets/forms.h"

#include <QLineEdit>
#include <QPushButton>

namespace mazewright {

/// The rows of the generator's form that describe a grid: tiling, size, outline and floors.
class GridForm : public QObject {
    Q_OBJECT
public:
    GridForm(QFormLayout* form, QWidget* parent);

    const TilingKind& tilingKind() const;
    QSize gridSize() const { return {columnsSpinBox_->value(), rowsSpinBox_->value()}; }
    GridSpec getGridSpec() const;
    /// `spec.mask` must be empty or come from an existing grid.
    void loadGridSpecIntoFields(const GridSpec& spec);
    /// Loads the image at `path` on a worker thread, and selects it as the mask.
    void startLoadingMaskImage(const QString& path);

signals:
    void valuesChanged();
    /// Emitted after the size is fitted to the mask. `isWide` is true for a wide mask, such as
    /// text.
    void gridSizeFittedToMask(bool isWide);

private:
    MaskSource getMaskSource() const;
    void promptForMaskImage();
    void onTilingChanged();
    void fitGridSizeToMaskAspectRatio();
    void updateFieldVisibility();

    QFormLayout* form_;
    QComboBox* tilingComboBox_;
    QSpinBox* columnsSpinBox_;
    QSpinBox* rowsSpinBox_;
    QLabel* timesLabel_;
    QLabel* sizeLabel_;
    QComboBox* outlineComboBox_;
    QLineEdit* maskTextEdit_;
    QPushButton* imageButton_;
    QSpinBox* floorsSpinBox_;
    std::optional<MaskSource> imageMask_;
    MaskSource documentMask_;
    std::optional<QSize> sizeBeforeFitting_;
    bool wasSizedByRings_ = false;
    TaskRunner imageTaskRunner_;
};

} // namespace mazewright
