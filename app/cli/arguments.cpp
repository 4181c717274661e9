#include "app/cli/arguments.h"

#include "mazecore/base/error.h"

#include <QRegularExpression>

#include <cmath>

namespace mazewright {

namespace {

QString decodeRawArgumentAsUtf8(const QString& rawArgument) {
    return QString::fromUtf8(rawArgument.toLatin1());
}

std::vector<FilePath> convertRawArgumentsToPaths(const QStringList& rawArguments) {
    std::vector<FilePath> paths;
    for (const QString& rawArgument : rawArguments) {
        paths.emplace_back(rawArgument.toLatin1().toStdString());
    }
    return paths;
}

} // namespace

ParsedCliArguments::ParsedCliArguments(const QStringList& rawArguments,
                                       const CliOptionDefinitions& options) {
    for (const CliOptionDefinition& option : options) {
        QStringList names{QString::fromStdString(option.name)};
        if (names.first() == "output") {
            names += "o";
        }
        optionNames_ += names.first();
        parser_.addOption({names, {}, option.valueName});
    }
    if (!parser_.parse(rawArguments)) {
        throw Error("%1 See “mazewright-cli %2 --help”.",
                    decodeRawArgumentAsUtf8(parser_.errorText()), rawArguments.first());
    }
}

QString ParsedCliArguments::getOptionText(const char* name) const {
    return decodeRawArgumentAsUtf8(parser_.value(name));
}

QStringList ParsedCliArguments::getRepeatedOptionTexts(const char* name) const {
    QStringList values = parser_.values(name);
    std::ranges::transform(values, values.begin(), decodeRawArgumentAsUtf8);
    return values;
}

FilePath ParsedCliArguments::getOptionValueAsPath(const char* name) const {
    return parser_.value(name).toLatin1().toStdString();
}

std::vector<FilePath> ParsedCliArguments::getOptionValuesAsPaths(const char* name) const {
    return convertRawArgumentsToPaths(parser_.values(name));
}

std::vector<FilePath> ParsedCliArguments::getPositionalPaths() const {
    return convertRawArgumentsToPaths(parser_.positionalArguments());
}

std::string ParsedCliArguments::getOptionTextOrDefault(const char* name,
                                                       const std::string& fallback) const {
    return hasOption(name) ? getOptionText(name).trimmed().toStdString() : fallback;
}

std::optional<int> ParsedCliArguments::parseIntegerOption(const char* name) const {
    if (!hasOption(name)) {
        return std::nullopt;
    }
    bool valid = false;
    const QString digits = getOptionText(name);
    const int parsed = (digits.endsWith('%') ? digits.chopped(1) : digits).toInt(&valid);
    if (!valid) {
        throw Error("--%1 must be an integer, got “%2”.", name, digits);
    }
    return parsed;
}

std::vector<CellCoordinates>
ParsedCliArguments::parseCellCoordinateListOption(const char* name) const {
    std::vector<CellCoordinates> coordinates;
    const QString joinedValues = decodeRawArgumentAsUtf8(parser_.values(name).join(' '))
                                     .replace(QRegularExpression(R"(\s*,\s*)"), ",");
    for (const QString& value : hasOption(name)
                                    ? joinedValues.trimmed().split(QRegularExpression(R"([\s;]+)"))
                                    : QStringList()) {
        const QStringList parts = value.split(',');
        std::array<int, 3> numbers{};
        bool valid = parts.size() == 2 || parts.size() == 3;
        for (int index = 0; valid && index < parts.size(); ++index) {
            numbers[index] = parts[index].toInt(&valid);
        }
        if (!valid) {
            throw Error("--%1 must be COLUMN,ROW or COLUMN,ROW,FLOOR, got “%2”.", name, value);
        }
        coordinates.push_back({numbers[0], numbers[1], numbers[2]});
    }
    return coordinates;
}

FilePath ParsedCliArguments::requireSinglePositionalArgument(const char* operandName) const {
    const std::vector<FilePath> operands = this->getPositionalPaths();
    if (operands.empty()) {
        throw Error("Missing argument %1.", operandName);
    }
    if (operands.size() > 1) {
        throw Error("Unexpected argument “%1”.%2", operands[1],
                    optionNames_.contains("output") ? " To write a file, put -o before its name."
                                                    : "");
    }
    return operands.front();
}

void ParsedCliArguments::throwIfPositionalArguments() const {
    if (!parser_.positionalArguments().isEmpty()) {
        throw Error("Unexpected argument “%1”. To write a file, put -o before its name.",
                    getPositionalPaths().front());
    }
}

std::optional<double> ParsedCliArguments::parseNumberOption(const char* name) const {
    if (!hasOption(name)) {
        return std::nullopt;
    }
    bool valid = false;
    const double parsed = getOptionText(name).toDouble(&valid);
    if (!valid || !std::isfinite(parsed)) {
        throw Error("--%1 must be a number, got “%2”.", name, getOptionText(name));
    }
    return parsed;
}

} // namespace mazewright
