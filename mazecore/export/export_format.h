#pragma once

#include "mazecore/document/document_content.h"
#include "mazecore/export/common_options.h"
#include "mazecore/export/preview.h"
#include "mazecore/file/buffered_writer.h"
#include "mazecore/file/file_path.h"
#include "mazecore/trace/trace.h"

namespace mazewright {

/// The input of a writer or a preview.
struct ExportContext {
    DocumentContent content;
    RouteGeometryPtr route{}; ///< Drawn unless it is null.
    ExportOptionValues options{};
    Progress progress{};
    TracePtr trace{}; ///< Generator or solver steps, used if the format `needsTrace`.
    WarningHandler warn = [](const Error&) {};
    FilePath path{};

    const Maze& maze() const { return content.maze; }
    Scene scene() const { return {content.maze, route}; }
};

/// A file that a format writes in the directory of its main file.
struct SidecarFile {
    FilePath name;
    std::function<QByteArray()> encode;
};

/// An entry of the format registry. Its callbacks receive options resolved by
/// `resolveOptionsWithDefaults`.
struct ExportFormat {
    static constexpr const char* parameterName = "format";

    const char* name;
    const char* title;
    QStringList extensions; ///< Including the dot; the first is the default.
    const char* description = nullptr;
    const char* family = name; ///< Formats of one family share persisted lengths.
    std::vector<ExportOptionDefinition> options{};
    bool needsTrace = false;
    bool needsFonts = false;

    /// Throws if the format does not support the grid. Called before the maze is generated.
    void (*validate)(const GridPtr&, const ExportOptionValues&) = nullptr;
    /// Warns about maze data that the format cannot store.
    void (*warnAboutUnexportedData)(const ExportContext&) = nullptr;
    /// Lists the sidecar files in the order in which they must be encoded.
    std::vector<SidecarFile> (*listSidecarFiles)(const ExportContext&) = nullptr;
    void (*write)(BufferedWriter&, const ExportContext&) = nullptr;
    /// If null, the preview shows the first lines of the output of `write`.
    Preview (*preview)(const ExportContext&, int pageIndex) = nullptr;

    bool hasOption(std::string_view optionName) const {
        return std::ranges::any_of(
            options, [&](const ExportOptionDefinition& spec) { return spec.name == optionName; });
    }
    bool matchesExtension(const QString& path) const {
        return std::ranges::any_of(extensions, [&](const QString& extension) {
            return path.endsWith(extension, Qt::CaseInsensitive);
        });
    }
};

} // namespace mazewright
