#include "mazecore/analyze/statistics.h"
#include "mazecore/geometry/route.h"
#include "mazecore/render/mask_sources.h"
#include "tests/support/maze_fixtures.h"

#include <QPainter>
#include <QTest>

using namespace mazewright;

class MaskSourcesTest : public QObject {
    Q_OBJECT

private slots:
    void createsMaskFromLuminanceOrAlpha() {
        const TilingPtr tiling = makeTiling("square", 4, 4);
        BitSet expected(tiling->cellIdCount());
        for (const int row : {0, 1}) {
            expected.setBitsInRange(tiling->rowCellIdRange(row).first,
                                    tiling->rowCellIdRange(row).first + 2);
        }
        for (const auto& [background, foreground] :
             {std::pair<QColor, QColor>{Qt::white, Qt::black},
              {Qt::white, Qt::yellow},
              {Qt::transparent, Qt::white},
              {Qt::transparent, Qt::black}}) {
            for (const int size : {4, 400}) {
                QImage image(size, size, QImage::Format_ARGB32);
                image.fill(background);
                QPainter(&image).fillRect(0, 0, size / 2, size / 2, foreground);
                QCOMPARE(rasterizeMaskShape(*tiling, createMaskShapeFromImage(image)), expected);
            }
        }
    }

    void generatesConnectedMazeFromTextMask() {
        const MaskShape maskShape = createMaskShapeFromText("Hi i");
        for (const TilingKind& kind : getTilingKinds()) {
            const auto [columns, rows] = computeGridSizeForMaskAspect(kind, maskShape, 14);
            const TilingPtr tiling = makeTiling(kind.name, columns, rows);
            const GridPtr textGrid = makeGrid(tiling, 1, rasterizeMaskShape(*tiling, maskShape));
            const Maze maze = generate({textGrid});
            QVERIFY(maze.grid().cellCount() > textGrid->cellCount());
            QVERIFY(computeStatistics(maze).isPerfect());
            QCOMPARE(findBorderOpeningMidpoints(maze, maze.start()).size(), size_t{1});
        }
        QVERIFY(captureThrownErrorMessage([] {
                    createMaskShapeFromText("  ");
                }).contains("no visible"));
    }
};

QTEST_APPLESS_MAIN(MaskSourcesTest)
#include "mask_sources_test.moc"
