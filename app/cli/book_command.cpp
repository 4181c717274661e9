#include "app/cli/commands.h"
#include "app/cli/maze_options.h"
#include "app/cli/output_options.h"
#include "app/cli/terminal.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/book/book_file.h"
#include "mazecore/export/exporter.h"
#include "mazecore/export/pdf/pdf_format.h"

namespace mazewright {

namespace {

CliOptionDefinitions listBookPuzzleCliOptions() {
    CliOptionDefinitions options = listGeneratorCliOptions();
    std::erase_if(options, [](const CliOptionDefinition& option) {
        return QStringList{"route", "keep-locks"}.contains(option.name.c_str());
    });
    options.push_back({"count", "N", "The number of puzzles (20)"});
    return options;
}

BookSettings parseBookSettingsFromArguments(const ParsedCliArguments& arguments,
                                            const std::optional<BookSettings>& savedSettings) {
    const std::vector<FilePath> files = arguments.getPositionalPaths();
    BookSettings settings = savedSettings.value_or(BookSettings());
    if (files.empty()) {
        settings.sections = {
            {{},
             arguments.parseIntegerOption("count").value_or(BookSection().puzzleCount),
             parseGridAndGeneratorOptions(arguments)}};
        settings.seed = settings.sections.front().spec.parameters.seed;
    } else {
        for (const CliOptionDefinitions& group :
             {listBookPuzzleCliOptions(), listStartAndExitCliOptions()}) {
            for (const CliOptionDefinition& option : group) {
                if (arguments.hasOption(option.name.c_str()) &&
                    (!savedSettings || option.name != "seed")) {
                    throw Error(
                        "--%1 cannot be combined with input files, which define the puzzles.",
                        option.name);
                }
            }
        }
        settings.seed =
            arguments.hasOption("seed") ? parseSeedOptionOrPickRandom(arguments) : settings.seed;
        if (!savedSettings) {
            settings.sections.emplace_back().files = files;
        }
    }
    settings.title =
        arguments.hasOption("title") ? arguments.getOptionText("title") : settings.title;
    settings.paperName =
        findEntryByNameOrThrow(getPaperSizes(),
                               arguments.getOptionTextOrDefault("paper", settings.paperName))
            .name;
    settings.styleName =
        findEntryByNameOrThrow(getStylePresets(),
                               arguments.getOptionTextOrDefault("style", settings.styleName))
            .name;
    settings.marginMm = arguments.parseNumberOption("margin").value_or(settings.marginMm);
    settings.puzzlesPerPage =
        arguments.parseIntegerOption("per-page").value_or(settings.puzzlesPerPage);
    settings.includesAnswers = settings.includesAnswers && !arguments.hasOption("no-answers");
    settings.sortsByDifficulty = settings.sortsByDifficulty && !arguments.hasOption("keep-order");
    return settings;
}

bool hasBookJsonExtension(const FilePath& path) {
    return path.toQString().endsWith(".book.json", Qt::CaseInsensitive);
}

/// Excludes .book.json operands: saved settings may overwrite the file they were read from.
std::vector<FilePath> listOverwriteProtectedBookInputs(const ParsedCliArguments& arguments,
                                                       const BookSettings& settings) {
    std::vector<FilePath> inputs;
    for (const FilePath& operand : arguments.getPositionalPaths()) {
        if (!hasBookJsonExtension(operand)) {
            inputs.push_back(mapDashToStdinPath(operand));
        }
    }
    for (const BookSection& section : settings.sections) {
        if (section.spec.grid.mask.type == MaskSource::Type::Image) {
            inputs.push_back(mapDashToStdinPath(section.spec.grid.mask.value));
        }
        inputs.append_range(section.files);
    }
    return inputs;
}

void runBookCommand(const ParsedCliArguments& arguments) {
    const std::vector<FilePath> outputs = arguments.getOptionValuesAsPaths("output");
    if (outputs.empty()) {
        throw Error("Missing option -o FILE.pdf.");
    }
    const std::vector<FilePath> operands = arguments.getPositionalPaths();
    const BookSettings settings = parseBookSettingsFromArguments(
        arguments, operands.size() == 1 ? readBookSettings(operands.front()) : std::nullopt);
    FileTransaction transaction({arguments.hasOption("force")
                                     ? std::vector<FilePath>()
                                     : listOverwriteProtectedBookInputs(arguments, settings)});
    for (const FilePath& path : outputs) {
        if (!hasBookJsonExtension(path) && !path.isStandardStream() &&
            !path.toQString().endsWith(".pdf", Qt::CaseInsensitive)) {
            throw Error("-o must end in .pdf (the book) or .book.json (its settings), got “%1”.",
                        path);
        }
        transaction.checkWritable(path);
    }
    const PagedDocument pages = createPagedDocumentForBook(
        settings, generateOrLoadBookPuzzles(settings, readMazeRejectingWarnings,
                                            TerminalProgress("Generating")));
    deferTerminationSignals();
    for (const FilePath& path : outputs) {
        hasBookJsonExtension(path) ? stageBookSettingsInTransaction(transaction, path, settings)
                                   : transaction.stage(path, [&](BufferedWriter& out) {
                                         writePdf(out, pages, TerminalProgress("Writing"));
                                     });
    }
    transaction.commit([&] {
        if (operands.empty() && !arguments.hasOption("seed")) {
            const auto writeSeed = [&](BufferedWriter& out) {
                out << "seed " << settings.seed << "\n";
            };
            std::ranges::any_of(outputs, &FilePath::isStandardStream)
                ? writeAndFlushOrThrow(stderr, writeSeed)
                : writeToStandardOutput(writeSeed);
        }
    });
    for (const Error& warning : pages.warnings) {
        printDiagnosticToStderr(warning.what());
    }
}

} // namespace

CliSubcommand createBookCommand() {
    return {"book",
            "[OPTIONS or FILES] -o FILE.pdf",
            "Make a puzzle book with answers, from options, saved mazes or saved settings.",
            {{{"output", "FILE",
               "The book as .pdf or to - for standard output, or its settings as .book.json; may "
               "repeat"},
              createForceOverwriteCliOption(),
              {"title", "TEXT", "Adds a title page"},
              {"per-page", "N", "1, 2, 4 or 6 puzzles to a page"},
              {"paper", "NAME", joinEntryNamesWithCommas(getPaperSizes()) + " (letter)"},
              {"margin", "MM", "The outer margins; the spine gets more (12.7)"},
              {"style", "NAME", joinEntryNamesWithCommas(getStylePresets())},
              {"no-answers", nullptr, "Leave out the answer keys"},
              {"keep-order", nullptr, "Do not sort the puzzles from easy to hard"}},
             listBookPuzzleCliOptions(),
             listStartAndExitCliOptions()},
            {"--count 100 --size 25x25 --seed 1 -o book.pdf",
             "--count 12 --size 10x10 --style children --title Mazes -o a.pdf -o a.book.json",
             "a.book.json --paper 6x9 -o small.pdf", "maze.json -o one.pdf"},
            runBookCommand};
}

} // namespace mazewright
