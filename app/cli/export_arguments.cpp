#include "app/cli/export_arguments.h"

#include "app/cli/terminal.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/export/formats.h"

#include <format>

namespace mazewright {
namespace {

using Type = ExportOptionDefinition::Type;

/// The first spec for each option name. Formats may differ only in unit, default and range.
std::vector<const ExportOptionDefinition*> listDistinctExportOptionSpecs() {
    std::vector<const ExportOptionDefinition*> specs;
    for (const ExportFormat& format : getExportFormats()) {
        for (const ExportOptionDefinition& spec : format.options) {
            if (!std::ranges::contains(specs, std::string_view(spec.name),
                                       &ExportOptionDefinition::name)) {
                specs.push_back(&spec);
            }
        }
    }
    return specs;
}

std::string getCliNameOfExportOption(const ExportOptionDefinition& spec) {
    return (spec.type == Type::Flag && spec.defaultValue.toBool() ? "no-" : "") +
           std::string(spec.name);
}

/// "mm, default 5"; empty if the option has neither a unit nor a numeric default.
QString describeOptionUnitAndDefault(const ExportOptionDefinition& spec) {
    QStringList parts{QString(spec.getUnitSymbol()).trimmed()};
    if (spec.type == Type::Number && spec.defaultValue.isValid()) {
        parts += "default " + spec.defaultValue.toString();
    }
    parts.removeAll({});
    return parts.join(", ");
}

/// "For png, svg (px); pdf (mm, default 15)".
std::string describeFormatsAcceptingOption(std::string_view name) {
    std::vector<std::pair<QString, QStringList>> groups;
    for (const ExportFormat& format : getExportFormats()) {
        if (const auto spec =
                std::ranges::find(format.options, name, &ExportOptionDefinition::name);
            spec != format.options.end()) {
            const QString detail = describeOptionUnitAndDefault(*spec);
            const auto group =
                std::ranges::find(groups, detail, &decltype(groups)::value_type::first);
            (group != groups.end() ? *group : groups.emplace_back(detail, QStringList())).second +=
                format.name;
        }
    }
    QStringList parts;
    for (const auto& [detail, formatNames] : groups) {
        parts += formatNames.join(", ") + (detail.isEmpty() ? "" : " (" + detail + ")");
    }
    return "For " + parts.join("; ").toStdString();
}

QVariant parseExportOptionValue(const ParsedCliArguments& arguments,
                                const ExportOptionDefinition& spec) {
    const QString text = spec.type == Type::Flag ? QString() : arguments.getOptionText(spec.name);
    switch (spec.type) {
    case Type::Flag:
        return !spec.defaultValue.toBool();
    case Type::Number:
        return arguments.parseNumberOption(spec.name).value();
    case Type::Choice:
        return QString(findEntryByNameOrThrow<ExportOptionDefinition::Choice>(
                           spec.choices, text.trimmed().toStdString(), spec.name)
                           .name);
    case Type::Color:
        if (const QColor color(text.trimmed()); color.isValid()) {
            return color;
        }
        throw Error("--%1 must be a colour such as navy or \"#1a2b3c\", got “%2”.", spec.name,
                    text);
    case Type::Text:
        return text;
    }
    std::unreachable();
}

} // namespace

CliOptionDefinitions listExportCliOptions() {
    constexpr std::array<const char*, 5> valueNames{"N", nullptr, "NAME", "COLOR", "TEXT"};
    CliOptionDefinitions options;
    for (const ExportOptionDefinition* spec : listDistinctExportOptionSpecs()) {
        const std::string choices =
            spec->choices.empty()
                ? ""
                : ": " + joinEntryNamesWithCommas<ExportOptionDefinition::Choice>(spec->choices);
        options.push_back({getCliNameOfExportOption(*spec),
                           valueNames[std::to_underlying(spec->type)],
                           std::format("{}{}. {}", spec->help, choices,
                                       describeFormatsAcceptingOption(spec->name))});
    }
    return options;
}

ExportOptionValues parseExportOptions(const ParsedCliArguments& arguments) {
    ExportOptionValues values;
    for (const ExportOptionDefinition* spec : listDistinctExportOptionSpecs()) {
        if (arguments.hasOption(getCliNameOfExportOption(*spec).c_str())) {
            values.set(spec->name, parseExportOptionValue(arguments, *spec));
        }
    }
    return values;
}

void warnAboutUnusedExportOptions(const ParsedCliArguments& arguments,
                                  const std::function<bool(const char*)>& isUsed) {
    for (const ExportOptionDefinition* spec : listDistinctExportOptionSpecs()) {
        if (const std::string name = getCliNameOfExportOption(*spec);
            arguments.hasOption(name.c_str()) && !isUsed(spec->name)) {
            printDiagnosticToStderr(
                std::format("--{} applies to none of the outputs, so it is ignored.", name));
        }
    }
}

} // namespace mazewright
