#pragma once

#include "mazecore/file/file_path.h"

#include <QStringList>

#include <functional>

class QDialog;
class QWidget;

namespace mazewright {

/// Directory of the most recently opened or saved file.
QString getLastFileDialogDirectory();
void saveLastFileDialogDirectory(const QString& path);
/// Returns `source` without its extension or, if it is empty, a default name in
/// `getLastFileDialogDirectory()`.
QString suggestSavePathWithoutExtension(const FilePath& source);

/// Shows a save dialog, appends the first of `extensions` unless the path has one of them, and
/// confirms overwriting. Returns an empty string if the user cancels.
QString promptForSavePath(QWidget* parent, const QString& title, const QString& basePath,
                          const QString& filterName, const QStringList& extensions);
/// Shows a modal Yes/No message box with No as the default. Returns true for Yes.
bool askForConfirmation(QWidget* parent, const QString& title, const QString& question);

/// For a dialog that closes together with its file dialog: the window manager would otherwise pass
/// the focus to the closed dialog, and leave no window active.
void acceptAndActivateParent(QDialog& dialog);

} // namespace mazewright
