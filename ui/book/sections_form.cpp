#include "ui/book/sections_form.h"

#include "mazecore/base/name_lookup.h"
#include "mazecore/generate/generators.h"
#include "mazecore/grid/mask_shape.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/forms.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace mazewright {

namespace {

std::string getMaskOutlinePresetName(const GridSpec& grid) {
    return grid.mask.type == MaskSource::Type::Outline ? grid.mask.value : "";
}

/// True for an unknown tiling too, which the preview reports.
bool tilingUsesColumnCount(const GridSpec& grid) {
    return std::ranges::none_of(getTilingKinds(), [&](const TilingKind& kind) {
        return grid.tiling == kind.name && !kind.hasColumnCount;
    });
}

} // namespace

SectionsForm::SectionsForm()
    : sectionList_(new QListWidget), titleEdit_(new QLineEdit), generatorFields_(new QWidget),
      countSpinBox_(createSpinBox("puzzleCount", 1, maxPuzzleCount, 1)),
      tilingComboBox_(createComboBox("puzzleTiling", getTilingKinds())),
      columnsSpinBox_(createSpinBox("puzzleColumns", 2, 300, 2)),
      rowsSpinBox_(createSpinBox("puzzleRows", 2, 300, 2)),
      outlineComboBox_(createComboBox("puzzleOutline", getMaskShapePresets())),
      algorithmComboBox_(createComboBox("puzzleAlgorithm", getMazeGenerators())),
      difficultyComboBox_(createComboBox("puzzleDifficulty", getDifficultyLevels())),
      weaveSpinBox_(createSpinBox("puzzleWeave", 0, 100, 0, " %")) {
    outlineComboBox_->insertItem(0, tr("None"), QString());
    difficultyComboBox_->insertItem(0, tr("Any"), QString());
    titleEdit_->setObjectName("sectionTitle");
    sectionList_->setAccessibleName(tr("Sections"));
    sectionList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    columnsSpinBox_->setAccessibleName(tr("Columns"));
    rowsSpinBox_->setAccessibleName(tr("Rows"));
    auto* sizeRow = new QHBoxLayout;
    sizeRow->addWidget(columnsSpinBox_, 1);
    sizeRow->addWidget(new QLabel("×"));
    sizeRow->addWidget(rowsSpinBox_, 1);
    QFormLayout* form = createFormLayout(generatorFields_);
    form->addRow(tr("Puzzles"), countSpinBox_);
    form->addRow(tr("Tiling"), tilingComboBox_);
    form->addRow(tr("Size"), sizeRow);
    form->addRow(tr("Outline"), outlineComboBox_);
    form->addRow(tr("Algorithm"), algorithmComboBox_);
    form->addRow(tr("Difficulty"), difficultyComboBox_);
    form->addRow(tr("Weave"), weaveSpinBox_);
    titleEdit_->setPlaceholderText(tr("The section’s heading"));
    titleEdit_->setAccessibleName(titleEdit_->placeholderText());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{createHeadingLabel(tr("Sections")), sectionList_,
                                         createButtonRow(), titleEdit_, generatorFields_}) {
        column->addWidget(widget);
    }

    connect(sectionList_, &QListWidget::currentRowChanged, this,
            &SectionsForm::loadSelectedSectionIntoFields);
    connect(titleEdit_, &QLineEdit::textChanged, this, &SectionsForm::copyFieldsToSelectedSection);
    for (QSpinBox* box : {countSpinBox_, columnsSpinBox_, rowsSpinBox_, weaveSpinBox_}) {
        connect(box, &QSpinBox::valueChanged, this, &SectionsForm::copyFieldsToSelectedSection);
    }
    for (QComboBox* box :
         {tilingComboBox_, outlineComboBox_, algorithmComboBox_, difficultyComboBox_}) {
        connect(box, &QComboBox::currentIndexChanged, this,
                &SectionsForm::copyFieldsToSelectedSection);
    }
}

QWidget* SectionsForm::createButtonRow() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    const auto addButton = [&](const char* name, const QString& text, const QString& toolTip,
                               auto onClicked) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(toolTip);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, onClicked);
    };
    addButton("addSection", tr("Add"), tr("A section of larger mazes"), [this] {
        std::vector<BookSection> newSections = sections_;
        BookSection newSection =
            newSections.back().files.empty() ? newSections.back() : BookSection();
        newSection.title.clear();
        newSection.spec.grid.columnCount += 5;
        newSection.spec.grid.rowCount += 5;
        newSections.push_back(newSection);
        setSections(newSections, int(newSections.size()) - 1);
    });
    addButton("addFiles", tr("Add Files…"), tr("A section of saved mazes"),
              &SectionsForm::promptToAddSectionFromMazeFiles);
    addButton("removeSection", tr("Remove"), {}, [this] {
        std::vector<BookSection> newSections = sections_;
        newSections.erase(newSections.begin() + sectionList_->currentRow());
        setSections(newSections);
    });
    return buttons;
}

