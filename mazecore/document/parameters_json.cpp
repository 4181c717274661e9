#include "mazecore/document/parameters_json.h"

#include <array>

namespace mazewright {
namespace {

template <typename Value>
struct GeneratorParameterJsonField {
    const char* key;
    Value GeneratorParameters::* member;
    bool isAlwaysWritten = false;
};

constexpr auto textFields = std::to_array<GeneratorParameterJsonField<std::string>>(
    {{"algorithm", &GeneratorParameters::algorithm, true},
     {"ends", &GeneratorParameters::endpointStrategy, true},
     {"pick", &GeneratorParameters::cellSelectionPolicy},
     {"difficulty", &GeneratorParameters::difficulty}});
constexpr auto integerFields = std::to_array<GeneratorParameterJsonField<int>>(
    {{"bias", &GeneratorParameters::bias},
     {"weave", &GeneratorParameters::weave},
     {"braid", &GeneratorParameters::braid},
     {"shortest", &GeneratorParameters::minRouteLength},
     {"longest", &GeneratorParameters::maxRouteLength}});

} // namespace

QStringList listGeneratorParameterKeys() {
    QStringList keys;
    std::ranges::transform(textFields, std::back_inserter(keys),
                           &GeneratorParameterJsonField<std::string>::key);
    std::ranges::transform(integerFields, std::back_inserter(keys),
                           &GeneratorParameterJsonField<int>::key);
    return keys;
}

GeneratorParameters readGeneratorParametersFromJson(const JsonField& object) {
    GeneratorParameters parameters;
    for (const auto& field : textFields) {
        parameters.*field.member = object[field.key].toStringOr(parameters.*field.member);
    }
    for (const auto& field : integerFields) {
        parameters.*field.member = object[field.key].toIntOr(parameters.*field.member);
    }
    return parameters;
}

std::vector<std::pair<const char*, QJsonValue>>
listGeneratorParameterJsonPairs(const GeneratorParameters& parameters) {
    const GeneratorParameters defaults;
    std::vector<std::pair<const char*, QJsonValue>> members;
    for (const auto& field : textFields) {
        if (field.isAlwaysWritten || parameters.*field.member != defaults.*field.member) {
            members.emplace_back(field.key, QString::fromStdString(parameters.*field.member));
        }
    }
    for (const auto& field : integerFields) {
        if (parameters.*field.member != defaults.*field.member) {
            members.emplace_back(field.key, parameters.*field.member);
        }
    }
    return members;
}

} // namespace mazewright
