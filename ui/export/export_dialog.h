#pragma once

#include "mazecore/export/formats.h"
#include "ui/editor/editor.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace mazewright {

class ExportForm;
class PreviewWidget;

/// Dialog for selecting an export format and its options, with a live preview.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// If `isForPrinting` is true, the format is fixed to PDF.
    ExportDialog(Editor& editor, bool isForPrinting, QWidget* parent);

    const ExportFormat& format() const;
    /// Returns a function that creates the `ExportContext`. The function may be slow and captures
    /// its inputs by value, so it can run on a worker thread.
    std::function<ExportContext(const Progress&)> createExportContextFactory() const;

signals:
    /// Export or Print was pressed. The dialog stays open until it is closed.
    void exportConfirmed();

private:
    void onFormatChanged();
    void updatePreview();

    Editor& editor_;
    QComboBox* formatComboBox_;
    ExportForm* form_;
    QLabel* descriptionLabel_;
    QLabel* summaryLabel_;
    PreviewWidget* preview_;
    QPushButton* confirmButton_ = nullptr;
};

} // namespace mazewright
