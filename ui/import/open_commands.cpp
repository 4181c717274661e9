#include "ui/import/open_commands.h"

#include "mazecore/import/image/overlay.h"
#include "ui/export/export_commands.h"
#include "ui/file/file_commands.h"
#include "ui/import/review_dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/notice_bar.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QSettings>

namespace mazewright {

namespace {

QImage createRectifiedSourceImage(const LoadResult& loadResult) {
    return loadResult.recognition && !loadResult.image.isNull() && !loadResult.isBitmap
               ? rectifyMazeImage(loadResult.image, *loadResult.recognition)
               : QImage();
}

FilePath extractLocalPathFromMimeData(const QMimeData& data) {
    const QUrl url = data.urls().value(0);
    return url.isLocalFile()
               ? QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1())
                     .toStdString()
               : "";
}

} // namespace

OpenCommands::OpenCommands(Editor& editor, FileCommands& fileCommands,
                           ExportCommands& exportCommands, NoticeBar* noticeBar, QWidget* window)
    : editor_(editor), fileCommands_(fileCommands), exportCommands_(exportCommands),
      noticeBar_(noticeBar), window_(window) {
    const auto clearImageImport = [this] {
        imageImport_.reset();
        rectifiedSourceImage_ = {};
        editor_.viewModel().setBackgroundImage({});
        noticeBar_->hide();
        emit sourceImageChanged();
    };
    connect(&editor.document(), &Document::documentReplaced, this, clearImageImport);
    // The background image is shown only while the tiling matches the imported one; undo can
    // restore it.
    connect(&editor.document(), &Document::stateChanged, this,
            [this] { setSourceImageVisible(isSourceImageVisible_); });
}

void OpenCommands::showOpenDialog() {
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Open a Maze"), getLastFileDialogDirectory(),
        QStringList{tr("Mazes of any kind") +
                        " (*.json *.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff *.svg *.txt "
                        "*.csv *.tsv *.maz *.num *.map)",
                    tr("Mazewright documents") + " (*.json)", tr("All files") + " (*)"}
            .join(";;"));
    if (!path.isEmpty()) {
        openPath(path);
    }
}

void OpenCommands::openPath(const FilePath& path) {
    const FilePath absolutePath = std::filesystem::absolute(path).lexically_normal();
    startLoadingMaze(absolutePath, [absolutePath](const Progress& progress) {
        return loadMazeFromFile(absolutePath, progress);
    });
}

bool OpenCommands::canOpenMimeData(const QMimeData* data) {
    return data != nullptr && (!extractLocalPathFromMimeData(*data).empty() || data->hasImage() ||
                               (data->hasText() && !data->hasUrls()));
}

void OpenCommands::openMimeData(const QMimeData* data) {
    if (const FilePath path = extractLocalPathFromMimeData(*data); !path.empty()) {
        openPath(path);
    } else if (data->hasImage()) {
        startLoadingMaze({}, [image = data->imageData().value<QImage>()](const Progress& progress) {
            return loadMazeFromImage(image, progress);
        });
    } else {
        startLoadingMaze({}, [text = data->text().toUtf8()](const Progress& progress) {
            return loadMazeFromBytes(text, progress);
        });
    }
}

void OpenCommands::openFromClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    canOpenMimeData(data)
        ? openMimeData(data)
        : showErrorDialog(window_, tr("The clipboard contains no image, text or local file."));
}

void OpenCommands::startLoadingMaze(const FilePath& source,
                                    std::function<LoadResult(const Progress&)> loader) {
    editor_.startBackgroundTask(
        tr("Opening"),
        [loader = std::move(loader)](const TaskContext& task) {
            LoadResult loadResult = loader(task.progress);
            QImage rectifiedSourceImage = createRectifiedSourceImage(loadResult);
            return std::pair{std::move(loadResult), std::move(rectifiedSourceImage)};
        },
        // Record size and mtime before reading, so that a concurrent modification is detected.
        [this, source, documentFileInfo = DocumentFileInfo::fromFile(source)](
            std::pair<LoadResult, QImage> loaded) {
            LoadResult& loadResult = loaded.first;
            if (!loadResult.recognition ||
                (!loaded.second.isNull() &&
                 !loadResult.recognition->importResult.warnings.empty())) {
                showImageReviewDialog(std::move(loadResult), source);
                return;
            }
            fileCommands_.promptToSaveChangesThenRun(
                [this, documentFileInfo, loaded,
                 previousSignature = editor_.document().documentFileInfo().fileSignature] {
                    // If the user saved the document over the file being opened, the loaded data is
                    // stale.
                    const DocumentFileInfo& currentFileInfo = editor_.document().documentFileInfo();
                    if (currentFileInfo.fileSignature == previousSignature ||
                        !currentFileInfo.path.isSameFile(documentFileInfo.path)) {
                        replaceDocumentWithLoadResult(loaded.first, documentFileInfo, false,
                                                      loaded.second);
                    }
                });
        });
}

