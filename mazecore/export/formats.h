#pragma once

#include "mazecore/export/export_format.h"

namespace mazewright {

std::span<const ExportFormat> getExportFormats();
/// The first format with the extension of `path`. Throws if there is none.
const ExportFormat& findFormatByExtension(const QString& path);
const ExportFormat& getNativeJsonExportFormat();

} // namespace mazewright
