#include "ui/book/book_dialog.h"

#include "mazecore/book/book_file.h"
#include "mazecore/export/file_transaction.h"
#include "mazecore/export/pdf/pdf_format.h"
#include "ui/book/sections_form.h"
#include "ui/export/preview_widget.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/forms.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSettings>
#include <QSpinBox>
#include <QTimer>

namespace mazewright {

BookDialog::BookDialog(QWidget* parent)
    : QDialog(parent), titleEdit_(new QLineEdit),
      paperComboBox_(createComboBox("bookPaper", getPaperSizes())),
      perPageComboBox_(createComboBox("perPage")),
      styleComboBox_(createComboBox("bookStyle", getStylePresets())),
      marginSpinBox_(new QDoubleSpinBox), seedEdit_(new QLineEdit),
      answersCheckBox_(new QCheckBox(tr("Answer keys at the back"))),
      sortByDifficultyCheckBox_(new QCheckBox(tr("Each section from easy to hard"))),
      sectionsForm_(new SectionsForm), preview_(new PreviewWidget) {
    setWindowTitle(tr("Puzzle Book"));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addWidget(preview_, 1);
    for (QWidget* form : std::initializer_list<QWidget*>{createBookSettingsForm(), sectionsForm_}) {
        form->setFixedWidth(std::max(form->minimumSizeHint().width(), fontMetrics().height() * 17));
        columns->addWidget(form);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(createButtonRow());
    resize(1120, 640);

    restoreLastUsedSettings();
    for (QLineEdit* edit : {titleEdit_, seedEdit_}) {
        connect(edit, &QLineEdit::textChanged, this, &BookDialog::saveSettingsAndRegeneratePages);
    }
    for (QComboBox* box : {paperComboBox_, perPageComboBox_, styleComboBox_}) {
        connect(box, &QComboBox::currentIndexChanged, this,
                &BookDialog::saveSettingsAndRegeneratePages);
    }
    for (QCheckBox* box : {answersCheckBox_, sortByDifficultyCheckBox_}) {
        connect(box, &QCheckBox::toggled, this, &BookDialog::saveSettingsAndRegeneratePages);
    }
    connect(marginSpinBox_, &QDoubleSpinBox::valueChanged, this,
            &BookDialog::saveSettingsAndRegeneratePages);
    connect(sectionsForm_, &SectionsForm::sectionsChanged, this,
            &BookDialog::saveSettingsAndRegeneratePages);
    connect(&taskRunner_, &TaskRunner::taskFailed, preview_, &PreviewWidget::showErrorMessage);
    connect(&taskRunner_, &TaskRunner::progressChanged, this, [this](int permille) {
        if (permille > 0 && taskRunner_.isBusy() && pages_.pageCount == 0) {
            preview_->showErrorMessage(tr("Making the puzzles: %1%").arg(permille / 10));
        }
    });
    startRegeneratingPreviewPages();
}

void BookDialog::restoreLastUsedSettings() {
    BookSettings initial;
    initial.seed = QRandomGenerator::global()->bounded(1'000'000);
    try {
        initial = parseBookSettings(QSettings().value("book").toByteArray(), "/").value_or(initial);
        QSettings().setValue("book", serializeBookSettings(initial, "/"));
    } catch (const Error& error) {
        // Deferred until the dialog is shown, so that the message box is stacked above it.
        QTimer::singleShot(0, this, [this, cause = translateMessage(error)] {
            showErrorDialog(
                this, tr("The stored book settings cannot be read, so the defaults are shown. %1")
                          .arg(cause));
        });
    }
    loadSettingsIntoFields(initial);
}

void BookDialog::saveSettingsAndRegeneratePages() {
    QSettings().setValue("book", serializeBookSettings(getSettingsFromFields(), "/"));
    startRegeneratingPreviewPages();
}

QWidget* BookDialog::createBookSettingsForm() {
    for (const char* count : {"1", "2", "4", "6"}) {
        perPageComboBox_->addItem(count, count);
    }
    titleEdit_->setObjectName("bookTitle");
    seedEdit_->setObjectName("bookSeed");
    seedEdit_->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(\d{0,20})"), seedEdit_));
    seedEdit_->setToolTip(tr("Another seed gives other puzzles."));
    marginSpinBox_->setRange(6.35, 35);
    marginSpinBox_->setSuffix(tr(" mm"));
    marginSpinBox_->setToolTip(tr("The spine gets more, by the number of pages."));
    auto* formWidget = new QWidget;
    QFormLayout* form = createFormLayout(formWidget);
    form->addRow(createHeadingLabel(tr("Book")));
    form->addRow(tr("Title"), titleEdit_);
    form->addRow(tr("Paper"), paperComboBox_);
    form->addRow(tr("Per page"), perPageComboBox_);
    form->addRow(tr("Style"), styleComboBox_);
    form->addRow(tr("Margin"), marginSpinBox_);
    form->addRow(tr("Seed"), seedEdit_);
    form->addRow(sortByDifficultyCheckBox_);
    form->addRow(answersCheckBox_);
    QLabel* summary = createWrappedHintLabel("bookSummary");
    form->addRow(summary);
    connect(preview_, &PreviewWidget::previewReady, summary, &QLabel::setText);
    connect(preview_, &PreviewWidget::previewFailed, summary, &QLabel::clear);
    return formWidget;
}

QLayout* BookDialog::createButtonRow() {
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, auto onClicked) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, onClicked);
        return button;
    };
    addButton("openBook", tr("Open Settings…"), &BookDialog::promptToLoadSettingsFile);
    addButton("saveBook", tr("Save Settings…"), &BookDialog::promptToSaveSettingsFile);
    row->addStretch();
    outputButtons_ += addButton("printBook", tr("Print…"), [this] { emit printRequested(pages_); });
    outputButtons_ +=
        addButton("exportBook", tr("Export PDF…"), [this] { emit exportRequested(pages_); });
    addButton("closeBook", tr("Close"), &QDialog::reject);
    return row;
}

