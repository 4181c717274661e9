#include "mazecore/document/document_writer.h"
#include "mazecore/export/export_format.h"

namespace mazewright {

ExportFormat createNativeJsonExportFormat() {
    return {.name = "json",
            .title = translateNoop("core", "Mazewright document"),
            .extensions = {".json"},
            .write = [](BufferedWriter& out, const ExportContext& context) {
                writeNativeJsonDocument(out, context.content, context.progress);
            }};
}

} // namespace mazewright
