#include "mazecore/render/svg_sanitizer.h"

#include "mazecore/base/error.h"
#include "mazecore/render/image_reader.h"

#include <QBuffer>
#include <QImageReader>
#include <QXmlStreamReader>

#include <array>

#include <zlib.h>

namespace mazewright {
namespace {

constexpr qsizetype maxSvgSize = 200'000'000;
constexpr int maxNestingDepth = 4;

/// Stops at corrupt data or after `maxSvgSize` bytes; the caller reports the error.
QByteArray decompressGzip(QByteArray compressed) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(compressed.data());
    stream.avail_in = uInt(compressed.size());
    QByteArray bytes;
    std::array<char, 1 << 16> block{};
    for (int status = inflateInit2(&stream, MAX_WBITS + 16);
         status == Z_OK && bytes.size() <= maxSvgSize;) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(block.data(), qsizetype(block.size() - stream.avail_out));
    }
    inflateEnd(&stream);
    return bytes;
}

/// Returns a data URL that is safe to load, or an empty string if `url` names a file.
QString sanitizeSvgImageDataUrl(QStringView url, int nestingDepth) {
    constexpr QStringView marker = u"base64,";
    const qsizetype offset = url.lastIndexOf(marker);
    if (!url.trimmed().startsWith(u"data:") || offset < 0 || nestingDepth == maxNestingDepth) {
        return {};
    }
    QByteArray bytes = QByteArray::fromBase64(url.sliced(offset + marker.size()).toLatin1());
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    if (QImageReader::imageFormat(&buffer).startsWith("svg")) {
        bytes = removeExternalReferencesFromSvg(bytes, nestingDepth + 1).xml;
        buffer.seek(0);
    }
    checkDecodedImageMemoryLimit(QImageReader(&buffer).size(), 32);
    return "data:;base64," + QString::fromLatin1(bytes.toBase64());
}

} // namespace

SanitizedSvg removeExternalReferencesFromSvg(const QByteArray& svg, int nestingDepth) {
    const QByteArray source = svg.startsWith("\x1f\x8b") ? decompressGzip(svg) : svg;
    if (source.size() > maxSvgSize) {
        throw Error(translateNoop("core", "The SVG is over the limit of 200 MB."));
    }
    SanitizedSvg result;
    QXmlStreamReader reader(source);
    reader.setNamespaceProcessing(false);
    QXmlStreamWriter writer(&result.xml);
    writer.writeStartDocument();
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            writer.writeStartElement(reader.qualifiedName().toString());
            const bool isImage = reader.qualifiedName().endsWith(u"image", Qt::CaseInsensitive);
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                const bool isUrl = isImage && attribute.qualifiedName().endsWith(u"href");
                const QString value = isUrl
                                          ? sanitizeSvgImageDataUrl(attribute.value(), nestingDepth)
                                          : attribute.value().toString();
                result.hadExternalImage |= isUrl && value.isEmpty();
                writer.writeAttribute(attribute.qualifiedName().toString(), value);
            }
        } else if (reader.isEndElement()) {
            writer.writeEndElement();
        } else if (reader.isCharacters()) {
            writer.writeCharacters(reader.text().toString());
        }
    }
    if (reader.hasError()) {
        throw Error(translateNoop("core", "The SVG is malformed at line %1: %2"),
                    reader.lineNumber(), reader.errorString());
    }
    return result;
}

} // namespace mazewright
