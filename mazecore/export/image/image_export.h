#pragma once

#include "mazecore/export/export_format.h"
#include "mazecore/export/file_transaction.h"

namespace mazewright {

/// The `preview` callback of every single-image format.
Preview createImageExportPreview(const ExportContext& context, int pageIndex);
/// The "title" option followed by `options::listImageOptions`.
std::vector<ExportOptionDefinition> listTitledImageOptions(bool allowsTransparency);

/// `format` is a QImageWriter format name.
void writeQImageToDevice(QIODevice& device, const QImage& image, const QByteArray& format);
QByteArray encodePng(const QImage& image);
/// Stages `image` in the format of the extension of `path`.
void stageImageInTransaction(FileTransaction& transaction, const FilePath& path,
                             const QImage& image);

} // namespace mazewright
