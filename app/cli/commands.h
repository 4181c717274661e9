#pragma once

#include "app/cli/arguments.h"

#include <stdexcept>

namespace mazewright {

/// Exits the program with `exitStatus` and prints the message unless it is empty. Status 1 means
/// valid input with a negative result, such as an unsolvable maze.
struct ExitStatusException : std::runtime_error {
    explicit ExitStatusException(const std::string& message, int status = 1)
        : std::runtime_error(message), exitStatus(status) {}

    int exitStatus;
};

struct CliSubcommand {
    static constexpr const char* parameterName = "command";

    const char* name;
    const char* synopsis;
    const char* summary;
    std::vector<CliOptionDefinitions> optionGroups;
    std::vector<const char*> examples;
    void (*run)(const ParsedCliArguments&);

    CliOptionDefinitions listAllOptions() const {
        CliOptionDefinitions all;
        for (const CliOptionDefinitions& group : optionGroups) {
            all.insert(all.end(), group.begin(), group.end());
        }
        return all;
    }
};

CliSubcommand createGenerateCommand();
CliSubcommand createSolveCommand();
CliSubcommand createInfoCommand();
CliSubcommand createConvertCommand();
CliSubcommand createCheckCommand();
CliSubcommand createRepairCommand();
CliSubcommand createBookCommand();
CliSubcommand createListCommand();

} // namespace mazewright
