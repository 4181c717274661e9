#pragma once

#include "ui/export/print_job.h"

#include <QPrintDialog>
#include <QPrinter>

namespace mazewright {

/// QPrintDialog with working page lists ("3,7") for both printers and files.
class PrintDialog : public QPrintDialog {
    Q_OBJECT

public:
    PrintDialog(PagedDocument pages, QWidget* parent);

    /// Valid once the dialog is accepted.
    PrintJob createPrintJob();
    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::vector<int> listSelectedPageIndices(const QString& pageSet);

    PagedDocument pages_;
};

} // namespace mazewright
