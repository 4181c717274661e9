#pragma once

#include "mazecore/file/file_path.h"
#include "mazecore/grid/cell.h"

#include <QCommandLineParser>

#include <optional>
#include <span>

namespace mazewright {

struct CliOptionDefinition {
    std::string name;
    const char* valueName; ///< Placeholder in the help text; null for a flag.
    std::string help;
};

using CliOptionDefinitions = std::vector<CliOptionDefinition>;

/// The parsed arguments of a command. Accessors throw an `Error` that names the invalid option.
class ParsedCliArguments {
public:
    /// `rawArguments` are decoded as Latin-1, which preserves the bytes of non-UTF-8 file names.
    ParsedCliArguments(const QStringList& rawArguments, const CliOptionDefinitions& options);

    bool hasOption(const char* name) const {
        return optionNames_.contains(name) && parser_.isSet(name);
    }
    QString getOptionText(const char* name) const;
    /// All values of a repeatable option.
    QStringList getRepeatedOptionTexts(const char* name) const;
    FilePath getOptionValueAsPath(const char* name) const;
    std::vector<FilePath> getOptionValuesAsPaths(const char* name) const;
    std::string getOptionTextOrDefault(const char* name, const std::string& fallback) const;
    std::optional<int> parseIntegerOption(const char* name) const;
    /// Any finite decimal number; the caller checks its range.
    std::optional<double> parseNumberOption(const char* name) const;
    std::vector<FilePath> getPositionalPaths() const;
    std::vector<CellCoordinates> parseCellCoordinateListOption(const char* name) const;

    /// The only positional argument. `operandName` appears in the error if it is missing.
    FilePath requireSinglePositionalArgument(const char* operandName) const;
    void throwIfPositionalArguments() const;

private:
    QCommandLineParser parser_;
    QStringList optionNames_;
};

} // namespace mazewright
