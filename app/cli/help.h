#pragma once

#include "app/cli/commands.h"
#include "mazecore/file/buffered_writer.h"

namespace mazewright {

void printCommandHelp(BufferedWriter& out, const CliSubcommand& command);
void printTopLevelHelp(BufferedWriter& out, std::span<const CliSubcommand> commands);
/// Prints the help of all `commands` in roff format.
void printManPage(BufferedWriter& out, std::span<const CliSubcommand> commands);

} // namespace mazewright
