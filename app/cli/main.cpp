#include "app/cli/commands.h"
#include "app/cli/help.h"
#include "app/cli/output_options.h"
#include "app/cli/terminal.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/render/image_reader.h"

#include <QLoggingCategory>

#include <csignal>
#include <cstdio>

namespace mazewright {

namespace {

void dispatchCliSubcommand(const QStringList& rawArguments) {
    const std::array commands{createGenerateCommand(), createSolveCommand(), createInfoCommand(),
                              createConvertCommand(),  createCheckCommand(), createRepairCommand(),
                              createBookCommand(),     createListCommand()};
    if (rawArguments.isEmpty()) {
        throw Error("Missing argument COMMAND, one of: %1. See “mazewright-cli --help”.",
                    joinEntryNamesWithCommas<CliSubcommand>(commands));
    }
    if (rawArguments.first() == "--version") {
        writeToStandardOutput(
            [](BufferedWriter& out) { out << "mazewright-cli " MAZEWRIGHT_VERSION "\n"; });
        return;
    }
    if (rawArguments.first() == "--man") {
        writeToStandardOutput([&](BufferedWriter& out) { printManPage(out, commands); });
        return;
    }
    if (QStringList{"--help", "-h", "help"}.contains(rawArguments.first())) {
        writeToStandardOutput([&](BufferedWriter& out) { printTopLevelHelp(out, commands); });
        return;
    }
    const auto& command = findEntryByNameOrThrow<CliSubcommand>(
        commands, rawArguments.first().toLatin1().toStdString());
    if (rawArguments.contains("--help") || rawArguments.contains("-h")) {
        writeToStandardOutput([&](BufferedWriter& out) { printCommandHelp(out, command); });
    } else {
        command.run(ParsedCliArguments(rawArguments, command.listAllOptions()));
    }
}

void configureSignalsAndQtForCli() {
    // A write past the file size limit then fails with EFBIG.
    std::signal(SIGXFSZ, SIG_IGN);
    raiseQtImageAllocationLimit();
    // The QGuiApplication that fonts need would load the platform theme and print session warnings.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QLoggingCategory::setFilterRules("*.warning=false");
}

int printErrorAndReturnExitStatus(const std::string& message, int status) {
    raiseDeferredTerminationSignal();
    if (!message.empty()) {
        printDiagnosticToStderr(message);
    }
    return status;
}

} // namespace
} // namespace mazewright

int main(int argc, char** argv) {
    using namespace mazewright;
    configureSignalsAndQtForCli();
    try {
        QStringList rawArguments;
        for (const char* rawArgument : std::span(argv, argc).subspan(1)) {
            rawArguments += QString::fromLatin1(rawArgument);
        }
        dispatchCliSubcommand(rawArguments);
        return 0;
    } catch (const ExitStatusException& failure) {
        return printErrorAndReturnExitStatus(failure.what(), failure.exitStatus);
    } catch (const OverwriteError& error) {
        return printErrorAndReturnExitStatus(
            std::string(error.what()) + " Use --force to allow that.", 2);
    } catch (const std::bad_alloc&) {
        return printErrorAndReturnExitStatus("There is not enough memory for this maze.", 2);
    } catch (const std::exception& error) {
        return printErrorAndReturnExitStatus(error.what(), 2);
    }
}