void SectionsForm::promptToAddSectionFromMazeFiles() {
    BookSection section;
    section.files.assign_range(
        QFileDialog::getOpenFileNames(this, tr("Add Saved Mazes"), getLastFileDialogDirectory()));
    if (!section.files.empty()) {
        std::vector<BookSection> newSections = sections_;
        newSections.push_back(section);
        setSections(newSections, int(newSections.size()) - 1);
    }
}

void SectionsForm::setSections(std::vector<BookSection> sections, int selectedIndex) {
    sectionList_->clear();
    sections_ = sections.empty() ? std::vector<BookSection>(1) : std::move(sections);
    for (const BookSection& section : sections_) {
        sectionList_->addItem(formatSectionLabel(section));
    }
    sectionList_->setCurrentRow(selectedIndex);
    findChild<QPushButton*>("removeSection")->setEnabled(sections_.size() > 1);
    emit sectionsChanged();
}

QString SectionsForm::formatSectionLabel(const BookSection& section) const {
    const GridSpec& grid = section.spec.grid;
    const std::string outline = getMaskOutlinePresetName(grid);
    const QString size = tilingUsesColumnCount(grid)
                             ? QString("%1×%2").arg(grid.columnCount).arg(grid.rowCount)
                             : QString::number(grid.rowCount);
    const QString content =
        section.files.empty()
            ? tr("%Ln puzzle(s)", nullptr, section.puzzleCount) + ", " +
                  tilingComboBox_->itemText(
                      tilingComboBox_->findData(QString::fromStdString(grid.tiling))) +
                  " " + size +
                  (outline.empty() ? QString()
                                   : ", " + outlineComboBox_->itemText(outlineComboBox_->findData(
                                                QString::fromStdString(outline))))
            : tr("%Ln saved maze(s)", nullptr, int(section.files.size()));
    return section.title.isEmpty() ? content : section.title + ": " + content;
}

void SectionsForm::loadSelectedSectionIntoFields() {
    if (sectionList_->currentRow() < 0) {
        return;
    }
    const QScopedValueRollback loadingGuard(isLoading_, true);
    const BookSection& section = sections_[sectionList_->currentRow()];
    titleEdit_->setText(section.title);
    generatorFields_->setEnabled(section.files.empty());
    countSpinBox_->setValue(section.puzzleCount);
    columnsSpinBox_->setValue(int(section.spec.grid.columnCount));
    columnsSpinBox_->setEnabled(tilingUsesColumnCount(section.spec.grid));
    rowsSpinBox_->setValue(int(section.spec.grid.rowCount));
    weaveSpinBox_->setValue(section.spec.parameters.weave);
    selectComboBoxItemByData(tilingComboBox_, section.spec.grid.tiling);
    selectComboBoxItemByData(outlineComboBox_, getMaskOutlinePresetName(section.spec.grid));
    selectComboBoxItemByData(algorithmComboBox_, section.spec.parameters.algorithm);
    selectComboBoxItemByData(difficultyComboBox_, section.spec.parameters.difficulty);
}

void SectionsForm::copyFieldsToSelectedSection() {
    if (isLoading_ || sectionList_->currentRow() < 0) {
        return;
    }
    BookSection& section = sections_[sectionList_->currentRow()];
    section.title = titleEdit_->text();
    section.puzzleCount = countSpinBox_->value();
    section.spec.grid.tiling = getComboBoxCurrentDataString(tilingComboBox_);
    section.spec.grid.columnCount = columnsSpinBox_->value();
    section.spec.grid.rowCount = rowsSpinBox_->value();
    // Loaded settings may have a text or image mask, which this form cannot show but must keep.
    if (getComboBoxCurrentDataString(outlineComboBox_) !=
        getMaskOutlinePresetName(section.spec.grid)) {
        section.spec.grid.mask =
            MaskSource::fromShapePresetName(getComboBoxCurrentDataString(outlineComboBox_));
    }
    section.spec.parameters.algorithm = getComboBoxCurrentDataString(algorithmComboBox_);
    section.spec.parameters.difficulty = getComboBoxCurrentDataString(difficultyComboBox_);
    section.spec.parameters.weave = weaveSpinBox_->value();
    columnsSpinBox_->setEnabled(tilingUsesColumnCount(section.spec.grid));
    sectionList_->currentItem()->setText(formatSectionLabel(section));
    emit sectionsChanged();
}

} // namespace mazewright
