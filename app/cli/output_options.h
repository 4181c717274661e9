#pragma once

#include "app/cli/arguments.h"
#include "mazecore/export/exporter.h"

namespace mazewright {

/// -o, --force, --format and the options of all export formats.
CliOptionDefinitions listOutputCliOptions();
CliOptionDefinition createForceOverwriteCliOption();

/// The output files of a command. The constructor validates the options before any long operation.
class OutputFileSet {
public:
    explicit OutputFileSet(const ParsedCliArguments& arguments);

    QColor getSolutionColor() const;
    bool hasAnimatedFormat() const { return hasFormatMatching(&ExportFormat::needsTrace); }
    bool needsFonts() const { return hasFormatMatching(&ExportFormat::needsFonts); }
    bool empty() const { return destinations_.empty(); }
    /// Whether every output path contains {n} or {seed}.
    bool hasPlaceholderInEveryPath() const;
    /// Returns a copy with {n} replaced by `number` and {seed} by `seed` in each path.
    OutputFileSet copyWithExpandedPathPlaceholders(int number, uint64_t seed) const;

    /// Without --force no output may replace `path`, unless both are documents.
    void protectInputFromOverwrite(const FilePath& path, bool isDocument);
    FileTransaction createFileTransaction() const;
    /// Throws `Error` if a path is not writable or the export options are invalid for `grid`.
    void validatePathsAndOptionsForGrid(const GridPtr& grid) const;
    /// Stages every output in `transaction`. `path` is drawn as the route unless it is empty.
    void stageExportsInTransaction(FileTransaction& transaction, const DocumentContent& content,
                                   std::vector<CellId> path, const TracePtr& trace) const;
    /// Solves the maze if --solution is set. Throws `ExitStatusException` if it then has no route.
    void stageExportsInTransaction(FileTransaction& transaction, const DocumentContent& content,
                                   const TracePtr& trace = {}) const;
    /// Prints to standard output, or to standard error if an output file is "-".
    void printReportToStdoutOrStderr(const FileContentWriteFunction& write) const;

private:
    bool usesStandardOutput() const;
    bool canAnyFormatDrawSolution() const;
    template <typename Predicate>
    bool hasFormatMatching(Predicate predicate) const {
        return std::ranges::any_of(destinations_, predicate, &ExportPathAndFormat::format);
    }

    std::vector<ExportPathAndFormat> destinations_;
    std::vector<std::pair<FilePath, bool>> inputs_;
    ExportOptionValues options_;
    bool isForced_;
};

/// Maps "-" to /dev/stdin, which resolves to the file that standard input is redirected from.
FilePath mapDashToStdinPath(const FilePath& path);

} // namespace mazewright
