#include "mazecore/analyze/statistics.h"
#include "mazecore/base/name_lookup.h"
#include "mazecore/base/random.h"
#include "mazecore/grid/connect_components.h"
#include "mazecore/grid/mask_shape.h"
#include "tests/support/maze_fixtures.h"

#include <QTest>

#include <set>

using namespace mazewright;

class GridTest : public QObject {
    Q_OBJECT

    static GridPtr createGridFromAsciiMask(const QStringList& maskRows) {
        const TilingPtr tiling = makeTiling("square", maskRows[0].size(), maskRows.size());
        BitSet mask(tiling->cellIdCount());
        for (int row = 0; row < maskRows.size(); ++row) {
            for (int column = 0; column < maskRows[row].size(); ++column) {
                mask.assign(tiling->rowCellIdRange(row).first + column,
                            maskRows[row][column] == '#');
            }
        }
        return makeGrid(tiling, 1, mask);
    }

private slots:
    void hasConsistentAdjacencyAndGeometry() {
        for (const TilingKind& kind : getTilingKinds()) {
            for (const int size : {1, 2, 9}) {
                const Grid grid(makeTiling(kind.name, size, size));
                const Tiling& tiling = grid.tiling();
                std::map<EdgeId, std::vector<Curve>> curvesByEdge;
                std::map<uint32_t, Point> corners;
                grid.cells().forEachSetBit([&](CellId cell) {
                    QCOMPARE(grid.findCellAtCoordinates(grid.placeOf(cell)), cell);
                    QCOMPARE(tiling.findCellAtPoint(tiling.center(cell)), cell);
                    const AdjacencyList sides = grid.sides(cell);
                    for (int side = 0; side < sides.size(); ++side) {
                        const Curve curve = grid.side(cell, side);
                        QVERIFY(curve.to.isApproximatelyEqual(
                            grid.side(cell, (side + 1) % sides.size()).from));
                        QCOMPARE(
                            tiling.findCellAtPoint(curve.computeParallelCurve(0.05).midpoint()),
                            cell);
                        QCOMPARE(
                            tiling.findCellAtPoint(curve.computeParallelCurve(-0.05).midpoint()),
                            grid.isCell(sides[side].to) ? sides[side].to : noCell);
                        QVERIFY(grid.findCellAdjacentToEdge(sides[side].edge) == cell ||
                                grid.findCellAdjacentToEdge(sides[side].edge) == sides[side].to);
                        curvesByEdge[sides[side].edge].push_back(curve);
                        const uint32_t corner = tiling.cornerIds(cell)[side];
                        QVERIFY(corner < tiling.cornerCount() &&
                                corners.try_emplace(corner, curve.from)
                                    .first->second.isApproximatelyEqual(curve.from));
                    }
                });
                for (const auto& [edge, curves] : curvesByEdge) {
                    QVERIFY(
                        curves.size() == 1 ||
                        (curves.size() == 2 && curves[0].from.isApproximatelyEqual(curves[1].to)));
                }
                QCOMPARE(grid.computeWallableEdgeMask().count(), curvesByEdge.size());
                // Euler's formula holds only if each corner has a unique index.
                QCOMPARE(corners.size() + grid.cellCount(), curvesByEdge.size() + 1);
            }
        }
    }

    void returnsSameLinksFromGraphAndGrid() {
        for (const Maze& maze : createTestMazesForEachTiling(1)) {
            const Grid& grid = maze.grid();
            grid.callWithFastestGraph([&](auto graph) {
                grid.cells().forEachSetBit([&](CellId cell) {
                    const AdjacencyList links = grid.graphLinksOfCell(cell);
                    for (int side = 0; side < links.size(); ++side) {
                        QCOMPARE(graph.link(cell, side), links[side]);
                        if (grid.isCell(links[side].to)) {
                            QCOMPARE(std::ranges::count(grid.graphLinksOfCell(links[side].to),
                                                        Link{cell, links[side].edge}),
                                     1);
                        }
                    }
                });
            });
        }
    }

    void rejectsOutOfRangeGridSizes() {
        QVERIFY(
            captureThrownErrorMessage([] { makeTiling("square", 0, 5); }).contains("at least 1"));
        QVERIFY(captureThrownErrorMessage([] {
                    makeTiling("square", 10'001, 10'000);
                }).contains("100 million"));
        QVERIFY(captureThrownErrorMessage([] {
                    makeTiling("square", INT64_MAX, INT64_MAX);
                }).contains("100 million"));
        QVERIFY(captureThrownErrorMessage([] {
                    makeTiling("hex", 4000, 2501);
                }).contains("10 million"));
        QVERIFY(captureThrownErrorMessage([] {
                    makeTiling("polar", 1, INT64_MAX);
                }).contains("10 million"));
        QVERIFY(captureThrownErrorMessage([] {
                    makeGrid(makeTiling("square", 3000, 3000), 2);
                }).contains("10 million"));
        QCOMPARE(captureThrownErrorMessage([] { makeTiling("square", 10'000, 10'000); }),
                 QString());
    }

    void connectsMaskComponentsWithFewestCells() {
        const GridPtr disconnected =
            createGridFromAsciiMask({"##...##.....#", "##...##......", "......#..####"});
        // Expected added cells: 3 in the first gap, 2 in the second, 1 below the isolated cell.
        QCOMPARE(connectMaskComponents(disconnected)->cellCount(), disconnected->cellCount() + 6);
        QVERIFY(computeStatistics(generate({disconnected})).isPerfect());
        QCOMPARE(connectMaskComponents(createGridFromAsciiMask({"#.", ".#"}))->cellCount(), 3U);
    }

    void handlesEmptyAndSingleCellMasks() {
        QVERIFY(captureThrownErrorMessage([] {
                    createGridFromAsciiMask({"..", ".."});
                }).contains("no cells"));
        QCOMPARE(shortestRoute(generate({createGridFromAsciiMask({"...", ".#."})})).size(),
                 size_t{1});
    }
};

QTEST_APPLESS_MAIN(GridTest)
#include "grid_test.moc"
