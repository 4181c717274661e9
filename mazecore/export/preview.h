#pragma once

#include "mazecore/file/stdio_device.h"
#include "mazecore/render/image_layout.h"

#include <QCoreApplication>
#include <QImage>

namespace mazewright {

/// The preview image, summary and warnings of an export.
struct Preview {
    Q_DECLARE_TR_FUNCTIONS(Preview)

public:
    /// Length in pixels of the longest side of the image, unless `isExact`.
    static constexpr int imageSize = 1000;
    /// Above this many cells, a model is previewed as a plain image.
    static constexpr uint32_t maxDetailedCellCount = 6000;

    QImage image{};
    QString summary{};
    int pageCount = 1;
    bool isExact = false; ///< `image` has the exported pixels; scale it by integer factors only.
    std::vector<Error> warnings{};
};

/// A white image with the aspect ratio of `size`.
QImage createBlankPreviewImage(QSizeF size);
/// Returns the exported pixels, or a downscaled rendering if the image is too large to render on
/// every option change.
Preview createPreviewOfScene(const Scene& scene, const ImageExportOptions& options = {});
/// Renders the first lines of the output of `write`.
Preview createPreviewOfFirstTextLines(const FileContentWriteFunction& write);

} // namespace mazewright