BookSettings BookDialog::getSettingsFromFields() const {
    return {titleEdit_->text(),
            seedEdit_->text().toULongLong(),
            getComboBoxCurrentDataString(paperComboBox_),
            marginSpinBox_->value(),
            perPageComboBox_->currentText().toInt(),
            getComboBoxCurrentDataString(styleComboBox_),
            answersCheckBox_->isChecked(),
            sortByDifficultyCheckBox_->isChecked(),
            sectionsForm_->sections(),
            unknownKeys_};
}

void BookDialog::loadSettingsIntoFields(const BookSettings& settings) {
    unknownKeys_ = settings.unknownKeys;
    titleEdit_->setText(settings.title);
    seedEdit_->setText(QString::number(settings.seed));
    selectComboBoxItemByData(paperComboBox_, settings.paperName);
    selectComboBoxItemByData(perPageComboBox_, std::to_string(settings.puzzlesPerPage));
    selectComboBoxItemByData(styleComboBox_, settings.styleName);
    marginSpinBox_->setValue(settings.marginMm);
    answersCheckBox_->setChecked(settings.includesAnswers);
    sortByDifficultyCheckBox_->setChecked(settings.sortsByDifficulty);
    sectionsForm_->setSections(settings.sections);
}

void BookDialog::promptToLoadSettingsFile() {
    const QString path = QFileDialog::getOpenFileName(
        this, tr("Open Settings"), getLastFileDialogDirectory(), tr("Book settings") + " (*.json)");
    if (path.isEmpty()) {
        return;
    }
    try {
        if (const auto saved = readBookSettings(path)) {
            loadSettingsIntoFields(*saved);
        } else {
            showErrorDialog(this, tr("The file does not contain book settings."));
        }
    } catch (const Error& error) {
        showErrorDialog(this, translateMessage(error));
    }
}

void BookDialog::promptToSaveSettingsFile() {
    const QString path = promptForSavePath(
        this, tr("Save Settings"), QDir(getLastFileDialogDirectory()).filePath(tr("puzzles")),
        tr("Book settings"), {".book.json"});
    try {
        if (!path.isEmpty()) {
            FileTransaction transaction;
            stageBookSettingsInTransaction(transaction, path, getSettingsFromFields());
            transaction.commit();
        }
    } catch (const Error& error) {
        showErrorDialog(this, translateMessage(error));
    }
}

void BookDialog::startRegeneratingPreviewPages() {
    const auto setPages = [this](PagedDocument pages) {
        pages_ = std::move(pages);
        for (QPushButton* button : outputButtons_) {
            button->setEnabled(pages_.pageCount > 0);
        }
    };
    setPages({});

    taskRunner_.cancelAllAndEnqueue(
        [settings = getSettingsFromFields()](const TaskContext& task) {
            return createPagedDocumentForBook(
                settings,
                generateOrLoadBookPuzzles(settings, readMazeRejectingWarnings, task.progress));
        },
        [this, setPages](const PagedDocument& pages) {
            setPages(pages);
            preview_->setPagePreviewFunction(
                [pages](int page, const Progress&) { return createPagePreview(pages, page); });
        });
}

} // namespace mazewright
