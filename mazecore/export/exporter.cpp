#include "mazecore/export/exporter.h"

namespace mazewright {
namespace {

/// Returns the context for the callbacks of `format`, with validated and resolved options.
ExportContext resolveExportContextForFormat(const ExportFormat& format, ExportContext context) {
    context.options =
        validateAndResolveExportOptions(format, context.maze().sharedGrid(), context.options);
    if (!format.hasOption("solution")) {
        context.route = nullptr;
    }
    return context;
}

void warnAboutUnexportedData(const ExportFormat& format, const ExportContext& context) {
    if (format.warnAboutUnexportedData != nullptr) {
        format.warnAboutUnexportedData(context);
    }
}

void writeExportAndStageSidecars(BufferedWriter& out, FileTransaction& transaction,
                                 const ExportFormat& format, const ExportContext& context) {
    const auto sidecars = format.listSidecarFiles != nullptr ? format.listSidecarFiles(context)
                                                             : std::vector<SidecarFile>();
    const double fileCount = double(sidecars.size()) + 1;
    for (double doneCount = 0; const SidecarFile& sidecar : sidecars) {
        context.progress.report(doneCount++ / fileCount);
        transaction.stageSidecar(context.path.parent_path() / sidecar.name, sidecar.encode());
    }
    ExportContext mainContext = context;
    mainContext.progress = context.progress.subrange(1 - 1 / fileCount, 1);
    format.write(out, mainContext);
    warnAboutUnexportedData(format, context);
}

} // namespace

ExportOptionValues validateAndResolveExportOptions(const ExportFormat& format, const GridPtr& grid,
                                                   const ExportOptionValues& givenValues) {
    ExportOptionValues resolved = resolveOptionsWithDefaults(format.options, givenValues);
    if (format.validate != nullptr) {
        format.validate(grid, resolved);
    }
    return resolved;
}

void stageExportFilesInTransaction(FileTransaction& transaction,
                                   std::span<const ExportPathAndFormat> destinations,
                                   const ExportContext& context) {
    const auto destinationCount = double(destinations.size());
    for (double index = 0; const auto& [path, format] : destinations) {
        transaction.stage(path, [&](BufferedWriter& out) {
            ExportContext prepared = resolveExportContextForFormat(*format, context);
            prepared.progress =
                context.progress.subrange(index / destinationCount, (index + 1) / destinationCount);
            prepared.path = path;
            writeExportAndStageSidecars(out, transaction, *format, prepared);
        });
        ++index;
    }
    context.progress.report(1);
}

void exportToFiles(std::span<const ExportPathAndFormat> destinations,
                   const ExportContext& context) {
    FileTransaction transaction;
    stageExportFilesInTransaction(transaction, destinations, context);
    transaction.commit();
}

Preview createExportPreview(const ExportFormat& format, const ExportContext& context,
                            int pageIndex) {
    std::vector<Error> warnings;
    ExportContext prepared = resolveExportContextForFormat(format, context);
    prepared.warn = [&](const Error& warning) { warnings.push_back(warning); };
    Preview preview = format.preview != nullptr
                          ? format.preview(prepared, pageIndex)
                          : createPreviewOfFirstTextLines(
                                [&](BufferedWriter& out) { format.write(out, prepared); });
    warnAboutUnexportedData(format, prepared);
    preview.warnings.append_range(warnings);
    return preview;
}

} // namespace mazewright
