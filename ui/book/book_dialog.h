#pragma once

#include "mazecore/book/book.h"
#include "ui/jobs/task_runner.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace mazewright {

class PreviewWidget;
class SectionsForm;

/// Edits puzzle book settings with a page preview, and persists them in QSettings.
class BookDialog : public QDialog {
    Q_OBJECT

public:
    explicit BookDialog(QWidget* parent);

    TaskRunner& taskRunner() { return taskRunner_; }

signals:
    void exportRequested(const mazewright::PagedDocument& pages);
    void printRequested(const mazewright::PagedDocument& pages);

private:
    QWidget* createBookSettingsForm();
    QLayout* createButtonRow();
    BookSettings getSettingsFromFields() const;
    void loadSettingsIntoFields(const BookSettings& settings);
    void promptToLoadSettingsFile();
    void promptToSaveSettingsFile();
    void restoreLastUsedSettings();
    void saveSettingsAndRegeneratePages();
    void startRegeneratingPreviewPages();

    QLineEdit* titleEdit_;
    QComboBox* paperComboBox_;
    QComboBox* perPageComboBox_;
    QComboBox* styleComboBox_;
    QDoubleSpinBox* marginSpinBox_;
    QLineEdit* seedEdit_;
    QCheckBox* answersCheckBox_;
    QCheckBox* sortByDifficultyCheckBox_;
    SectionsForm* sectionsForm_;
    PreviewWidget* preview_;
    QList<QPushButton*> outputButtons_;
    QJsonObject unknownKeys_;
    PagedDocument pages_;
    TaskRunner taskRunner_;
};

} // namespace mazewright
