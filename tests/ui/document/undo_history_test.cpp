#include "mazecore/edit/mask_cells.h"
#include "mazecore/edit/placement.h"
#include "mazecore/edit/repair.h"
#include "mazecore/edit/resize.h"
#include "mazecore/edit/room.h"
#include "tests/support/document_fixtures.h"
#include "ui/document/document.h"

#include <QTest>

using namespace mazewright;

class UndoHistoryTest : public QObject {
    Q_OBJECT

    static Maze applyRandomEdit(const Maze& maze, Random& random) {
        const Grid& grid = maze.grid();
        const SelectionWithSourceMaze copiedSelection{maze,
                                                      createRandomPolygonSelection(grid, random)};
        const auto randomMargin = [&] { return 2 * int(random.nextBelow(3)) - 2; };
        switch (random.nextBelow(10)) {
        case 0:
            return generate({maze.sharedGrid(), {"wilson", random.nextUint64()}, {}, maze});
        case 1:
            return createTestMazesForEachTiling(random.nextUint64())[random.nextBelow(30)];
        case 2:
            return resizeMaze(maze, !grid.tiling().kind().hasColumnCount
                                        ? ResizeMargins{0, 0, 0, randomMargin()}
                                        : ResizeMargins{randomMargin(), randomMargin(),
                                                        randomMargin(), randomMargin()})
                .maze;
        case 3:
            return setSelectionLocked(maze, *copiedSelection.selection, random.nextBernoulli(1, 2));
        case 4:
            return regenerateCells(maze, copiedSelection.selection->cells(), false,
                                   {"prim", random.nextUint64()});
        case 5:
            return carveRoomFromSelection(maze, *copiedSelection.selection);
        case 6:
            return moveSelectedWalls(copiedSelection,
                                     snapTransformAboutSelectionCenter(
                                         copiedSelection,
                                         Isometry::fromRotation(
                                             computeSymmetryRotationRadians(grid.tiling().kind())))
                                         .value_or(Isometry()))
                .maze;
        case 7:
            return addOrRemoveMaskCells(maze, std::array{pickRandomCell(grid, random)}, false);
        case 8:
            return repairToPerfectMaze(maze).maze;
        default:
            return toggleRandomWalls(maze, 3, random.nextUint64());
        }
    }

private slots:
    void undoesAndRedoes2000RandomEdits() {
        Random random(9);
        Document document(generateTestMaze("square", 12, 12));
        // Stored as JSON, so that the expected states share no copy-on-write pages with the
        // history.
        std::vector<QByteArray> states{serializeDocumentToJson(document.maze())};
        while (states.size() <= 2000) {
            const Document::Revision before = document.revision();
            captureThrownErrorMessage([&] {
                document.pushUndoableChange(applyRandomEdit(document.maze(), random), "Edit");
            });
            if (document.revision() != before) {
                states.push_back(serializeDocumentToJson(document.maze()));
                QVERIFY2(parseNativeJsonDocument(states.back()).maze == document.maze(),
                         states.back());
            }
        }
        for (size_t index = states.size() - 1; index > 0; --index) {
            document.undo();
            QCOMPARE(serializeDocumentToJson(document.maze()), states[index - 1]);
        }
        QVERIFY(!document.canUndo());
        for (size_t index = 1; index < states.size(); ++index) {
            document.redo();
            QCOMPARE(serializeDocumentToJson(document.maze()), states[index]);
        }
    }

    void limitsUndoHistoryToByteBudget() {
        Document document(generateTestMaze("square", 300, 300), 100'000);
        for (int edit = 0; edit < 100; ++edit) {
            document.pushUndoableChange(toggleRandomWalls(document.maze(), 1, edit), "Edit");
        }
        int stepCount = 0;
        for (; document.canUndo(); document.undo()) {
            ++stepCount;
        }
        QVERIFY(document.undoHistoryByteCount() <= 100'000 && stepCount > 15 && stepCount < 100);
    }

    void undoesChangeToUnknownJsonKeys() {
        const Maze maze = generateTestMaze("square", 3, 3);
        Document document(maze);
        document.pushUndoableChange({maze, {{"", ", \"key\": 1"}}}, "Edit");
        QVERIFY(document.isModified());
        document.undo();
        QVERIFY(document.content() == DocumentContent(maze));
    }
};

QTEST_APPLESS_MAIN(UndoHistoryTest)
#include "undo_history_test.moc"
