#include "mazecore/export/export_option.h"

#include "mazecore/base/error.h"

#include <array>
#include <cmath>

namespace mazewright {

const char* ExportOptionDefinition::getUnitSymbol() const {
    static constexpr std::array<const char*, 5> symbols{
        nullptr, translateNoop("core", " px"), translateNoop("core", " mm"),
        translateNoop("core", " m"), translateNoop("core", " s")};
    return symbols[std::to_underlying(unit)];
}

ExportOptionValues resolveOptionsWithDefaults(std::span<const ExportOptionDefinition> specs,
                                              const ExportOptionValues& givenValues) {
    ExportOptionValues resolved;
    for (const ExportOptionDefinition& spec : specs) {
        if (spec.isApplicable != nullptr && !spec.isApplicable(resolved)) {
            continue;
        }
        QVariant value = givenValues.contains(spec.name) ? givenValues.get(spec.name)
                         : spec.deriveDefault != nullptr ? spec.deriveDefault(resolved)
                                                         : spec.defaultValue;
        if (spec.type == ExportOptionDefinition::Type::Number && value.isValid()) {
            const double number =
                spec.decimalCount == 0 ? std::round(value.toDouble()) : value.toDouble();
            const std::string optionName = std::string("--") + spec.name;
            if (spec.unit == ExportOptionDefinition::Unit::None && number != value.toDouble()) {
                throw Error(translateNoop("core", "%1 must be an integer, got %2."), optionName,
                            value.toDouble());
            }
            if (!(number >= spec.minimum && number <= spec.maximum)) {
                throw Error(translateNoop("core", "%1 must be between %2 and %3, got %4."),
                            optionName, spec.minimum, spec.maximum, value.toDouble());
            }
            value = number;
        }
        resolved.set(spec.name, value);
    }
    return resolved;
}

} // namespace mazewright
