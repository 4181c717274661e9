#include "mazecore/render/mask_sources.h"

#include "mazecore/file/input_file.h"
#include "mazecore/i18n/translate.h"
#include "mazecore/render/fonts.h"
#include "mazecore/render/image_reader.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

namespace mazewright {

namespace {

constexpr int maxTextLength = 200;
constexpr int maxSampledSidePixels = 4096;

template <typename Visitor>
void forEachGrayscalePixel(const QImage& image, Visitor visit) {
    for (int y = 0; y < image.height(); ++y) {
        std::for_each_n(image.constScanLine(y), image.width(), visit);
    }
}

/// Returns an 8-bit image with high values inside the shape.
QImage computeOpacityOrDarknessImage(const QImage& image) {
    QImage opacity = image.convertToFormat(QImage::Format_Alpha8);
    int64_t transparentPixelCount = 0;
    forEachGrayscalePixel(opacity,
                          [&](uchar alpha) { transparentPixelCount += alpha < 128 ? 1 : 0; });
    // Use alpha only if over 2% of the pixels are transparent, which excludes a screenshot's
    // rounded corners.
    if (transparentPixelCount * 50 > int64_t{image.width()} * image.height()) {
        return opacity;
    }
    QImage darkness(image.size(), QImage::Format_RGB32);
    darkness.fill(Qt::white);
    QPainter(&darkness).drawImage(darkness.rect(), image);
    darkness.invertPixels();
    return darkness.convertToFormat(QImage::Format_Grayscale8);
}

} // namespace

MaskShape createMaskShapeFromImage(const QImage& image) {
    const bool isLarge = std::max(image.width(), image.height()) > maxSampledSidePixels;
    const QImage coverage = computeOpacityOrDarknessImage(
        isLarge ? image.scaled(maxSampledSidePixels, maxSampledSidePixels, Qt::KeepAspectRatio)
                : image);
    int minValue = 255;
    int maxValue = 0;
    forEachGrayscalePixel(coverage, [&](int value) {
        minValue = std::min(minValue, value);
        maxValue = std::max(maxValue, value);
    });
    // Threshold at the middle of the value range, so that low-contrast shapes are detected.
    const int threshold = maxValue - minValue > 16 ? (minValue + maxValue) / 2 : 127;
    const double aspectRatio = double(image.width()) / image.height();
    return {aspectRatio, [=](Point unitPoint, double cellSize) {
                int insideSampleCount = 0;
                for (const double offsetX : {-0.3, 0.0, 0.3}) {
                    for (const double offsetY : {-0.3, 0.0, 0.3}) {
                        const int x =
                            std::clamp(int((unitPoint.x + offsetX * cellSize / aspectRatio) *
                                           coverage.width()),
                                       0, coverage.width() - 1);
                        const int y =
                            std::clamp(int((unitPoint.y + offsetY * cellSize) * coverage.height()),
                                       0, coverage.height() - 1);
                        insideSampleCount += coverage.constScanLine(y)[x] > threshold ? 1 : 0;
                    }
                }
                return insideSampleCount >= 4;
            }};
}

MaskShape createMaskShapeFromImage(const FilePath& path) {
    return createMaskShapeFromImage(readFileWithPathInErrors(path, decodeImage));
}

MaskSource createMaskSourceFromImageFile(const FilePath& path) {
    return {MaskSource::Type::Image, path.native(),
            [path] { return createMaskShapeFromImage(path); }};
}

MaskSource createMaskSourceFromText(const QString& text) {
    return {MaskSource::Type::Text, text.toStdString(),
            [text] { return createMaskShapeFromText(text); }};
}

MaskShape createMaskShapeFromText(const QString& text) {
    if (text.size() > maxTextLength) {
        throw Error(translateNoop("core", "The mask text must have at most %1 characters, got %2."),
                    maxTextLength, text.size());
    }
    QFont font = getLabelFont();
    font.setPixelSize(160);
    font.setBold(true);
    const QFontMetricsF metrics(font);
    QPainterPath glyphPath;
    double baseline = 0;
    for (const QString& line : text.split('\n')) {
        glyphPath.addText(-metrics.horizontalAdvance(line.trimmed()) / 2, baseline, font,
                          line.trimmed());
        baseline += font.pixelSize();
    }
    const QRectF bounds = glyphPath.boundingRect();
    if (bounds.isEmpty()) {
        throw Error(translateNoop("core", "The mask text has no visible characters."));
    }
    QImage image(bounds.toAlignedRect().size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    glyphPath.setFillRule(Qt::WindingFill);
    QPainter(&image).fillPath(glyphPath.translated(-bounds.topLeft()), Qt::black);
    return createMaskShapeFromImage(image);
}

} // namespace mazewright
