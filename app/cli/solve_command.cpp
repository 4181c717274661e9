#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/json_reports.h"
#include "app/cli/maze_options.h"
#include "app/cli/output_options.h"
#include "app/cli/terminal.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/document/document_writer.h"
#include "mazecore/export/image/image_export.h"
#include "mazecore/import/image/overlay.h"
#include "mazecore/solve/solvers.h"
#include "mazecore/trace/recorder.h"

#include <QImageWriter>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineF>

namespace mazewright {

namespace {

void printSolutionJson(BufferedWriter& out, const ImportResult& importResult,
                       const SolverResult& solution) {
    if (solution.path.empty()) {
        out << R"({"solved": false, "reason": ")"
            << (solution.outcome == SolverResult::Outcome::SolverFailed ? "gave-up" : "no-route")
            << "\"";
    } else {
        writeJsonCellCoordinateList(out << R"({"solved": true, "length": )" << solution.path.size()
                                        << ", \"path\": ",
                                    importResult.maze.grid(), solution.path);
    }
    writeImportDiagnosticsJson(out, importResult.warnings,
                               importResult.assumedEndpointsWarning.has_value());
    out << "}\n";
}

/// Pixel-based solving for images without a square grid. --start and --exit are pixel coordinates.
void solveImageByPixelSearch(const ParsedCliArguments& arguments, const QImage& image,
                             const OutputFileSet& outputs) {
    const EndpointOverrides endpoints = parseStartAndExitOptions(arguments);
    if (!endpoints.start || endpoints.exits.size() != 1 || !outputs.empty()) {
        throw Error("This maze is not on a square grid, so it is solved on the image. Specify "
                    "the endpoints in pixels, as in: --start 10,20 --exit 300,400 "
                    "--overlay out.png");
    }
    for (const CellCoordinates endpoint : {*endpoints.start, endpoints.exits.front()}) {
        if (!image.rect().contains(endpoint.column, endpoint.row)) {
            throw Error("Pixel %1 is outside the image of %2×%3 pixels.", cellName(endpoint),
                        image.width(), image.height());
        }
    }
    const auto toPixel = [](CellCoordinates coordinates) {
        return QPointF(coordinates.column, coordinates.row);
    };
    const QPolygonF route =
        findRouteInImage(image, toPixel(*endpoints.start), toPixel(endpoints.exits.front()),
                         TerminalProgress("Solving"));
    FileTransaction transaction = outputs.createFileTransaction();
    if (!route.isEmpty() && arguments.hasOption("overlay")) {
        stageImageInTransaction(transaction, arguments.getOptionValueAsPath("overlay"),
                                drawRouteOnImage(image, route, 0, outputs.getSolutionColor()));
    }
    double length = 0;
    QJsonArray pixels;
    for (qsizetype index = 0; index < route.size(); ++index) {
        length += QLineF(route[std::max<qsizetype>(index - 1, 0)], route[index]).length();
        pixels.append(QJsonArray{int(route[index].x()), int(route[index].y())});
    }
    const auto writeResult = [&](BufferedWriter& out) {
        if (arguments.hasOption("json")) {
            if (route.isEmpty()) {
                out << R"({"solved": false, "reason": "no-route")";
            } else {
                out << R"({"solved": true, "unit": "pixel", "length": )" << std::lround(length)
                    << ", \"path\": "
                    << QJsonDocument(pixels).toJson(QJsonDocument::Compact).toStdString();
            }
            writeImportDiagnosticsJson(out, {}, false);
            out << "}\n";
        } else if (!route.isEmpty()) {
            out << "Solved on the picture: " << std::lround(length) << " pixels\n";
        }
    };
    transaction.commit([&] { writeToStandardOutput(writeResult); });
    if (route.isEmpty()) {
        throw ExitStatusException("No path in the image connects --start and --exit.");
    }
}

QImage drawRouteOnInputImage(const LoadedInputMazeFile& input, const Maze& maze,
                             const CellPath& path, const QColor& color) {
    const RecognitionResult& recognition =
        getRecognitionResultOrThrow(input.loadResult, input.path);
    const double cellSizePixels =
        QLineF(recognition.frame.corners[0], recognition.frame.corners[1]).length() /
        recognition.frame.columnCount;
    return drawRouteOnImage(
        input.loadResult.image,
        mapRouteToImagePolyline(maze, path, recognition.computeGridToImageTransform()),
        cellSizePixels / 4, color);
}

void runSolveCommand(const ParsedCliArguments& arguments) {
    const SolverRegistryEntry& solver =
        findEntryByNameOrThrow(getSolvers(), arguments.getOptionTextOrDefault("solver", "bfs"));
    OutputFileSet outputs(arguments);
    const LoadedInputMazeFile input(arguments, outputs);
    if (arguments.hasOption("overlay")) {
        if (input.loadResult.image.isNull()) {
            throw Error("--overlay requires an image as input, got “%1”. Use -o instead.",
                        input.path);
        }
        outputs.createFileTransaction().checkWritable(arguments.getOptionValueAsPath("overlay"));
        if (!QImageWriter::supportedImageFormats().contains(
                QByteArray(arguments.getOptionValueAsPath("overlay").extension().c_str())
                    .mid(1)
                    .toLower())) {
            throw Error("--overlay must have an image extension, such as .png or .jpg, got “%1”.",
                        arguments.getOptionValueAsPath("overlay"));
        }
    }
    if (!input.loadResult.image.isNull() &&
        (!input.loadResult.recognition || arguments.hasOption("on-picture"))) {
        solveImageByPixelSearch(arguments, input.loadResult.image, outputs);
        return;
    }
    const ImportResult importResult = input.applyEndpointOptionsAndWarn(arguments);
    const Maze& maze = importResult.maze;
    outputs.validatePathsAndOptionsForGrid(maze.sharedGrid());
    Recorder recorder;
    const SolverResult solution = solveMaze(
        {maze, TerminalProgress("Solving"), outputs.hasAnimatedFormat() ? &recorder : nullptr},
        solver);
    const CellPath& path = solution.path;
    FileTransaction transaction = outputs.createFileTransaction();
    if (!path.empty() && arguments.hasOption("overlay")) {
        stageImageInTransaction(
            transaction, arguments.getOptionValueAsPath("overlay"),
            drawRouteOnInputImage(input, maze, path, outputs.getSolutionColor()));
    }
    if (!path.empty() && !outputs.empty()) {
        outputs.stageExportsInTransaction(transaction, importResult.toDocumentContent(), path,
                                          recorder.trace());
    }
    const auto writeResult = [&](BufferedWriter& out) {
        if (arguments.hasOption("json")) {
            printSolutionJson(out, importResult, solution);
        } else if (!path.empty()) {
            out << "Solved: length " << path.size() << ", from "
                << cellName(maze.grid().placeOf(path.front())) << " to "
                << cellName(maze.grid().placeOf(path.back())) << "\n";
        }
    };
    transaction.commit([&] { outputs.printReportToStdoutOrStderr(writeResult); });
    if (path.empty()) {
        throw ExitStatusException(solution.reason);
    }
}

} // namespace

CliSubcommand createSolveCommand() {
    return {"solve",
            "FILE [OPTIONS]",
            "Find a route. With -o, write the maze with the route drawn.",
            {{{"solver", "NAME", joinEntryNamesWithCommas(getSolvers())},
              {"json", nullptr, "Print the route as JSON"},
              {"overlay", "FILE", "Draw the route on the picture that was read"},
              {"on-picture", nullptr,
               "Look for no grid: --start and --exit are pixels, as they are for any picture that "
               "has no square grid"}},
             listStartAndExitCliOptions(),
             listOutputCliOptions()},
            {"maze.json -o answer.png", "maze.json --solver left-hand --json",
             "photo.jpg --overlay answer.png",
             "round.png --start 425,30 --exit 410,410 --overlay answer.png",
             "maze.json --start 0,0 --exit 5,5 --exit 9,0"},
            runSolveCommand};
}

} // namespace mazewright
