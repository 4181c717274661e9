#include "ui/book/book_actions.h"

#include "mazecore/export/pdf/pdf_format.h"
#include "ui/book/book_dialog.h"
#include "ui/export/export_commands.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>

namespace mazewright {

void openPuzzleBookDialog(ExportCommands& exports, QWidget* parent) {
    auto* dialog = new BookDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &BookDialog::printRequested, &exports,
                     [&exports, dialog](const PagedDocument& pages) {
                         if (exports.promptAndPrintPages(dialog, pages)) {
                             acceptAndActivateParent(*dialog);
                         }
                     });
    QObject::connect(
        dialog, &BookDialog::exportRequested, &exports,
        [&exports, dialog](const PagedDocument& pages) {
            const QString path = promptForSavePath(
                dialog, BookDialog::tr("Export"),
                QDir(getLastFileDialogDirectory()).filePath(BookDialog::tr("puzzles")), "PDF",
                {".pdf"});
            if (path.isEmpty()) {
                return;
            }
            exports.enqueueFileWrite(path, [path, pages](FileTransaction& transaction,
                                                         const Progress& progress,
                                                         std::vector<Error>& warnings) {
                transaction.stage(path,
                                  [&](BufferedWriter& out) { writePdf(out, pages, progress); });
                warnings = pages.warnings;
            });
            acceptAndActivateParent(*dialog);
        });
    dialog->open();
}

} // namespace mazewright
