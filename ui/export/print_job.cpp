#include "ui/export/print_job.h"

#include <QPrinter>
#include <QProcess>
#include <QTemporaryFile>

namespace mazewright {
namespace {

/// Uses QPrinter because QPdfWriter has no grayscale mode.
QByteArray renderPrintJobToPdf(const PrintJob& job, const Progress& progress) {
    if (job.pageIndices.empty()) {
        throw Error(translateNoop("core", "No page is selected."));
    }
    QTemporaryFile file;
    if (!file.open()) {
        throw Error("%1.", file.errorString());
    }
    QPrinter printer(QPrinter::HighResolution);
    printer.setOutputFormat(QPrinter::PdfFormat);
    printer.setOutputFileName(file.fileName());
    printer.setFullPage(true);
    printer.setPageLayout(job.layout);
    printer.setDocName(job.pages.title);
    printer.setColorMode(job.isGrayscale ? QPrinter::GrayScale : QPrinter::Color);
    paintPagesOnDevice(printer, job.pages, job.pageIndices, progress);
    QByteArray pdf = file.readAll();
    if (!pdf.right(16).contains("%%EOF")) {
        throw Error(
            translateNoop("core", "The temporary file “%1” is incomplete. Its disk may be full."),
            file.fileName());
    }
    progress.report(1);
    return pdf;
}

} // namespace

void PrintJob::stagePdfOutputFile(FileTransaction& transaction, const Progress& progress) const {
    transaction.stage(outputFile, [&](BufferedWriter& out) {
        out << renderPrintJobToPdf(*this, progress).toStdString();
    });
}

void PrintJob::submitToPrinter(const Progress& progress) const {
    const QByteArray pdf = renderPrintJobToPdf(*this, progress);
    QProcess process;
    process.start("lp", lpArguments);
    if (!process.waitForStarted()) {
        throw Error(
            translateNoop("core", "Printing needs the program lp, from the package cups-client."));
    }
    process.write(pdf);
    process.closeWriteChannel();
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        progress.report(1);
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw Error(translateNoop("core", "The printer did not accept the pages: %1"),
                    QString::fromUtf8(process.readAllStandardError()).trimmed());
    }
}

} // namespace mazewright
