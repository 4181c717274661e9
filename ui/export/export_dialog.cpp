#include "ui/export/export_dialog.h"

#include "mazecore/base/name_lookup.h"
#include "mazecore/export/exporter.h"
#include "mazecore/solve/solvers.h"
#include "ui/export/export_form.h"
#include "ui/export/preview_widget.h"
#include "ui/widgets/forms.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

namespace mazewright {

ExportDialog::ExportDialog(Editor& editor, bool isForPrinting, QWidget* parent)
    : QDialog(parent), editor_(editor),
      formatComboBox_(createComboBox("format", getExportFormats())),
      form_(new ExportForm(editor.viewModel().stylePreset(),
                           editor.viewModel().renderStyle().showArrows)),
      descriptionLabel_(createWrappedHintLabel()), summaryLabel_(createWrappedHintLabel("summary")),
      preview_(new PreviewWidget) {
    setWindowTitle(isForPrinting ? tr("Print") : tr("Export"));
    formatComboBox_->removeItem(formatComboBox_->findData(getNativeJsonExportFormat().name));
    for (const char* firstInGroup : {"pdf", "dxf", "stl", "text"}) {
        formatComboBox_->insertSeparator(formatComboBox_->findData(firstInGroup));
    }
    formatComboBox_->setMaxVisibleItems(formatComboBox_->count());
    formatComboBox_->setAccessibleName(tr("Format"));
    selectComboBoxItemByData(
        formatComboBox_,
        isForPrinting ? "pdf" : QSettings().value("export/formatName").toString().toStdString());
    summaryLabel_->setForegroundRole(QPalette::WindowText);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    confirmButton_ = buttons->addButton(isForPrinting ? tr("Print…") : tr("Export…"),
                                        QDialogButtonBox::AcceptRole);
    confirmButton_->setObjectName("confirmExport");
    auto* sidebar = new QWidget;
    auto* sidebarLayout = new QVBoxLayout(sidebar);
    sidebarLayout->setContentsMargins({});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{formatComboBox_, descriptionLabel_, form_}) {
        sidebarLayout->addWidget(widget);
    }
    sidebarLayout->addStretch();
    sidebarLayout->addWidget(summaryLabel_);
    sidebarLayout->addWidget(buttons);
    sidebar->setFixedWidth(fontMetrics().height() * 20);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(14);
    layout->addWidget(preview_, 1);
    layout->addWidget(sidebar);
    formatComboBox_->setVisible(!isForPrinting);
    confirmButton_->setDefault(true);
    formatComboBox_->setFocus();
    resize(980, 620);

    connect(formatComboBox_, &QComboBox::currentIndexChanged, this, &ExportDialog::onFormatChanged);
    connect(form_, &ExportForm::optionsChanged, this, &ExportDialog::updatePreview);
    connect(&editor.analysis(), &Analysis::resultsChanged, this, &ExportDialog::updatePreview);
    connect(preview_, &PreviewWidget::previewReady, summaryLabel_, &QLabel::setText);
    connect(preview_, &PreviewWidget::previewFailed, this, [this] {
        summaryLabel_->clear();
        confirmButton_->setEnabled(false);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, isForPrinting] {
        form_->saveOptionValuesToSettings();
        if (!isForPrinting) {
            QSettings().setValue("export/formatName", format().name);
        }
        emit exportConfirmed();
    });
    onFormatChanged();
}

void ExportDialog::onFormatChanged() {
    form_->rebuildRowsForFormat(format(), formatComboBox_);
    updatePreview();
}

const ExportFormat& ExportDialog::format() const {
    return findEntryByNameOrThrow(getExportFormats(),
                                  getComboBoxCurrentDataString(formatComboBox_));
}

std::function<ExportContext(const Progress&)> ExportDialog::createExportContextFactory() const {
    const Analysis& analysis = editor_.analysis();
    const AlgorithmReplay* replay = editor_.replay();
    const bool isAnimated = format().needsTrace;
    return [content = editor_.document().content(), options = form_->optionValues(),
            cachedRoute = analysis.isRouteUpToDate() ? analysis.route() : nullptr, isAnimated,
            replayedResult = isAnimated && replay != nullptr
                                 ? std::optional(replay->result())
                                 : std::nullopt](const Progress& progress) -> ExportContext {
        const Maze& maze = content.maze;
        if (isAnimated) {
            const AlgorithmResult result =
                replayedResult
                    ? *replayedResult
                    : runSolverAndRecordTrace(maze, getSolvers().front(), progress.subrange(0, 0));
            return {result.maze, result.route, options, progress, result.trace};
        }
        return {content,
                !options.get("solution").toBool() ? nullptr
                : cachedRoute
                    ? cachedRoute
                    : makeRouteGeometry(maze, shortestRoute(maze, progress.subrange(0, 0))),
                options, progress};
    };
}

void ExportDialog::updatePreview() {
    const Analysis& analysis = editor_.analysis();
    const bool isUnsolvable = analysis.isRouteUpToDate() && !analysis.route();
    form_->setSolutionOptionAvailable(!isUnsolvable);
    QStringList notes{translateMessage(format().description)};
    if (format().needsTrace) {
        const char* title = editor_.replay() != nullptr ? editor_.replay()->result().title
                                                        : getSolvers().front().title;
        notes.prepend(tr("Shows the steps of: %1. To film another algorithm, run it first.")
                          .arg(translateMessage(title)));
    }
    if (isUnsolvable) {
        notes += tr("This maze has no route to an exit.");
    }
    descriptionLabel_->setText(notes.join(' ').trimmed());
    descriptionLabel_->setVisible(!descriptionLabel_->text().isEmpty());
    confirmButton_->setEnabled(true);
    preview_->setPagePreviewFunction(
        [selectedFormat = &format(),
         createContext = createExportContextFactory()](int page, const Progress& progress) {
            return createExportPreview(*selectedFormat, createContext(progress), page);
        });
}

} // namespace mazewright
