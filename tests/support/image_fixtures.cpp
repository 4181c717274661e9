#include "tests/support/image_fixtures.h"

#include "mazecore/base/name_lookup.h"

#include <QBuffer>
#include <QPainter>

namespace mazewright {

QByteArray exportSceneToBytes(const char* formatName, const Scene& scene,
                              const ExportOptionValues& options) {
    const ExportFormat& format = findEntryByNameOrThrow(getExportFormats(), formatName);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    BufferedWriter out(buffer);
    format.write(out, {scene.maze, scene.route,
                       validateAndResolveExportOptions(format, scene.maze.sharedGrid(), options)});
    out.flush();
    return buffer.data();
}

int countDifferentPixels(const QImage& first, const QImage& second) {
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 90 ? 1 : 0;
        }
    }
    return count;
}

QImage exportSceneToImage(const Scene& scene, const ExportOptionValues& options) {
    return QImage::fromData(exportSceneToBytes("png", scene, options));
}

QByteArray encodeImageToBytes(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

QImage simulateDistortedPhotoOfImage(const QImage& image, QSize size, Random& random) {
    const auto randomOffset = [&](double maxMagnitude) {
        return (random.nextBelow(2001) / 1000.0 - 1) * maxMagnitude;
    };
    const QSizeF fittedSize = QSizeF(image.size()).scaled(QSizeF(size) * 0.68, Qt::KeepAspectRatio);
    QPolygonF corners(QRectF(QPointF(-fittedSize.width(), -fittedSize.height()) / 2, fittedSize));
    corners.removeLast();
    for (QPointF& corner : corners) {
        corner += QPointF(randomOffset(fittedSize.width() * 0.05),
                          randomOffset(fittedSize.height() * 0.05));
    }
    QTransform perspective;
    QTransform::squareToQuad(QTransform()
                                 .translate(size.width() / 2.0, size.height() / 2.0)
                                 .rotate(randomOffset(14))
                                 .map(corners),
                             perspective);

    QImage photo(size, QImage::Format_RGB32);
    photo.fill(Qt::white);
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()) *
                         perspective);
    painter.drawImage(0, 0, image);
    painter.resetTransform();
    QRadialGradient lighting(QPointF(size.width() * (0.5 + randomOffset(0.4)),
                                     size.height() * (0.5 + randomOffset(0.4))),
                             size.width());
    lighting.setStops({{0, QColor(240, 232, 215)}, {1, QColor(105, 98, 90)}});
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(photo.rect(), lighting);
    painter.end();
    return photo;
}

} // namespace mazewright
