#include "mazecore/analyze/difficulty.h"
#include "mazecore/analyze/statistics.h"
#include "mazecore/generate/generators.h"
#include "mazecore/generate/target_search.h"
#include "mazecore/trace/playhead.h"
#include "tests/support/document_fixtures.h"

#include <QTest>

using namespace mazewright;

class DifficultyTest : public QObject {
    Q_OBJECT

    static DifficultyRating computeMazeDifficulty(const Maze& maze) {
        return rateDifficulty(maze, shortestRoute(maze));
    }

    static uint32_t computeMedian(std::vector<uint32_t> values) {
        std::ranges::sort(values);
        return values[values.size() / 2];
    }

private slots:
    void computesDifficultyMetrics() {
        // The route follows the top row and the right column. The branches have depths 3 and 1.
        const DifficultyRating rating = computeMazeDifficulty(
            parseNativeJsonDocument(
                R"({"format": "mazewright", "version": 1, "tiling": "square", "columns": 3, "rows": 3,
            "start": [0, 0], "exits": [[2, 2]], "walls": [["853", "ad2", "c7a"]]})")
                .maze);
        QCOMPARE(rating.routeLength, 5U);
        QCOMPARE(rating.turnCount, 1U);
        QCOMPARE(rating.decisionCount, 2U);
        QCOMPARE(rating.totalFalseBranchDepth, 4U);
        QCOMPARE(rating.maxFalseBranchDepth, 3U);
    }

    void ratesSingleCorridorAsEasy() {
        Maze corridorMaze =
            createEmptyOrFullyWalledMaze({makeGrid(makeTiling("square", 25, 25))}, true);
        corridorMaze.grid().cells().forEachSetBit([&](CellId cell) {
            const CellCoordinates coordinates = corridorMaze.grid().placeOf(cell);
            const AdjacencyList sides = corridorMaze.grid().sides(cell);
            corridorMaze.setWall(sides[SquareGridGraph::East].edge, coordinates.column == 24);
            corridorMaze.setWall(sides[SquareGridGraph::South].edge,
                                 coordinates.row == 24 ||
                                     coordinates.column != (coordinates.row % 2 == 0 ? 24 : 0));
        });
        QCOMPARE(computeMazeDifficulty(corridorMaze).routeLength, 625U);
        QCOMPARE(computeMazeDifficulty(corridorMaze).level().name, "easy");
    }

    void increasesLengthAndDecisionsWithLevel() {
        const GridPtr grid = makeGrid(makeTiling("square", 25, 25));
        std::vector<std::pair<uint32_t, uint32_t>> medians;
        for (const DifficultyLevel& level : getDifficultyLevels()) {
            std::vector<uint32_t> lengths;
            std::vector<uint32_t> decisions;
            for (uint64_t seed = 1; seed <= 50; ++seed) {
                GeneratorParameters parameters{"backtracker", seed};
                parameters.difficulty = level.name;
                const Maze maze = generate({grid, parameters});
                QCOMPARE(computeMazeDifficulty(maze).level().name, level.name);
                QVERIFY(computeStatistics(maze).isPerfect() &&
                        !findUnmetGenerationTargetError(maze));
                lengths.push_back(computeMazeDifficulty(maze).routeLength);
                decisions.push_back(computeMazeDifficulty(maze).decisionCount);
            }
            const auto [length, decisionCount] =
                std::pair{computeMedian(lengths), computeMedian(decisions)};
            qInfo("%s: median length %u, median decisions %u", level.name, length, decisionCount);
            QVERIFY(medians.empty() ||
                    (length > medians.back().first && decisionCount > medians.back().second));
            medians.emplace_back(length, decisionCount);
        }
        QVERIFY(medians.back().second >= 2 * medians.front().second);
    }

    void reachesTargetLevelForEachAlgorithmAndTiling() {
        for (const MazeGenerator& generator : getMazeGenerators()) {
            for (const TilingKind& kind : getTilingKinds()) {
                for (const char* level : {"medium", "expert"}) {
                    GeneratorParameters parameters{generator.name, 3};
                    parameters.difficulty = level;
                    if (generator.findIncompatibilityReason(kind, 1, 1) == nullptr &&
                        !generator.hasTrait(MazeGenerator::Disconnected)) {
                        const Maze maze = generate(
                            {makeGrid(makeTiling(kind.name, 16, !kind.hasColumnCount ? 9 : 16)),
                             parameters});
                        QVERIFY2(!findUnmetGenerationTargetError(maze) &&
                                     computeStatistics(maze).isPerfect(),
                                 formatGridAndGeneratorParameters(maze));
                    }
                }
            }
        }
    }

    void meetsSolutionLengthRangeOrReportsError() {
        MazeGenerationRequest request{makeGrid(makeTiling("square", 20, 20)), {"kruskal", 8}};
        request.parameters.minRouteLength = 120;
        request.parameters.maxRouteLength = 124;
        Recorder recorder;
        const Maze maze = generate(request, {{}, &recorder});
        QVERIFY(computeMazeDifficulty(maze).routeLength >= 120 &&
                computeMazeDifficulty(maze).routeLength <= 124 &&
                !findUnmetGenerationTargetError(maze));
        QVERIFY(maze == generate(request) &&
                maze == parseNativeJsonDocument(serializeDocumentToJson(maze)).maze);
        Playhead playhead(recorder.trace());
        playhead.seek(SIZE_MAX);
        QVERIFY(playhead.walls() == maze.walls());
        ++request.parameters.seed;
        QVERIFY(generate(request).walls() != maze.walls());

        request.parameters.minRouteLength = 5;
        request.parameters.maxRouteLength = 10;
        QVERIFY(QString(findUnmetGenerationTargetError(generate(request)).value().what())
                    .contains("a route of 39 cells"));
    }
};

QTEST_APPLESS_MAIN(DifficultyTest)
#include "difficulty_test.moc"
