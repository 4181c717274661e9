#pragma once

#include "mazecore/import/loader.h"
#include "ui/editor/editor.h"

class QMimeData;

namespace mazewright {

class ExportCommands;
class FileCommands;
class NoticeBar;

/// Opens a maze from a file, a drop or the clipboard, with a review dialog for images.
class OpenCommands : public QObject {
    Q_OBJECT

public:
    OpenCommands(Editor& editor, FileCommands& fileCommands, ExportCommands& exportCommands,
                 NoticeBar* noticeBar, QWidget* window);

    void showOpenDialog();
    void openPath(const FilePath& path);
    static bool canOpenMimeData(const QMimeData* data);
    void openMimeData(const QMimeData* data);
    void openFromClipboard();

    /// Whether the document was imported from an image that is still in memory.
    bool hasImportedImage() const { return imageImport_.has_value(); }
    void showImageReviewDialog();
    void setSourceImageVisible(bool visible);

signals:
    void sourceImageChanged();

private:
    void startLoadingMaze(const FilePath& source,
                          std::function<LoadResult(const Progress&)> loader);
    void showImageReviewDialog(LoadResult loadResult, const FilePath& source);
    void replaceDocumentWithLoadResult(LoadResult loadResult,
                                       const DocumentFileInfo& documentFileInfo, bool isCorrected,
                                       const QImage& rectifiedSourceImage);

    Editor& editor_;
    FileCommands& fileCommands_;
    ExportCommands& exportCommands_;
    NoticeBar* noticeBar_;
    QWidget* window_;
    std::optional<LoadResult> imageImport_;
    QImage rectifiedSourceImage_;
    bool isSourceImageVisible_ = false;
};

} // namespace mazewright
