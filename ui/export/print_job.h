#pragma once

#include "mazecore/export/file_transaction.h"
#include "mazecore/export/pdf/pages.h"

#include <QPageLayout>

namespace mazewright {

/// Pages to print. They are rendered to a complete PDF before submission, because QPrinter submits
/// partial output when cancelled and does not report disk or CUPS errors.
struct PrintJob {

    void stagePdfOutputFile(FileTransaction& transaction, const Progress& progress) const;
    /// Sends the pages to `lp`. Throws `Error` with its stderr output if it fails.
    void submitToPrinter(const Progress& progress) const;

    PagedDocument pages;
    std::vector<int> pageIndices;
    QPageLayout layout;
    bool isGrayscale = false;
    FilePath outputFile{}; ///< Empty for a printer.
    QStringList lpArguments{};
};

} // namespace mazewright
