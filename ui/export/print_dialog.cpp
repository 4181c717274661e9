#include "ui/export/print_dialog.h"

#include "ui/widgets/forms.h"

#include <QEvent>
#include <QLineEdit>
#include <QPrintEngine>
#include <QRadioButton>

namespace mazewright {
namespace {

/// Property in which Qt's CUPS engine stores the dialog options, as alternating names and values.
constexpr auto cupsOptionsKey = QPrintEngine::PrintEnginePropertyKey(0xfe00);

} // namespace

PrintDialog::PrintDialog(PagedDocument pages, QWidget* parent)
    : QPrintDialog(parent), pages_(std::move(pages)) {
    const bool isLandscape = pages_.pageSize.width() > pages_.pageSize.height();
    printer()->setPageSize(
        QPageSize(isLandscape ? pages_.pageSize.transposed() : pages_.pageSize, QPageSize::Point));
    printer()->setPageOrientation(isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait);
    printer()->setFullPage(true);
    printer()->setDocName(pages_.title);
    setMinMax(1, pages_.pageCount);
    if (auto* pagesRadioButton = findChild<QRadioButton*>("pagesRadioButton")) {
        pagesRadioButton->installEventFilter(this);
        pagesRadioButton->setEnabled(true);
    }
}

/// Re-enables the page list, which Qt disables for file output because it delegates page selection
/// to CUPS.
bool PrintDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::EnabledChange && watched->objectName() == "pagesRadioButton") {
        QMetaObject::invokeMethod(
            watched, [watched] { watched->setProperty("enabled", true); }, Qt::QueuedConnection);
    }
    return QPrintDialog::eventFilter(watched, event);
}

/// Qt 6.4 validates the printer's ranges before it copies the typed list to them.
void PrintDialog::accept() {
    if (const auto* pagesLineEdit = findChild<QLineEdit*>("pagesLineEdit")) {
        const QPageRanges ranges = QPageRanges::fromString(pagesLineEdit->text());
        if (pagesLineEdit->isEnabled() && ranges.lastPage() > pages_.pageCount) {
            showErrorDialog(this, tr("Page %1 is out of range: the last page is %2.")
                                      .arg(ranges.lastPage())
                                      .arg(pages_.pageCount));
            return;
        }
        printer()->setPageRanges(ranges);
    }
    QPrintDialog::accept();
}

std::vector<int> PrintDialog::listSelectedPageIndices(const QString& pageSet) {
    const QPageRanges ranges = printer()->pageRanges();
    // Qt swaps odd and even if the range begins on an even page.
    const int firstPage = ranges.isEmpty() ? 1 : ranges.firstPage();
    std::vector<int> indices;
    for (int page = 1; page <= pages_.pageCount; ++page) {
        const bool isInSet = pageSet != ((page - firstPage) % 2 == 0 ? "even" : "odd");
        if (isInSet && (ranges.isEmpty() || ranges.contains(page))) {
            indices.push_back(page - 1);
        }
    }
    if (printer()->pageOrder() == QPrinter::LastPageFirst) {
        std::ranges::reverse(indices);
    }
    return indices;
}

PrintJob PrintDialog::createPrintJob() {
    const QPrinter& settings = *printer();
    constexpr std::array duplexModes{"one-sided", "two-sided-long-edge", "two-sided-long-edge",
                                     "two-sided-short-edge"};
    QMap<QString, QString> options{{"media", settings.pageLayout().pageSize().key()},
                                   {"collate", settings.collateCopies() ? "true" : "false"},
                                   {"sides", duplexModes[settings.duplex()]}};
    const QStringList cupsOptions = settings.printEngine()->property(cupsOptionsKey).toStringList();
    for (qsizetype index = 0; index + 1 < cupsOptions.size(); index += 2) {
        options[cupsOptions[index]] = cupsOptions[index + 1];
    }
    // The PDF holds only the selected pages, so CUPS must not select again.
    options.remove("page-ranges");
    PrintJob job{pages_,
                 listSelectedPageIndices(options.take("page-set")),
                 settings.pageLayout(),
                 settings.outputFormat() == QPrinter::PdfFormat &&
                     settings.colorMode() == QPrinter::GrayScale,
                 settings.outputFileName(),
                 {"-d", settings.printerName(), "-n", QString::number(settings.copyCount()), "-t",
                  pages_.title.isEmpty() ? "Mazewright" : pages_.title}};
    for (const auto& [name, value] : options.asKeyValueRange()) {
        job.lpArguments += {"-o", name + '=' + value};
    }
    return job;
}

} // namespace mazewright
