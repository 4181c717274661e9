#include "ui/generate/grid_form.h"

#include "mazecore/render/mask_sources.h"

#include <QFileDialog>
#include <QImageReader>

namespace mazewright {

namespace {

/// Enough rows for bold letters to be several cells thick.
constexpr int minFittedSideLength = 16;

} // namespace

GridForm::GridForm(QFormLayout* form, QWidget* parent)
    : QObject(parent), form_(form), tilingComboBox_(createComboBox("tiling", getTilingKinds())),
      columnsSpinBox_(createSpinBox("columns", 0, maxSquareCellCount, 20)),
      rowsSpinBox_(createSpinBox("rows", 0, maxSquareCellCount, 20)), timesLabel_(new QLabel("×")),
      sizeLabel_(new QLabel), outlineComboBox_(createComboBox("outline", getMaskShapePresets())),
      maskTextEdit_(new QLineEdit(tr("MAZE"))), imageButton_(new QPushButton(tr("Choose…"))),
      floorsSpinBox_(createSpinBox("floors", 1, maxFloorCount, 1)) {
    outlineComboBox_->insertItem(0, tr("Whole grid"), "none");
    outlineComboBox_->addItem(tr("From text"), "text");
    outlineComboBox_->addItem(tr("From a picture"), "picture");
    outlineComboBox_->addItem(tr("As the maze is now"), "current");
    outlineComboBox_->setCurrentIndex(0);
    maskTextEdit_->setObjectName("maskText");
    imageButton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    columnsSpinBox_->setAccessibleName(tr("Columns"));
    rowsSpinBox_->setAccessibleName(tr("Rows"));
    auto* sizeRow = new QHBoxLayout;
    sizeRow->setSpacing(5);
    sizeRow->addWidget(columnsSpinBox_, 1);
    sizeRow->addWidget(timesLabel_);
    sizeRow->addWidget(rowsSpinBox_, 1);

    form->addRow(createHeadingLabel(tr("Shape")));
    form->addRow(tr("Tiling"), tilingComboBox_);
    form->addRow(sizeLabel_, sizeRow);
    form->addRow(tr("Outline"), outlineComboBox_);
    form->addRow(tr("Text"), maskTextEdit_);
    form->addRow(tr("Picture"), imageButton_);
    form->addRow(tr("Floors"), floorsSpinBox_);

    connect(tilingComboBox_, &QComboBox::activated, this, &GridForm::onTilingChanged);
    connect(outlineComboBox_, &QComboBox::activated, this, [this] {
        getComboBoxCurrentDataString(outlineComboBox_) == "picture" && !imageMask_
            ? promptForMaskImage()
            : fitGridSizeToMaskAspectRatio();
        if (getComboBoxCurrentDataString(outlineComboBox_) == "text") {
            maskTextEdit_->setFocus();
            maskTextEdit_->selectAll();
        }
    });
    connect(maskTextEdit_, &QLineEdit::textEdited, this, &GridForm::fitGridSizeToMaskAspectRatio);
    connect(imageButton_, &QPushButton::clicked, this, &GridForm::promptForMaskImage);
    connect(&imageTaskRunner_, &TaskRunner::taskFailed, parent,
            [parent](const QString& message) { showErrorDialog(parent, message); });
    for (const QComboBox* box : {tilingComboBox_, outlineComboBox_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &GridForm::updateFieldVisibility);
    }
    for (const QSpinBox* box : {columnsSpinBox_, rowsSpinBox_, floorsSpinBox_}) {
        connect(box, &QSpinBox::valueChanged, this, &GridForm::valuesChanged);
    }
}

const TilingKind& GridForm::tilingKind() const {
    return getTilingKinds()[tilingComboBox_->currentIndex()];
}

MaskSource GridForm::getMaskSource() const {
    const std::string outline = getComboBoxCurrentDataString(outlineComboBox_);
    if (outline == "text") {
        return createMaskSourceFromText(maskTextEdit_->text());
    }
    if (outline == "picture") {
        return imageMask_.value_or(
            MaskSource{MaskSource::Type::Image, {}, []() -> MaskShape {
                           throw Error(translateNoop("core", "Choose an image for the outline."));
                       }});
    }
    return outline == "current" ? documentMask_
           : outline == "none"  ? MaskSource()
                                : MaskSource::fromShapePresetName(outline);
}

GridSpec GridForm::getGridSpec() const {
    return {tilingKind().name, columnsSpinBox_->value(), rowsSpinBox_->value(),
            floorsSpinBox_->value(), getMaskSource()};
}

void GridForm::loadGridSpecIntoFields(const GridSpec& spec) {
    documentMask_ = spec.mask;
    sizeBeforeFitting_.reset();
    selectComboBoxItemByData(tilingComboBox_, spec.tiling);
    wasSizedByRings_ = !tilingKind().hasColumnCount;
    columnsSpinBox_->setValue(int(wasSizedByRings_ ? 2 * spec.rowCount : spec.columnCount));
    rowsSpinBox_->setValue(int(spec.rowCount));
    floorsSpinBox_->setValue(spec.floorCount);
    selectComboBoxItemByData(outlineComboBox_, documentMask_.grid ? "current" : "none");
    updateFieldVisibility();
}

void GridForm::promptForMaskImage() {
    const QString patterns = "*." + QImageReader::supportedImageFormats().join(" *.");
    const QString path = QFileDialog::getOpenFileName(
        outlineComboBox_, tr("Outline from a Picture"), {}, tr("Pictures (%1)").arg(patterns));
    if (!path.isEmpty()) {
        startLoadingMaskImage(path);
    }
}

void GridForm::startLoadingMaskImage(const QString& path) {
    imageTaskRunner_.cancelAllAndEnqueue(
        [path](const TaskContext&) {
            MaskSource mask = createMaskSourceFromImageFile(path);
            mask.loadAndCacheMaskShape();
            return mask;
        },
        [this, path](MaskSource mask) {
            imageMask_ = std::move(mask);
            imageButton_->setText(QFileInfo(path).fileName().replace('&', "&&"));
            selectComboBoxItemByData(outlineComboBox_, "picture");
            fitGridSizeToMaskAspectRatio();
        });
}

/// Converts between row count and ring count, preserving the approximate size and aspect ratio.
void GridForm::onTilingChanged() {
    if (std::exchange(wasSizedByRings_, !tilingKind().hasColumnCount) !=
        !tilingKind().hasColumnCount) {
        rowsSpinBox_->setValue(!tilingKind().hasColumnCount ? (rowsSpinBox_->value() + 1) / 2
                                                            : 2 * rowsSpinBox_->value());
    }
    fitGridSizeToMaskAspectRatio();
}

void GridForm::fitGridSizeToMaskAspectRatio() {
    const std::string outline = getComboBoxCurrentDataString(outlineComboBox_);
    const bool isText = outline == "text" && !maskTextEdit_->text().trimmed().isEmpty();
    try {
        if (isText || (outline == "picture" && imageMask_)) {
            const MaskShape maskShape = getMaskSource().loadMaskShape();
            sizeBeforeFitting_ = sizeBeforeFitting_.value_or(gridSize());
            const int shortSide = !tilingKind().hasColumnCount
                                      ? minFittedSideLength
                                      : std::min(columnsSpinBox_->value(), rowsSpinBox_->value());
            const auto [columnCount, rowCount] = computeGridSizeForMaskAspect(
                tilingKind(), maskShape, std::max(shortSide, minFittedSideLength));
            columnsSpinBox_->setValue(!tilingKind().hasColumnCount ? columnsSpinBox_->value()
                                                                   : columnCount);
            rowsSpinBox_->setValue(rowCount);
        } else if (sizeBeforeFitting_ && outline != "text") {
            columnsSpinBox_->setValue(sizeBeforeFitting_->width());
            rowsSpinBox_->setValue(sizeBeforeFitting_->height());
            sizeBeforeFitting_.reset();
        }
    } catch (const Error&) {
        // `GeneratePanel::updateValidationMessage` reports this error.
    }
    emit gridSizeFittedToMask(sizeBeforeFitting_ &&
                              (!tilingKind().hasColumnCount
                                   ? isText
                                   : columnsSpinBox_->value() > 1.5 * rowsSpinBox_->value()));
    emit valuesChanged();
}

void GridForm::updateFieldVisibility() {
    sizeLabel_->setText(!tilingKind().hasColumnCount ? tr("Rings") : tr("Size"));
    columnsSpinBox_->setVisible(tilingKind().hasColumnCount);
    timesLabel_->setVisible(tilingKind().hasColumnCount);
    form_->setRowVisible(maskTextEdit_, getComboBoxCurrentDataString(outlineComboBox_) == "text");
    form_->setRowVisible(imageButton_, getComboBoxCurrentDataString(outlineComboBox_) == "picture");
    setComboBoxItemDisabledReason(
        outlineComboBox_, outlineComboBox_->count() - 1,
        documentMask_.grid ? QString()
                           : tr("The maze fills its whole grid. Paint Shape (M) changes that."));
    emit valuesChanged();
}

} // namespace mazewright
