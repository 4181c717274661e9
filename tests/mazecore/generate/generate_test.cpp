#include "mazecore/analyze/distances.h"
#include "mazecore/analyze/statistics.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/base/random.h"
#include "mazecore/generate/endpoint_strategies.h"
#include "mazecore/generate/generators.h"
#include "mazecore/grid/mask_shape.h"
#include "mazecore/trace/playhead.h"
#include "tests/support/document_fixtures.h"

#include <QCryptographicHash>
#include <QTest>

using namespace mazewright;

namespace {

BitSet createRandomCellMask(const Tiling& tiling, Random& random) {
    BitSet mask(tiling.cellIdCount());
    createAllCellsMask(tiling).forEachSetBit(
        [&](CellId cell) { mask.assign(cell, random.nextBernoulli(3, 4)); });
    mask.set(tiling.rowCellIdRange(0).first);
    return mask;
}

/// One grid for each combination of tiling, size, mask and floor count.
std::vector<GridPtr> createGridsForAllConfigurations() {
    std::vector<GridPtr> grids;
    Random random(7);
    for (const TilingKind& kind : getTilingKinds()) {
        for (const auto& [columns, rows] :
             {std::pair{1, 1}, {1, 2}, {2, 1}, {1, 7}, {7, 1}, {2, 2}, {3, 3}, {11, 8}}) {
            if (!kind.cellsTouchPreviousRow && columns == 1 && rows > 2) {
                continue;
            }
            const TilingPtr tiling = makeTiling(kind.name, columns, rows);
            std::vector<BitSet> masks{{}, createRandomCellMask(*tiling, random)};
            for (const MaskShapePreset& outline :
                 rows == 8 ? getMaskShapePresets() : std::span<const MaskShapePreset>()) {
                masks.push_back(rasterizeMaskShape(*tiling, outline.createMaskShape()));
            }
            for (const BitSet& mask : masks) {
                grids.push_back(makeGrid(tiling, 1, mask));
                grids.push_back(makeGrid(tiling, 3, mask));
            }
        }
    }
    return grids;
}

void verifyGeneratedMazeInvariants(const Maze& maze, const MazeGenerator& generator,
                                   const GeneratorParameters& parameters) {
    const MazeStatistics statistics = computeStatistics(maze);
    QVERIFY2(statistics.regionCount == 1 || generator.hasTrait(MazeGenerator::Disconnected),
             formatGridAndGeneratorParameters(maze));
    QVERIFY2(statistics.loopCount() == 0 || parameters.braid > 0,
             formatGridAndGeneratorParameters(maze));
    QVERIFY2(isSimplePathFromStartToExit(maze, shortestRoute(maze)),
             formatGridAndGeneratorParameters(maze));
    QVERIFY2(!maze.endpoints().isExit(maze.start()) || statistics.cellCount == 1,
             formatGridAndGeneratorParameters(maze));
}

double computeDeadEndPercentage(const Maze& maze) {
    return 100.0 * computeStatistics(maze).deadEndCount / maze.grid().cellCount();
}

} // namespace

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void satisfiesMazeInvariantsForEachConfiguration() {
        Random random(1);
        int mazeCount = 0;
        for (const GridPtr& grid : createGridsForAllConfigurations()) {
            for (const MazeGenerator& generator : getMazeGenerators()) {
                for (const int featureFlags : {0, 1, 2, 3}) {
                    const GeneratorParameters parameters{
                        generator.name,
                        random.nextUint64(),
                        getEndpointStrategies()[random.nextBelow(getEndpointStrategies().size())]
                            .name,
                        getGrowingTreeSelectionPolicies()
                            [random.nextBelow(getGrowingTreeSelectionPolicies().size())]
                                .name,
                        int(random.nextBelow(3)) * 100 - 100,
                        (featureFlags & 1) * 100,
                        (featureFlags & 2) * 25};
                    if (captureThrownErrorMessage([&] {
                            validateGeneratorParameters(parameters, grid->tiling());
                        }).isEmpty()) {
                        verifyGeneratedMazeInvariants(generate({grid, parameters}), generator,
                                                      parameters);
                        QVERIFY(!QTest::currentTestFailed());
                        ++mazeCount;
                    }
                }
            }
        }
        QVERIFY(mazeCount > 12'000);
    }

    void generatesSameMazeWithAndWithoutTrace() {
        Random random(2);
        for (const GridPtr& grid : createGridsForAllConfigurations()) {
            for (const MazeGenerator& generator : getMazeGenerators()) {
                GeneratorParameters parameters{generator.name, random.nextUint64()};
                parameters.weave = findWeaveIncompatibilityReason(grid->tiling().kind()) == nullptr
                                       ? int(random.nextBelow(2)) * 80
                                       : 0;
                parameters.braid = int(random.nextBelow(2)) * 30;
                if (captureThrownErrorMessage([&] {
                        validateGeneratorParameters(parameters, grid->tiling());
                    }).isEmpty()) {
                    Recorder recorder;
                    const Maze maze = generate({grid, parameters}, {{}, &recorder});
                    QVERIFY2(maze == generate({grid, parameters}),
                             formatGridAndGeneratorParameters(maze));
                    // The last step only opens the border at the endpoints; earlier steps must make
                    // all other wall changes.
                    Playhead playhead(recorder.trace());
                    playhead.seek(recorder.trace()->lastStepIndex() - 1);
                    const size_t maxDifferenceCount =
                        generator.name == std::string("division") ? maze.walls().size() : 2;
                    QVERIFY2(
                        playhead.walls().findDifferingBitIndices(maze.walls(), maxDifferenceCount),
                        formatGridAndGeneratorParameters(maze));
                    playhead.seek(SIZE_MAX);
                    QVERIFY2(playhead.walls() == maze.walls(),
                             formatGridAndGeneratorParameters(maze));
                }
            }
        }
    }

    /// A changed hash means that an existing seed generates a different maze.
    void generatesMazesMatchingGoldenHashes() {
        QFile file(DATA_PATH "/golden_hashes.txt");
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QByteArray actual;
        for (const MazeGenerator& generator : getMazeGenerators()) {
            for (const TilingKind& kind : getTilingKinds()) {
                if (generator.findIncompatibilityReason(kind, 9, 7) != nullptr) {
                    continue;
                }
                const TilingPtr tiling = makeTiling(kind.name, 9, 7);
                const GeneratorParameters allFeatureParameters{
                    generator.name,
                    UINT64_MAX,
                    "random-rows",
                    "mixed",
                    40,
                    findWeaveIncompatibilityReason(kind) == nullptr ? 50 : 0,
                    30};
                const QByteArray documents =
                    serializeDocumentToJson(generateTestMaze(kind.name, 9, 7, generator.name)) +
                    serializeDocumentToJson(generate(
                        {makeGrid(tiling, 2,
                                  rasterizeMaskShape(*tiling, findEntryByNameOrThrow(
                                                                  getMaskShapePresets(), "circle")
                                                                  .createMaskShape())),
                         allFeatureParameters}));
                actual += QByteArray(generator.name) + " " + kind.name + " " +
                          QCryptographicHash::hash(replaceJsonVersionWith1(documents),
                                                   QCryptographicHash::Sha256)
                              .toHex()
                              .left(16) +
                          "\n";
            }
        }
        const QByteArray expected = file.readAll();
        if (QFile actualFile("golden_hashes.actual.txt");
            actual != expected && actualFile.open(QIODevice::WriteOnly)) {
            actualFile.write(actual);
        }
        QCOMPARE(actual.split('\n'), expected.split('\n'));
    }

    void matchesSplitMix64ReferenceValues() {
        Random random(0);
        QCOMPARE(random.nextUint64(), 0xE220A8397B1DCDAFULL);
        QCOMPARE(random.nextUint64(), 0x6E789E6AA1B965F4ULL);
    }

    void matchesExpectedDeadEndPercentages() {
        for (const auto& [algorithm, expected] : {std::pair{"backtracker", 10.0},
                                                  {"hunt-and-kill", 10.2},
                                                  {"binary-tree", 25.0},
                                                  {"sidewinder", 28.0},
                                                  {"wilson", 29.5},
                                                  {"aldous-broder", 29.5},
                                                  {"kruskal", 30.7},
                                                  {"true-prim", 30.7},
                                                  {"prim", 35.5}}) {
            double mean = 0;
            for (int seed = 1; seed <= 5; ++seed) {
                const double deadEndPercentage =
                    computeDeadEndPercentage(generateTestMaze("square", 100, 100, algorithm, seed));
                QVERIFY2(std::abs(deadEndPercentage - expected) <= 1.5, algorithm);
                mean += deadEndPercentage / 5;
            }
            qInfo("%s: %.1f%% dead ends", algorithm, mean);
        }
    }

    void samplesSpanningTreesUniformlyWithRandomWalks() {
        constexpr int treeCount = 192;
        constexpr int samplesPerTree = 100;
        const auto computeChiSquare = [](const char* algorithm) {
            std::map<uint64_t, int> counts;
            for (int seed = 0; seed < treeCount * samplesPerTree; ++seed) {
                ++counts[generateTestMaze("square", 3, 3, algorithm, seed).walls().read64BitsAt(0)];
            }
            double sum = double(treeCount - counts.size()) * samplesPerTree;
            for (const auto& [walls, count] : counts) {
                sum += double(count - samplesPerTree) * (count - samplesPerTree) / samplesPerTree;
            }
            qInfo("%s: %zu trees, chi-square %.1f", algorithm, counts.size(), sum);
            return sum;
        };
        // Chi-square critical value for 191 degrees of freedom at p = 0.001.
        constexpr double criticalValue = 257.1;
        QVERIFY(computeChiSquare("wilson") < criticalValue);
        QVERIFY(computeChiSquare("aldous-broder") < criticalValue);
        QVERIFY(computeChiSquare("kruskal") > criticalValue);
    }

    void appliesDirectionalBias() {
        for (const MazeGenerator& generator : getMazeGenerators()) {
            const auto countHorizontalExcess = [&](int bias) {
                const Maze maze = generate({makeGrid(makeTiling("square", 30, 30)),
                                            {generator.name, 1, "corners", "mixed", bias}});
                int horizontalPassageExcess = 0;
                maze.grid().cells().forEachSetBit([&](CellId cell) {
                    const AdjacencyList sides = maze.grid().sides(cell);
                    horizontalPassageExcess += int(maze.isPassage(sides[SquareGridGraph::East])) -
                                               int(maze.isPassage(sides[SquareGridGraph::South]));
                });
                return horizontalPassageExcess;
            };
            QVERIFY2(countHorizontalExcess(80) > 150 && countHorizontalExcess(-80) < -150,
                     generator.name);
        }
    }

    void variesDeadEndsWithCellSelectionPolicy() {
        const auto deadEndPercentage = [](const char* policy) {
            return computeDeadEndPercentage(generate(
                {makeGrid(makeTiling("square", 60, 60)), {"growing-tree", 1, "corners", policy}}));
        };
        QVERIFY(deadEndPercentage("newest") < 12);
        QVERIFY(deadEndPercentage("mixed") > deadEndPercentage("newest") + 5);
        QVERIFY(deadEndPercentage("random") > deadEndPercentage("mixed") + 3);
    }

    void removesBraidPercentageOfDeadEnds() {
        const auto countDeadEnds = [](int braid) {
            return int(computeStatistics(generate({makeGrid(makeTiling("hex", 30, 30)),
                                                   {"prim", 3, "corners", "mixed", 0, 0, braid}}))
                           .deadEndCount);
        };
        QVERIFY(std::abs(countDeadEnds(40) - countDeadEnds(0) * 6 / 10) <= 2);
        QCOMPARE(countDeadEnds(100), 0);
    }

    void stopsConnectEndsOnceEndpointsAreConnected() {
        Recorder recorder;
        Maze maze =
            generate({makeGrid(makeTiling("square", 30, 30)), {"connect-ends", 2, "center"}},
                     {{}, &recorder});
        QVERIFY(computeStatistics(maze).regionCount > 1);
        Playhead playhead(recorder.trace());
        playhead.seek(recorder.trace()->lastStepIndex() - 2);
        maze.setWalls(playhead.walls());
        QVERIFY(shortestRoute(maze).empty());
    }

    void selectsEndpointsByStrategy() {
        const GridPtr grid = makeGrid(makeTiling("square", 7, 5));
        const auto generateEndpoints = [&](const GridPtr& targetGrid, const char* strategy) {
            return EndpointOverrides::fromMaze(generate({targetGrid, {"wilson", 5, strategy}}));
        };
        QCOMPARE(generateEndpoints(grid, "corners").exits[0], (CellCoordinates{6, 4}));
        QCOMPARE(generateEndpoints(grid, "center").exits[0], (CellCoordinates{3, 2}));
        QCOMPARE(generateEndpoints(grid, "random-rows").start.value().row, 0);
        QCOMPARE(generateEndpoints(grid, "random-rows").exits[0].row, 4);
        const EndpointOverrides polar =
            generateEndpoints(makeGrid(makeTiling("polar", 1, 5)), "corners");
        QCOMPARE(polar.start.value(), (CellCoordinates{0, 4}));
        QCOMPARE(polar.exits[0], CellCoordinates{});

        Maze maze = generate({grid, {"wilson", 5, "farthest"}});
        const size_t maxRouteLength = shortestRoute(maze).size();
        grid->cells().forEachSetBit([&](CellId start) {
            maze.setEndpoints({start, {findCellFarthestFromSources(maze, {start})}});
            QVERIFY(shortestRoute(maze).size() <= maxRouteLength);
        });
    }

    void closesBorderGapWhenEndpointMoves() {
        for (const Maze& original : createTestMazesForEachTiling(3)) {
            Maze maze = original;
            const CellId other = shortestRoute(maze)[1];
            const auto countOpenings = [&] {
                return std::ranges::count_if(maze.grid().sides(original.start()), [&](Link side) {
                    return !maze.grid().isCell(side.to) && !maze.hasWall(side.edge);
                });
            };
            QCOMPARE(countOpenings(), 1);
            moveEndpointsAndBorderOpenings(maze, {other, original.exits()});
            QCOMPARE(countOpenings(), 0);
            moveEndpointsAndBorderOpenings(maze, original.endpoints());
            QVERIFY2(maze == original, formatGridAndGeneratorParameters(maze));
        }
    }

    void cancelsEachGenerator() {
        for (const MazeGenerator& generator : getMazeGenerators()) {
            int reportCount = 0;
            const Progress progress([&](double) { return ++reportCount < 2; });
            QVERIFY_THROWS_EXCEPTION(
                CancellationException,
                generate({makeGrid(makeTiling("square", 400, 400)), {generator.name}}, {progress}));
        }
    }
};

QTEST_APPLESS_MAIN(GenerateTest)
#include "generate_test.moc"
