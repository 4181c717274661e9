#include "mazecore/export/preview.h"

#include "mazecore/render/fonts.h"
#include "mazecore/render/rasterizer.h"
#include "mazecore/render/screen_painter.h"

#include <QBuffer>
#include <QPainter>

namespace mazewright {
namespace {

/// Accepts one block and then cancels the writer.
class CancelAfterFirstWriteBuffer final : public QBuffer {
    qint64 writeData(const char* bytes, qint64 count) override {
        return size() > 0 ? -1 : QBuffer::writeData(bytes, count);
    }
};

} // namespace

QImage createBlankPreviewImage(QSizeF size) {
    QImage image(size.scaled(Preview::imageSize, Preview::imageSize, Qt::KeepAspectRatio)
                     .toSize()
                     .expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    return image;
}

Preview createPreviewOfScene(const Scene& scene, const ImageExportOptions& options) {
    constexpr int maxExactSize = 2000;
    const ImageLayout layout(scene.maze.grid(), options);
    const QString summary = Preview::tr("%L1 × %L2 pixels").arg(layout.width).arg(layout.height);
    const int longestSide = std::max(layout.width, layout.height);
    if (longestSide <= maxExactSize) {
        return {Rasterizer(scene, options, false)
                    .renderBand(0, layout.height)
                    .convertToFormat(QImage::Format_ARGB32_Premultiplied),
                summary, 1, true};
    }
    QImage image = createBlankPreviewImage(QSizeF(layout.width, layout.height));
    const double scale = double(Preview::imageSize) / longestSide;
    rasterizeVisibleFloors(image, image.rect(),
                           {layout.viewport.scale * scale, layout.viewport.offset * scale}, scene,
                           layout.style);
    return {image, summary};
}

Preview createPreviewOfFirstTextLines(const FileContentWriteFunction& write) {
    CancelAfterFirstWriteBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    try {
        BufferedWriter out(buffer);
        write(out);
        out.flush();
    } catch (const Error&) {
        if (buffer.size() == 0) {
            throw;
        }
    }
    QStringList lines = QString::fromUtf8(buffer.data()).split('\n').mid(0, 45);
    for (QString& line : lines) {
        line.truncate(86);
    }
    ensureGuiApplication();
    QFont font("DejaVu Sans Mono");
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(18);
    QImage image = createBlankPreviewImage({1, 1});
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(image.rect().adjusted(20, 20, 0, 0), 0, lines.join('\n'));
    painter.end();
    return {image};
}

} // namespace mazewright
