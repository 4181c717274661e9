#include "mazecore/export/image/image_export.h"

#include <QBuffer>
#include <QImageWriter>

namespace mazewright {

Preview createImageExportPreview(const ExportContext& context, int /*pageIndex*/) {
    return createPreviewOfScene(context.scene(), options::toImageOptions(context.options));
}

std::vector<ExportOptionDefinition> listTitledImageOptions(bool allowsTransparency) {
    std::vector specs{options::makeTitleOption()};
    specs.append_range(options::listImageOptions(allowsTransparency));
    return specs;
}

void writeQImageToDevice(QIODevice& device, const QImage& image, const QByteArray& format) {
    QImageWriter writer(&device, format);
    // For PNG, the quality selects a fast compression level.
    writer.setQuality(format == "png" ? 80 : 92);
    if (!writer.write(image)) {
        throw Error("%1.", writer.errorString());
    }
}

QByteArray encodePng(const QImage& image) {
    QBuffer buffer;
    writeQImageToDevice(buffer, image, "png");
    return buffer.data();
}

void stageImageInTransaction(FileTransaction& transaction, const FilePath& path,
                             const QImage& image) {
    transaction.stage(path, [&](BufferedWriter& out) {
        writeQImageToDevice(out.device(), image,
                            QByteArray(path.extension().c_str()).mid(1).toLower());
    });
}

} // namespace mazewright
