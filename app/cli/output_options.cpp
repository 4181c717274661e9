#include "app/cli/output_options.h"

#include "app/cli/commands.h"
#include "app/cli/export_arguments.h"
#include "app/cli/terminal.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/solve/solvers.h"
#include "mazecore/trace/recorder.h"

namespace mazewright {

CliOptionDefinition createForceOverwriteCliOption() {
    return {
        "force", nullptr,
        "Let an output replace an input, or a sidecar file that another program wrote or edited"};
}

FilePath mapDashToStdinPath(const FilePath& path) {
    return path.isStandardStream() ? "/dev/stdin" : path;
}

CliOptionDefinitions listOutputCliOptions() {
    CliOptionDefinitions options{
        {"output", "FILE",
         "Write a file in the format of its extension, or - for standard output; may repeat"},
        createForceOverwriteCliOption(),
        {"format", "NAME",
         "The format, where the extension does not settle it: " +
             joinEntryNamesWithCommas(getExportFormats())}};
    options.append_range(listExportCliOptions());
    return options;
}

OutputFileSet::OutputFileSet(const ParsedCliArguments& arguments)
    : options_(parseExportOptions(arguments)), isForced_(arguments.hasOption("force")) {
    const ExportFormat* requestedFormat =
        arguments.hasOption("format")
            ? &findEntryByNameOrThrow(getExportFormats(),
                                      arguments.getOptionTextOrDefault("format", {}))
            : nullptr;
    bool isRequestedFormatUsed = false;
    for (const FilePath& file : arguments.getOptionValuesAsPaths("output")) {
        const QString path = file.toQString();
        if (std::ranges::contains(destinations_, file, &ExportPathAndFormat::path)) {
            continue;
        }
        const bool hasKnownExtension =
            std::ranges::any_of(getExportFormats(), [&](const ExportFormat& format) {
                return format.matchesExtension(path);
            });
        const bool usesRequestedFormat =
            requestedFormat != nullptr &&
            (requestedFormat->matchesExtension(path) || !hasKnownExtension ||
             (requestedFormat->extensions.first().endsWith(
                 findFormatByExtension(path).extensions.first())));
        const ExportFormat& format = usesRequestedFormat       ? *requestedFormat
                                     : file.isStandardStream() ? getNativeJsonExportFormat()
                                                               : findFormatByExtension(path);
        if (file.isStandardStream() && format.listSidecarFiles != nullptr) {
            throw Error("--format %1 writes several files, so it cannot go to standard output.",
                        format.name);
        }
        destinations_.push_back({file, &format});
        isRequestedFormatUsed = isRequestedFormatUsed || usesRequestedFormat;
    }
    if (requestedFormat != nullptr && !isRequestedFormatUsed) {
        throw Error("--format %1 needs an output file that ends in %2.", requestedFormat->name,
                    requestedFormat->extensions.first());
    }
    if (usesStandardOutput() && arguments.hasOption("json")) {
        throw Error("--json and -o - both write to standard output. Use only one.");
    }
    // Standard output cannot be rolled back, so it comes last.
    std::ranges::stable_partition(destinations_, [](const ExportPathAndFormat& destination) {
        return !destination.path.isStandardStream();
    });
    warnAboutUnusedExportOptions(arguments, [&](std::string_view name) {
        const bool colorsOverlay =
            arguments.hasOption("overlay") && (name == "style" || name == "solution-color");
        return colorsOverlay || hasFormatMatching([&](const ExportFormat* format) {
                   return resolveOptionsWithDefaults(format->options, options_)
                       .contains(std::string(name));
               });
    });
}

QColor OutputFileSet::getSolutionColor() const {
    return options::toImageOptions(options_).style.route;
}

bool OutputFileSet::usesStandardOutput() const {
    return std::ranges::any_of(destinations_, &FilePath::isStandardStream,
                               &ExportPathAndFormat::path);
}

void OutputFileSet::printReportToStdoutOrStderr(const FileContentWriteFunction& write) const {
    usesStandardOutput() ? writeAndFlushOrThrow(stderr, write) : writeToStandardOutput(write);
}

void OutputFileSet::protectInputFromOverwrite(const FilePath& path, bool isDocument) {
    inputs_.emplace_back(mapDashToStdinPath(path), isDocument);
}

FileTransaction OutputFileSet::createFileTransaction() const {
    OverwritePolicy policy{.replacesForeignSidecars = isForced_};
    for (const auto& [input, isDocument] : inputs_) {
        const auto savesInput = [&](const ExportPathAndFormat& destination) {
            return destination.format == &getNativeJsonExportFormat() &&
                   destination.path.isSameFile(input);
        };
        if (!isForced_ && !(isDocument && std::ranges::any_of(destinations_, savesInput))) {
            policy.protectedInputs.push_back(input);
        }
    }
    return FileTransaction(std::move(policy));
}

bool OutputFileSet::hasPlaceholderInEveryPath() const {
    return std::ranges::all_of(destinations_, [](const ExportPathAndFormat& destination) {
        return destination.path.native().contains("{n}") ||
               destination.path.native().contains("{seed}");
    });
}

bool OutputFileSet::canAnyFormatDrawSolution() const {
    return hasFormatMatching(
        [](const ExportFormat* format) { return format->hasOption("solution"); });
}

OutputFileSet OutputFileSet::copyWithExpandedPathPlaceholders(int number, uint64_t seed) const {
    OutputFileSet expanded = *this;
    for (ExportPathAndFormat& destination : expanded.destinations_) {
        destination.path = QByteArray(destination.path.c_str())
                               .replace("{n}", QByteArray::number(number))
                               .replace("{seed}", QByteArray::number(qulonglong(seed)))
                               .toStdString();
    }
    return expanded;
}

void OutputFileSet::validatePathsAndOptionsForGrid(const GridPtr& grid) const {
    const FileTransaction transaction = createFileTransaction();
    for (const ExportPathAndFormat& destination : destinations_) {
        transaction.checkWritable(destination.path);
        validateAndResolveExportOptions(*destination.format, grid, options_);
    }
}

void OutputFileSet::stageExportsInTransaction(FileTransaction& transaction,
                                              const DocumentContent& content,
                                              std::vector<CellId> path,
                                              const TracePtr& trace) const {
    const RouteGeometryPtr route =
        canAnyFormatDrawSolution() ? makeRouteGeometry(content.maze, std::move(path)) : nullptr;
    if (!empty()) {
        deferTerminationSignals();
    }
    stageExportFilesInTransaction(
        transaction, destinations_,
        {content, route, options_, TerminalProgress("Writing"), trace,
         [](const Error& warning) { printDiagnosticToStderr(warning.what()); }});
}

void OutputFileSet::stageExportsInTransaction(FileTransaction& transaction,
                                              const DocumentContent& content,
                                              const TracePtr& trace) const {
    // If the command recorded no `trace`, animations show the default solver's trace.
    const bool animatesSolver = hasAnimatedFormat() && !trace;
    const bool isSolutionRequested = options_.get("solution").toBool();
    Recorder recorder;
    CellPath path;
    if ((isSolutionRequested && canAnyFormatDrawSolution()) || animatesSolver) {
        SolverResult solution = solveMaze(
            {content.maze, TerminalProgress("Solving"), animatesSolver ? &recorder : nullptr},
            getSolvers().front());
        if (solution.path.empty() && isSolutionRequested) {
            throw ExitStatusException(solution.reason);
        }
        path = std::move(solution.path);
    }
    const bool hasOnlyAnimations =
        std::ranges::all_of(destinations_, [](const ExportPathAndFormat& destination) {
            return destination.format->needsTrace;
        });
    stageExportsInTransaction(transaction, content,
                              isSolutionRequested || hasOnlyAnimations ? std::move(path)
                                                                       : CellPath(),
                              animatesSolver ? recorder.trace() : trace);
}

} // namespace mazewright
