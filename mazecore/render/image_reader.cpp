#include "mazecore/render/image_reader.h"

#include "mazecore/base/error.h"
#include "mazecore/render/fonts.h"
#include "mazecore/render/svg_sanitizer.h"

#include <QBuffer>
#include <QImageReader>

namespace mazewright {

bool hasRecognizedImageHeader(QIODevice& device) {
    // Fast path: QImageReader loads its plugins, which takes longer than reading most mazes.
    const QByteArray header = device.peek(16);
    if (header.startsWith("\x89PNG") || (header.startsWith("BM") && header.contains('\0'))) {
        return true;
    }
    return !QImageReader::imageFormat(&device).isEmpty();
}

void checkDecodedImageMemoryLimit(QSize size, int bitsPerPixel) {
    if (double(size.width()) * size.height() * bitsPerPixel / 8 > 1 << 30) {
        throw Error(
            translateNoop("core",
                          "The image of %1×%2 pixels exceeds the limit of 1 GiB when decoded."),
            size.width(), size.height());
    }
}

namespace {

bool isSingleColor(const QImage& image) {
    QImage filled = image.copy();
    filled.fill(image.pixelColor(0, 0));
    return filled == image;
}

QImage readImageWithinMemoryLimit(QImageReader& reader) {
    reader.setAutoTransform(true);
    const int depth = QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel();
    checkDecodedImageMemoryLimit(reader.size(), depth > 0 ? depth : 32);
    QImage image = reader.read();
    if (image.isNull()) {
        throw Error(
            translateNoop("core", "The image is corrupt or has an unsupported format (%1)."),
            reader.errorString());
    }
    image.setDevicePixelRatio(1);
    return image;
}

} // namespace

QImage decodeImage(QIODevice& device) {
    QImageReader reader(&device);
    if (!reader.format().startsWith("svg")) {
        return readImageWithinMemoryLimit(reader);
    }
    ensureGuiApplication();
    SanitizedSvg svg = removeExternalReferencesFromSvg(device.readAll());
    QBuffer buffer(&svg.xml);
    QImageReader svgReader(&buffer, "svg");
    QImage image = readImageWithinMemoryLimit(svgReader);
    if (svg.hadExternalImage && isSingleColor(image)) {
        throw Error(translateNoop("core",
                                  "The SVG only links to another image, and linked files are not "
                                  "loaded. Open that image, or embed it."));
    }
    return image;
}

void raiseQtImageAllocationLimit() {
    // Qt assumes 32 bits per pixel, so a 1 GiB one-bit image counts as 32 GiB.
    QImageReader::setAllocationLimit(32 * 1024);
}

} // namespace mazewright
