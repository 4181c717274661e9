#include "app/cli/help.h"

namespace mazewright {

namespace {

constexpr const char* exitStatusHelp =
    "0 done; 1 no route, a broken rule or an unreachable goal; 2 "
    "bad usage, bad input or a failed write.";

QString formatOptionFlagAndValueName(const CliOptionDefinition& option) {
    return QString(option.name == "output" ? "-o, --%1 %2" : "--%1 %2")
        .arg(option.name.c_str(), option.valueName);
}

void printOptionHelp(BufferedWriter& out, const CliOptionDefinition& option) {
    constexpr int indent = 26;
    constexpr int width = 80;
    QString line = ("  " + formatOptionFlagAndValueName(option)).leftJustified(indent);
    for (const QString& word : QString::fromStdString(option.help).split(' ')) {
        if (line.size() + word.size() >= width) {
            out << std::exchange(line, QString(indent, ' ')).toStdString() << "\n";
        }
        line += " " + word;
    }
    out << line.toStdString() << "\n";
}

std::string escapeAsRoffLine(QString text) {
    return "\\&" +
           text.replace('\\', "\\e")
               .replace('-', "\\-")
               .replace('\'', "\\(aq")
               .trimmed()
               .toStdString() +
           "\n";
}

} // namespace

void printCommandHelp(BufferedWriter& out, const CliSubcommand& command) {
    out << "Usage: mazewright-cli " << command.name << " " << command.synopsis << "\n\n"
        << command.summary << "\n";
    if (!command.optionGroups.empty()) {
        out << "\nOptions (the default is in brackets, or first in its list):\n";
    }
    for (const CliOptionDefinition& option : command.listAllOptions()) {
        printOptionHelp(out, option);
    }
    out << "\nExamples:\n";
    for (const char* example : command.examples) {
        out << "  mazewright-cli " << command.name << " " << example << "\n";
    }
}

void printTopLevelHelp(BufferedWriter& out, std::span<const CliSubcommand> commands) {
    out << "Usage: mazewright-cli COMMAND [OPTIONS]\n\nCommands:\n";
    for (const CliSubcommand& command : commands) {
        out << "  " << QString(command.name).leftJustified(10).toStdString() << command.summary
            << "\n";
    }
    out << "\nExamples:\n";
    for (const CliSubcommand& command : commands) {
        out << "  mazewright-cli " << command.name << " " << command.examples.front() << "\n";
    }
    out << "\nEach command has its own --help.\nExit status: " << exitStatusHelp << "\n";
}

void printManPage(BufferedWriter& out, std::span<const CliSubcommand> commands) {
    out << ".TH MAZEWRIGHT-CLI 1 \"\" \"Mazewright " MAZEWRIGHT_VERSION "\"\n.ad l\n.nh\n"
           ".SH NAME\nmazewright-cli \\- make, solve, mend and convert mazes\n"
           ".SH SYNOPSIS\n.B mazewright\\-cli\nCOMMAND [OPTIONS]\n"
           ".SH COMMANDS\nAn option's default is in brackets, or first in its list.\n";
    for (const CliSubcommand& command : commands) {
        out << ".SS\n"
            << escapeAsRoffLine(QString("%1 %2").arg(command.name, command.synopsis))
            << escapeAsRoffLine(command.summary);
        for (const CliOptionDefinition& option : command.listAllOptions()) {
            out << ".TP\n.B\n"
                << escapeAsRoffLine(formatOptionFlagAndValueName(option))
                << escapeAsRoffLine(QString::fromStdString(option.help));
        }
        for (const char* example : command.examples) {
            out << ".PP\n"
                << escapeAsRoffLine(QString("$ mazewright-cli %1 %2").arg(command.name, example));
        }
    }
    out << ".SH EXIT STATUS\n" << exitStatusHelp << "\n.SH SEE ALSO\n.BR mazewright (1)\n";
}

} // namespace mazewright
