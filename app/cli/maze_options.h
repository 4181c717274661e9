#pragma once

#include "app/cli/arguments.h"
#include "mazecore/generate/generation_spec.h"
#include "mazecore/import/import_result.h"

namespace mazewright {

/// --start and --exit.
CliOptionDefinitions listStartAndExitCliOptions();
EndpointOverrides parseStartAndExitOptions(const ParsedCliArguments& arguments);

/// The options that describe a maze to generate.
CliOptionDefinitions listGeneratorCliOptions();
/// The grid, the generator parameters and the endpoints, without --keep-locks and --route.
GenerationSpec parseGridAndGeneratorOptions(const ParsedCliArguments& arguments);
/// Loads the file named by --keep-locks, if that option is set.
std::optional<ImportResult> loadKeepLocksMazeFile(const ParsedCliArguments& arguments);
MazeGenerationRequest
createGenerateRequestFromArguments(const ParsedCliArguments& arguments,
                                   const std::optional<ImportResult>& lockSource = {});

/// The value of --seed, or a random seed if that option is not set.
uint64_t parseSeedOptionOrPickRandom(const ParsedCliArguments& arguments);

} // namespace mazewright
