#include "mazecore/base/name_lookup.h"
#include "mazecore/generate/generate.h"
#include "mazecore/generate/generators.h"
#include "mazecore/grid/mask_shape.h"
#include "mazecore/import/image/overlay.h"
#include "mazecore/import/loader.h"
#include "mazecore/solve/solvers.h"
#include "tests/support/image_fixtures.h"
#include "tests/support/maze_fixtures.h"

#include <QPainter>
#include <QTest>
#include <QtEndian>

using namespace mazewright;

class ImageImportTest : public QObject {
    Q_OBJECT

    static Maze generateRandomMaze(Random& random) {
        GeneratorParameters parameters{
            getMazeGenerators()[random.nextBelow(getMazeGenerators().size())].name,
            random.nextUint64(), "random-rows"};
        parameters.algorithm =
            parameters.algorithm == "connect-ends" ? "kruskal" : parameters.algorithm;
        parameters.braid = random.nextBernoulli(1, 4) ? 50 : 0;
        const int columns = 5 + int(random.nextBelow(30));
        const int rows = 5 + int(random.nextBelow(24));
        return generate({makeGrid(makeTiling("square", columns, rows)), parameters});
    }

    static QByteArray importAndDescribeMazeMismatch(const QByteArray& file, const Maze& maze,
                                                    bool compareEndpoints = true) {
        const QString error = captureThrownErrorMessage([&] {
            const ImportResult actual =
                getRecognitionResultOrThrow(loadMazeFromBytes(file), {}).importResult;
            const Tiling& tiling = actual.maze.grid().tiling();
            if (actual.maze.grid() != maze.grid() || actual.maze.walls() != maze.walls() ||
                (compareEndpoints && actual.maze.endpoints() != maze.endpoints())) {
                throw Error("Read as %1x%2, from %3.", tiling.columnCount(), tiling.rowCount(),
                            cellName(actual.maze.grid().placeOf(actual.maze.start())));
            }
        });
        return error.isEmpty() ? QByteArray()
                               : error.toUtf8() + formatGridAndGeneratorParameters(maze).left(260);
    }

private slots:
    void roundTripsExportedImages_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < qEnvironmentVariable("MAZEWRIGHT_SEEDS", "21").toInt(); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }
    void roundTripsExportedImages() {
        QFETCH(int, seed);
        Random random(seed);
        const Maze maze = generateRandomMaze(random);
        const ExportOptionValues options{
            {"style", getStylePresets()[seed % getStylePresets().size()].name}};
        const QImage image = exportSceneToImage(
            {maze, seed % 2 == 0 ? makeRouteGeometry(maze, shortestRoute(maze)) : nullptr},
            options);
        QCOMPARE(importAndDescribeMazeMismatch(encodeImageToBytes(image, "png"), maze), "");
        const QImage rescaled = image.scaledToWidth(
            int(image.width() * (0.55 + random.nextBelow(130) / 100.0)), Qt::SmoothTransformation);
        QCOMPARE(importAndDescribeMazeMismatch(encodeImageToBytes(rescaled, "png"), maze), "");
        QCOMPARE(importAndDescribeMazeMismatch(encodeImageToBytes(rescaled, "jpeg", 55), maze), "");
        QCOMPARE(importAndDescribeMazeMismatch(
                     encodeImageToBytes(simulateDistortedPhotoOfImage(image, {1400, 1200}, random),
                                        "jpeg", 75),
                     maze),
                 "");
    }

    void importsVariousColorsAndFormats() {
        const Maze maze = generateTestMaze("square", 14, 11);
        for (const auto& [wall, background] : {std::pair<QColor, QColor>{Qt::white, Qt::black},
                                               {Qt::blue, Qt::black},
                                               {Qt::red, Qt::yellow},
                                               {Qt::darkGreen, Qt::white},
                                               {Qt::black, Qt::transparent},
                                               {Qt::white, Qt::transparent}}) {
            const ExportOptionValues options{{"wall-color", wall}, {"background", background}};
            QCOMPARE(importAndDescribeMazeMismatch(exportSceneToBytes("png", {maze}, options), maze,
                                                   false),
                     "");
        }
        QCOMPARE(importAndDescribeMazeMismatch(
                     encodeImageToBytes(exportSceneToImage({maze}), "webp", 80), maze),
                 "");
        QCOMPARE(importAndDescribeMazeMismatch(exportSceneToBytes("svg", {maze}), maze), "");
    }

    void importsPixelPerBlockBitmapsExactly() {
        for (const int columns : {1, 2, 31, 32, 33, 200}) {
            const Maze maze = generateTestMaze("square", columns, 7, "wilson");
            const ExportOptionValues exchangeOptions{
                {"style", "blocks"}, {"cell-size", 1}, {"margin", 0}};
            QImage inverted = exportSceneToImage({maze}, exchangeOptions);
            inverted.invertPixels();
            for (const QByteArray& file :
                 {exportSceneToBytes("png", {maze}, exchangeOptions),
                  exportSceneToBytes("bmp", {maze}, exchangeOptions),
                  exportSceneToBytes("bmp", {maze, makeRouteGeometry(maze, shortestRoute(maze))},
                                     exchangeOptions),
                  encodeImageToBytes(inverted, "bmp")}) {
                QCOMPARE(importAndDescribeMazeMismatch(file, maze, columns > 2), "");
            }
        }
    }

    void importsMaskedMazeWithSameRouteLength() {
        const TilingPtr tiling = makeTiling("square", 30, 30);
        const Maze maze = generate({makeGrid(
            tiling, 1,
            rasterizeMaskShape(
                *tiling,
                findEntryByNameOrThrow(getMaskShapePresets(), "circle").createMaskShape()))});
        const Maze actual = loadMazeFromBytes(exportSceneToBytes("png", {maze}))
                                .recognition.value()
                                .importResult.maze;
        QCOMPARE(actual.grid().cellCount(), maze.grid().cellCount());
        QCOMPARE(shortestRoute(actual).size(), shortestRoute(maze).size());
    }

    void readsLightTilesOnDarkBackgroundAsWalls() {
        const QStringList rows{"############", "#S##.....#.#", "#.##.###.#.#",
                               "#....#...#.#", "#.####.###.#", "#.#....##..#",
                               "#.#.#####.##", "#.#.......E#", "############"};
        QImage image(12 * 20 + 8, 9 * 20 + 8, QImage::Format_RGB32);
        image.fill(QColor(30, 30, 30));
        const QHash<QChar, QColor> colors{{'#', Qt::white}, {'S', Qt::green}, {'E', Qt::red}};
        for (int row = 0; row < 9; ++row) {
            for (int column = 0; column < 12; ++column) {
                QPainter(&image).fillRect(4 + 20 * column, 4 + 20 * row, 20, 20,
                                          colors.value(rows[row][column], Qt::transparent));
            }
        }
        const Maze actual = loadMazeFromImage(image).recognition.value().importResult.maze;
        QVERIFY(actual.grid() ==
                getRecognitionResultOrThrow(loadMazeFromBytes(rows.join('\n').toUtf8()), {})
                    .importResult.maze.grid());
    }

    void ignoresSpritesWhenDetectingEndpoints() {
        const Maze maze = generateTestMaze("square", 12, 12);
        const ExportOptionValues options{{"marks", false}};
        QImage image = exportSceneToImage({maze}, options);
        for (int cell = 2; const QColor color : {Qt::green, Qt::red, Qt::blue}) {
            QPainter(&image).fillRect(26 + 20 * cell, 26 + 20 * cell, 12, 12, color);
            cell += 3;
        }
        QCOMPARE(importAndDescribeMazeMismatch(encodeImageToBytes(image, "png"), maze), "");
    }

    void warnsOfLowContrastWall() {
        const Maze maze = generateTestMaze("square", 10, 10);
        QImage image = exportSceneToImage({maze});
        QPainter(&image).fillRect(30, 119, 180, 4, QColor(255, 255, 255, 145));
        const RecognitionResult result = loadMazeFromImage(image).recognition.value();
        QVERIFY(!result.ambiguousEdges.empty() && !result.importResult.warnings.empty());
    }

    void warnsOfOccludedAreaAndSecondMaze() {
        const QImage singleMaze = exportSceneToImage({generateTestMaze("square", 12, 12)});
        QImage occluded = singleMaze;
        QPainter(&occluded).fillRect(90, 90, 70, 50, QColor(225, 160, 120));
        QImage twoMazes = singleMaze.copy(0, 0, 2 * singleMaze.width(), singleMaze.height());
        QPainter(&twoMazes).drawImage(
            singleMaze.width(), 0,
            exportSceneToImage({generateTestMaze("square", 12, 12, "prim")}));
        for (const QImage& image : {occluded, twoMazes}) {
            QVERIFY(!loadMazeFromImage(image).recognition.value().importResult.warnings.empty());
        }
    }

    void solvesNonSquareTilingsByPixelSearch() {
        for (const char* tiling : {"polar", "hex", "triangle", "octagon", "cairo"}) {
            const Maze maze = generateTestMaze(tiling, 9, 9);
            const ExportOptionValues options{{"cell-size", 40}};
            const QImage image = exportSceneToImage({maze}, options);
            QVERIFY2(!loadMazeFromImage(image).recognition, tiling);
            const Viewport viewport =
                ImageLayout(maze.grid(), options::toImageOptions(options)).viewport;
            const auto cellToPixel = [&](CellId cell) {
                const Point pixel = viewport.toPixels(maze.grid().center(cell));
                return QPointF(pixel.x, pixel.y);
            };
            const QPolygonF route = findRouteInImage(image, cellToPixel(maze.start()),
                                                     cellToPixel(maze.exits().front()));
            std::vector<CellId> visitedCells;
            for (qsizetype point = 1; point < route.size(); ++point) {
                for (int sampleIndex = 0; sampleIndex <= 10; ++sampleIndex) {
                    const QPointF position =
                        QLineF(route[point - 1], route[point]).pointAt(sampleIndex / 10.0);
                    visitedCells.push_back(maze.grid().tiling().findCellAtPoint(
                        viewport.toCellUnits(Point{position.x(), position.y()})));
                }
            }
            // The pixel path must visit every cell of the unique solution, which rules out a
            // shortcut outside the maze.
            for (const CellId cell : shortestRoute(maze)) {
                QVERIFY2(std::ranges::count(visitedCells, cell) > 0, tiling);
            }
        }
    }

    void rejectsImagesWithoutMaze() {
        Random random(1);
        const std::array<std::function<void(QPainter&)>, 4> drawings{
            [](QPainter&) {}, [](QPainter& painter) { painter.drawEllipse(50, 50, 300, 300); },
            [](QPainter& painter) {
                painter.drawText(QRect(20, 20, 360, 360), Qt::TextWordWrap,
                                 QString("No maze is here. ").repeated(60));
            },
            [&](QPainter& painter) {
                for (int pixelIndex = 0; pixelIndex < 160'000; ++pixelIndex) {
                    painter.fillRect(pixelIndex % 400, pixelIndex / 400, 1, 1,
                                     QColor(QRgb(random.nextUint64())));
                }
            }};
        for (const auto& draw : drawings) {
            QImage image(400, 400, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            draw(painter);
            painter.end();
            QVERIFY(
                captureThrownErrorMessage([&] { loadMazeFromImage(image); }).contains("no maze"));
        }
    }

    void rejectsOversizedImageByHeader() {
        QByteArray file = exportSceneToBytes("bmp", {generateTestMaze("square", 3, 3)});
        qToLittleEndian<qint32>(16'385, file.data() + 18);
        qToLittleEndian<qint32>(16'384, file.data() + 22);
        QVERIFY(!captureThrownErrorMessage([&] { loadMazeFromBytes(file); }).isEmpty());
        QVERIFY(captureThrownErrorMessage([] {
                    loadMazeFromBytes("P6 20000 20000 255\n");
                }).contains("1 GiB"));
    }
};

QTEST_MAIN(ImageImportTest)
#include "image_import_test.moc"
