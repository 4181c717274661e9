#include "ui/widgets/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace mazewright {

QString getLastFileDialogDirectory() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

void saveLastFileDialogDirectory(const QString& path) {
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
}

bool askForConfirmation(QWidget* parent, const QString& title, const QString& question) {
    QMessageBox box(QMessageBox::Warning, title, question, QMessageBox::Yes | QMessageBox::No,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

QString promptForSavePath(QWidget* parent, const QString& title, const QString& basePath,
                          const QString& filterName, const QStringList& extensions) {
    QFileDialog dialog(parent, title, basePath + extensions.first(),
                       filterName + " (*" + extensions.join(" *") + ")");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The overwrite check must use the final path, after the extension is appended.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().first();
        const bool hasExtension = std::ranges::any_of(extensions, [&](const QString& extension) {
            return path.endsWith(extension, Qt::CaseInsensitive);
        });
        path += hasExtension ? "" : extensions.first();
        if (!QFileInfo::exists(path) ||
            askForConfirmation(
                parent, title,
                QCoreApplication::translate("FileDialogs", "%1 exists already. Replace it?")
                    .arg(QFileInfo(path).fileName()))) {
            saveLastFileDialogDirectory(path);
            return path;
        }
    }
    return {};
}

void acceptAndActivateParent(QDialog& dialog) {
    dialog.accept();
    dialog.parentWidget()->activateWindow();
}

QString suggestSavePathWithoutExtension(const FilePath& source) {
    const QFileInfo sourceInfo(source.toQString());
    return source.empty() ? QDir(getLastFileDialogDirectory())
                                .filePath(QCoreApplication::translate("FileDialogs", "maze"))
                          : sourceInfo.dir().filePath(sourceInfo.completeBaseName());
}

} // namespace mazewright
