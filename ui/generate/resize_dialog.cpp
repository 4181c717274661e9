#include "ui/generate/resize_dialog.h"

#include <QDialogButtonBox>

namespace mazewright {

namespace {

QSpinBox* createResizeMarginSpinBox(const char* name) {
    return createSpinBox(name, -int(maxSquareCellCount), int(maxSquareCellCount), 0);
}

} // namespace

ResizeDialog::ResizeDialog(const Grid& grid, QWidget* parent)
    : QDialog(parent), leftSpinBox_(createResizeMarginSpinBox("left")),
      topSpinBox_(createResizeMarginSpinBox("top")),
      rightSpinBox_(createResizeMarginSpinBox("right")),
      bottomSpinBox_(createResizeMarginSpinBox("bottom")),
      carveCheckBox_(new QCheckBox(tr("Carve new cells, and keep the maze connected"))) {
    setWindowTitle(tr("Resize"));
    const TilingPtr& tiling = grid.sharedTiling();
    const bool isSizedByRings = !tiling->kind().hasColumnCount;
    QLabel* helpLabel = createWrappedHintLabel();
    helpLabel->setText(
        grid.mask().empty()
            ? tr("A positive number adds cells on that side, and a negative one cuts them off.")
            : tr("A positive number makes room on that side for Paint Shape, and a negative one "
                 "cuts cells off."));
    auto* resultLabel = new QLabel;
    resultLabel->setWordWrap(true);
    leftSpinBox_->setSingleStep(isTilingInvariantUnderOffset(tiling->kind(), 1, 0) ? 1 : 2);
    topSpinBox_->setSingleStep(isTilingInvariantUnderOffset(tiling->kind(), 0, 1) ? 1 : 2);
    carveCheckBox_->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(helpLabel);
    form->addRow(tr("Left"), leftSpinBox_);
    form->addRow(tr("Right"), rightSpinBox_);
    form->addRow(tr("Top"), topSpinBox_);
    form->addRow(isSizedByRings ? tr("Rings") : tr("Bottom"), bottomSpinBox_);
    form->addRow(carveCheckBox_);
    form->addRow(resultLabel);
    form->addRow(buttons);
    for (QSpinBox* box : {leftSpinBox_, rightSpinBox_, topSpinBox_}) {
        form->setRowVisible(box, !isSizedByRings);
    }
    setMinimumWidth(fontMetrics().height() * 20);

    const auto validateMargins = [=, this] {
        bool isValid = true;
        try {
            const TilingPtr newTiling = resizeTiling(*tiling, margins());
            resultLabel->setText(isSizedByRings ? tr("Rings: %1").arg(newTiling->rowCount())
                                                : tr("New size: %1 × %2")
                                                      .arg(newTiling->columnCount())
                                                      .arg(newTiling->rowCount()));
        } catch (const Error& error) {
            resultLabel->setText(translateMessage(error));
            isValid = false;
        }
        buttons->button(QDialogButtonBox::Ok)->setEnabled(isValid);
    };
    for (const QSpinBox* box : {leftSpinBox_, topSpinBox_, rightSpinBox_, bottomSpinBox_}) {
        connect(box, &QSpinBox::valueChanged, this, validateMargins);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    validateMargins();
}

} // namespace mazewright
