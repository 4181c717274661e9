#pragma once

#include "mazecore/export/export_format.h"
#include "mazecore/export/pdf/pages.h"

namespace mazewright {

/// `values` are the resolved options of the format "pdf".
PagedDocument layOutMazePagesFromPdfOptions(const Scene& scene, const ExportOptionValues& values);
void writePdf(BufferedWriter& out, const PagedDocument& pages, const Progress& progress);
Preview createPagePreview(const PagedDocument& pages, int pageIndex);

} // namespace mazewright
