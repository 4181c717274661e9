#include "tests/support/document_fixtures.h"

#include "mazecore/document/document_writer.h"

#include <QBuffer>

namespace mazewright {

QByteArray serializeDocumentToJson(const DocumentContent& content) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    BufferedWriter out(buffer);
    writeNativeJsonDocument(out, content);
    out.flush();
    return buffer.data();
}

QByteArray replaceJsonVersionWith1(QByteArray document) {
    return document.replace("\"version\": " + QByteArray::number(documentVersion),
                            "\"version\": 1");
}

} // namespace mazewright
