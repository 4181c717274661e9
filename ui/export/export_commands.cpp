#include "ui/export/export_commands.h"

#include "mazecore/export/exporter.h"
#include "mazecore/export/image/image_export.h"
#include "mazecore/export/pdf/pdf_format.h"
#include "mazecore/geometry/floor_layout.h"
#include "mazecore/render/rasterizer.h"
#include "ui/export/export_dialog.h"
#include "ui/export/print_dialog.h"
#include "ui/export/print_job.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/forms.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

#include <expected>

namespace mazewright {

ExportCommands::ExportCommands(Editor& editor, QWidget* window) : editor_(editor), window_(window) {
    connect(&taskRunner_, &TaskRunner::taskFailed, window,
            [window](const QString& message) { showErrorDialog(window, message); });
}

void ExportCommands::enqueueFileWrite(const FilePath& path, const FileStagingFunction& stageFiles,
                                      const OverwritePolicy& policy) {
    using Result = std::expected<std::vector<Error>, FilePath>;
    taskRunner_.enqueue(
        [stageFiles, policy](const TaskContext& task) -> Result {
            std::vector<Error> warnings;
            FileTransaction transaction(policy);
            try {
                stageFiles(transaction, task.progress, warnings);
            } catch (const OverwriteError& error) {
                return std::unexpected(error.path());
            }
            task.progress.report(1);
            transaction.commit();
            return warnings;
        },
        [this, path, stageFiles](const Result& result) {
            if (result) {
                const QString message = tr("Exported %1").arg(path.displayName());
                emit statusMessage(message);
                if (!result->empty()) {
                    emit warningOccurred(message + ". " + formatTruncatedWarningList(*result));
                }
            } else if (askForConfirmation(
                           window_, tr("Export"),
                           tr("This export also writes %1, which another program has written "
                              "or edited. Replace it?")
                               .arg(result.error().displayName()))) {
                enqueueFileWrite(path, stageFiles, {.replacesForeignSidecars = true});
            }
        });
}

void ExportCommands::showExportDialog() {
    auto* dialog = new ExportDialog(editor_, false, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::exportConfirmed, this, [this, dialog] {
        const ExportFormat& format = dialog->format();
        const QString path = promptForSavePath(
            dialog, tr("Export"), suggestSavePathWithoutExtension(editor_.document().sourcePath()),
            translateMessage(format.title), format.extensions);
        if (path.isEmpty()) {
            return;
        }
        enqueueFileWrite(path, [destination = ExportPathAndFormat{path, &format},
                                createContext = dialog->createExportContextFactory()](
                                   FileTransaction& transaction, const Progress& progress,
                                   std::vector<Error>& warnings) {
            ExportContext context = createContext(progress);
            context.warn = [&](const Error& warning) { warnings.push_back(warning); };
            stageExportFilesInTransaction(transaction, {&destination, 1}, context);
        });
        acceptAndActivateParent(*dialog);
    });
    dialog->open();
}

void ExportCommands::showPrintPreviewDialog() {
    auto* dialog = new ExportDialog(editor_, true, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::exportConfirmed, this, [this, dialog] {
        taskRunner_.enqueue(
            [createContext = dialog->createExportContextFactory(),
             &format = dialog->format()](const TaskContext& task) {
                const ExportContext context = createContext(task.progress);
                return layOutMazePagesFromPdfOptions(
                    context.scene(), resolveOptionsWithDefaults(format.options, context.options));
            },
            [this](const PagedDocument& pages) { promptAndPrintPages(window_, pages); });
        dialog->accept();
    });
    dialog->open();
}

bool ExportCommands::promptAndPrintPages(QWidget* parent, const PagedDocument& pages) {
    PrintDialog dialog(pages, parent);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    if (const PrintJob printJob = dialog.createPrintJob(); !printJob.outputFile.empty()) {
        enqueueFileWrite(printJob.outputFile,
                         [printJob](FileTransaction& transaction, const Progress& progress,
                                    std::vector<Error>&) {
                             printJob.stagePdfOutputFile(transaction, progress);
                         });
    } else {
        taskRunner_.enqueue(
            [printJob](const TaskContext& task) {
                printJob.submitToPrinter(task.progress);
                return true;
            },
            [this](bool) { emit statusMessage(tr("Sent to the printer")); });
    }
    return true;
}

void ExportCommands::copyImageToClipboard() {
    ImageExportOptions options;
    options.style = editor_.viewModel().stylePreset().toRenderStyle();
    options.style.showArrows = editor_.viewModel().renderStyle().showArrows;
    // Scale the longer side to about 1200 pixels, enough for a slide or a page.
    const Rect bounds = FloorLayout(editor_.viewModel().grid()).bounds();
    if (const int pixelsPerCell = int(1200 / std::max(bounds.width(), bounds.height()));
        pixelsPerCell > 20) {
        options.cellSize = options.style.isBlockStyle ? pixelsPerCell / 2 : pixelsPerCell;
    }
    taskRunner_.enqueue(
        [scene = editor_.viewModel().scene(), options](const TaskContext&) {
            const Rasterizer raster(scene, options, true);
            if (int64_t{raster.width()} * raster.height() > 70'000'000) {
                throw Error(translateNoop("core",
                                          "The image of %1 × %2 pixels exceeds the clipboard "
                                          "limit of 70 megapixels. Export it instead."),
                            raster.width(), raster.height());
            }
            return raster.renderBand(0, raster.height());
        },
        [this](const QImage& image) {
            QGuiApplication::clipboard()->setImage(image);
            emit statusMessage(
                tr("Copied a picture of %L1 × %L2 pixels").arg(image.width()).arg(image.height()));
        });
}

void ExportCommands::promptToSaveImage(QWidget* parent, const QString& basePath,
                                       std::function<QImage()> renderImage) {
    const QString path = promptForSavePath(parent, tr("Save the Picture"), basePath, tr("Pictures"),
                                           {".png", ".jpg", ".jpeg"});
    if (!path.isEmpty()) {
        enqueueFileWrite(path,
                         [path, renderImage = std::move(renderImage)](
                             FileTransaction& transaction, const Progress&, std::vector<Error>&) {
                             stageImageInTransaction(transaction, path, renderImage());
                         });
    }
}

} // namespace mazewright
