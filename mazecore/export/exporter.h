#pragma once

#include "mazecore/export/file_transaction.h"
#include "mazecore/export/formats.h"

namespace mazewright {

struct ExportPathAndFormat {
    FilePath path;
    const ExportFormat* format;
};

/// Returns `givenValues` resolved for `format`. Throws if an option is invalid or `format` does not
/// support `grid`.
ExportOptionValues validateAndResolveExportOptions(const ExportFormat& format, const GridPtr& grid,
                                                   const ExportOptionValues& givenValues);

/// Stages each of `destinations`, with its sidecar files, in `transaction`.
void stageExportFilesInTransaction(FileTransaction& transaction,
                                   std::span<const ExportPathAndFormat> destinations,
                                   const ExportContext& context);
/// Stages and commits. Throws `Error` or `CancellationException`; no destination changes unless all
/// do.
void exportToFiles(std::span<const ExportPathAndFormat> destinations, const ExportContext& context);
/// Throws and warns as the export itself would. `pageIndex` selects a page or a frame.
Preview createExportPreview(const ExportFormat& format, const ExportContext& context,
                            int pageIndex);

} // namespace mazewright
