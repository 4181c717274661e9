#include "mazecore/export/formats.h"

#include "mazecore/base/name_lookup.h"

namespace mazewright {

// One row per format, naming its factory function. The first format that matches an extension is
// its default, so ".graph.json" precedes ".json".
// clang-format off
#define MAZEWRIGHT_EXPORT_FORMATS(ROW) \
    ROW(createPngFormat) \
    ROW(createSvgFormat) \
    ROW(createJpegFormat) \
    ROW(createBmpFormat) \
    ROW(createPdfFormat) \
    ROW(createGifFormat) \
    ROW(createPngFrameSequenceFormat) \
    ROW(createDxfWallLinesFormat) \
    ROW(createDxfWallOutlinesFormat) \
    ROW(createDxfCenterLinesFormat) \
    ROW(createSvgWallLinesFormat) \
    ROW(createSvgWallOutlinesFormat) \
    ROW(createSvgCenterLinesFormat) \
    ROW(createStlFormat) \
    ROW(createGltfFormat) \
    ROW(createObjFormat) \
    ROW(createTmxFormat) \
    ROW(createBlockTextFormat) \
    ROW(createCsvFormat) \
    ROW(createMicromouseTextFormat) \
    ROW(createMicromouseBinaryFormat) \
    ROW(createMicromouseNumbersFormat) \
    ROW(createNodeLinkJsonFormat) \
    ROW(createNativeJsonExportFormat)
// clang-format on

#define MAZEWRIGHT_DECLARE(create) ExportFormat create();
#define MAZEWRIGHT_CALL(create) create(),

MAZEWRIGHT_EXPORT_FORMATS(MAZEWRIGHT_DECLARE)

std::span<const ExportFormat> getExportFormats() {
    static const std::array formats{MAZEWRIGHT_EXPORT_FORMATS(MAZEWRIGHT_CALL)};
    return formats;
}

const ExportFormat& findFormatByExtension(const QString& path) {
    QStringList knownExtensions;
    for (const ExportFormat& format : getExportFormats()) {
        if (format.matchesExtension(path)) {
            return format;
        }
        knownExtensions += format.extensions.first();
    }
    knownExtensions.removeDuplicates();
    throw Error(
        translateNoop(
            "core", "Cannot determine the format of “%1”. The file extension must be one of: %2."),
        path, knownExtensions.join(", "));
}

const ExportFormat& getNativeJsonExportFormat() {
    return findEntryByNameOrThrow(getExportFormats(), "json");
}

} // namespace mazewright
