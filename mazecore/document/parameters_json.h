#pragma once

#include "mazecore/document/json_field.h"
#include "mazecore/model/generator_parameters.h"

namespace mazewright {

/// The keys of generator parameters in documents and book settings, without "seed".
QStringList listGeneratorParameterKeys();

/// Reads those keys from `object`. A missing key has its default value.
GeneratorParameters readGeneratorParametersFromJson(const JsonField& object);

/// The members to write, in a fixed order: "algorithm", "ends", and those that are not the default.
std::vector<std::pair<const char*, QJsonValue>>
listGeneratorParameterJsonPairs(const GeneratorParameters& parameters);

} // namespace mazewright