void OpenCommands::showImageReviewDialog() {
    if (imageImport_) {
        LoadResult loadResult = *imageImport_;
        // Keep the edits made since the import if the grid is unchanged.
        if (const Maze& maze = editor_.document().committedMaze();
            maze.grid() == loadResult.recognition->importResult.maze.grid()) {
            loadResult.recognition->importResult.maze = maze;
        }
        showImageReviewDialog(std::move(loadResult), editor_.document().sourcePath());
    }
}

void OpenCommands::showImageReviewDialog(LoadResult loadResult, const FilePath& source) {
    const bool isCurrentImage =
        imageImport_ && imageImport_->image.cacheKey() == loadResult.image.cacheKey();
    auto* dialog = new ReviewDialog(std::move(loadResult), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ReviewDialog::saveImageRequested, this,
            [this, dialog, source](const QImage& image, const QPolygonF& route) {
                exportCommands_.promptToSaveImage(
                    dialog, tr("%1-solved").arg(suggestSavePathWithoutExtension(source)),
                    [=] { return drawRouteOnImage(image, route, 0, RenderStyle().route); });
            });
    connect(dialog, &QDialog::accepted, this, [this, dialog, source, isCurrentImage] {
        const LoadResult reviewed = dialog->reviewedLoadResult();
        const bool isCorrected = dialog->hasUserCorrections();
        if (isCurrentImage) {
            imageImport_ = reviewed;
            rectifiedSourceImage_ = createRectifiedSourceImage(reviewed);
            editor_.commitUndoableEdit({reviewed.recognition->importResult.maze}, tr("Review"));
            noticeBar_->hide();
        } else {
            fileCommands_.promptToSaveChangesThenRun([=, this] {
                replaceDocumentWithLoadResult(reviewed, {{}, source}, isCorrected,
                                              createRectifiedSourceImage(reviewed));
            });
        }
    });
    dialog->open();
}

void OpenCommands::replaceDocumentWithLoadResult(LoadResult loadResult,
                                                 const DocumentFileInfo& documentFileInfo,
                                                 bool isCorrected,
                                                 const QImage& rectifiedSourceImage) {
    const ImportResult& importResult = loadResult.recognition->importResult;
    const FilePath& source = documentFileInfo.sourcePath;
    editor_.document().replaceContentAndClearHistory(
        importResult.toDocumentContent(),
        importResult.isNativeDocument ? documentFileInfo : DocumentFileInfo{{}, source},
        isCorrected);
    editor_.startRebuildingGenerationTrace();
    if (!source.empty()) {
        FileCommands::addRecentFile(source);
    }
    QStringList messages = isCorrected ? QStringList() : formatImportWarnings(importResult);
    if (!rectifiedSourceImage.isNull()) {
        const Tiling& tiling = importResult.maze.grid().tiling();
        messages.prepend(
            tr("Read as %1×%2 cells.").arg(tiling.columnCount()).arg(tiling.rowCount()));
        noticeBar_->showNotice(messages.join(' '), tr("Review…"),
                               [this] { showImageReviewDialog(); });
        imageImport_ = std::move(loadResult);
        rectifiedSourceImage_ = rectifiedSourceImage;
        setSourceImageVisible(isSourceImageVisible_);
        emit sourceImageChanged();
    } else if (!messages.isEmpty()) {
        noticeBar_->showNotice(messages.join(' '));
    }
}

void OpenCommands::setSourceImageVisible(bool visible) {
    isSourceImageVisible_ = visible;
    const bool hasSameTiling =
        imageImport_ && editor_.document().committedMaze().grid().tiling().hasSameKindAndSize(
                            imageImport_->recognition->importResult.maze.grid().tiling());
    editor_.viewModel().setBackgroundImage(visible && hasSameTiling ? rectifiedSourceImage_
                                                                    : QImage());
}

} // namespace mazewright
