#include "mazecore/edit/mask_cells.h"
#include "mazecore/generate/generators.h"
#include "tests/support/document_fixtures.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

using namespace mazewright;

class DocumentTest : public QObject {
    Q_OBJECT

    const QByteArray minimalDocument_ =
        R"({"format": "mazewright", "version": 1, "tiling": "square", "columns": 2, "rows": 2,
        "start": [0, 0], "exits": [[1, 1]], "walls": [["c3", "d2"]]})";

private slots:
    void roundTripsMazeThroughJson() {
        std::vector<Maze> mazes = createTestMazesForEachTiling(UINT64_MAX);
        for (const MazeGenerator& generator : getMazeGenerators()) {
            for (const char* tiling : {"square", "polar"}) {
                for (const auto& [columns, rows] : {std::pair{1, 1}, {1, 6}, {6, 1}, {5, 4}}) {
                    mazes.push_back(generateTestMaze(tiling, columns, rows, generator.name));
                }
            }
        }
        for (const Maze& maze : mazes) {
            const std::array maskedCells{maze.start(),
                                         shortestRoute(maze)[shortestRoute(maze).size() / 2]};
            for (const Maze& variant :
                 {maze, toggleRandomWalls(maze, 30, 1),
                  maze.grid().cellCount() > 9 ? addOrRemoveMaskCells(maze, maskedCells, false)
                                              : maze}) {
                QVERIFY2(parseNativeJsonDocument(serializeDocumentToJson(variant)).maze == variant,
                         formatGridAndGeneratorParameters(variant));
            }
        }
    }

    void readsEachReleasedFormatVersion() {
        const QFileInfoList files = QDir(DATA_PATH).entryInfoList({"version-*.json"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
            const QByteArray saved = file.readAll();
            const QByteArray reserialized = serializeDocumentToJson(parseNativeJsonDocument(saved));
            QVERIFY(reserialized.contains("\"version\": 2,"));
            QCOMPARE(replaceJsonVersionWith1(reserialized), replaceJsonVersionWith1(saved));
        }
    }

    void changesOneJsonLinePerToggledWall() {
        Maze maze = generateTestMaze("square", 8, 8);
        const QByteArrayList before = serializeDocumentToJson(maze).split('\n');
        const EdgeId edge =
            maze.grid()
                .sides(maze.grid().findCellAtCoordinatesOrThrow({3, 3}))[SquareGridGraph::East]
                .edge;
        maze.setWall(edge, !maze.hasWall(edge));
        const QByteArrayList after = serializeDocumentToJson(maze).split('\n');
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                    std::not_equal_to()),
                 1);
    }

    void parsesEquivalentJsonVariants() {
        const Maze maze = createTestMazesForEachTiling(1).back();
        const QByteArray canonicalJson = serializeDocumentToJson(maze);
        for (const QByteArray& variant :
             {"\xEF\xBB\xBF" + canonicalJson, QByteArray(canonicalJson).replace("\n", "\r\n\r\n"),
              QJsonDocument::fromJson(canonicalJson).toJson(QJsonDocument::Compact)}) {
            QVERIFY(parseNativeJsonDocument(variant).maze == maze);
        }
        QVERIFY(parseNativeJsonDocument(
                    QByteArray(minimalDocument_).replace("c3", "C3").replace("square", "Square")) ==
                parseNativeJsonDocument(minimalDocument_));
    }

    void reportsInvalidDocument_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto addRow = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << from << to << message;
        };
        addRow("\"version\": 1", "\"version\": 3", "newer Mazewright");
        addRow(R"({"format")", R"(```json {"format")", "Invalid JSON at line 1");
        addRow("mazewright", "other", "not a Mazewright document");
        addRow("\"rows\": 2", "\"rows\": 3", "“rows” is 3");
        addRow("\"rows\": 2", "\"rows\": 0", "at least 1");
        addRow("\"rows\": 2", "\"rows\": 2.5", "an integer");
        addRow("\"rows\": 2", "\"rows\": 2000000000", "over the limit");
        addRow("\"rows\": 2,", "\"rows\": 2", "Invalid JSON at line 2");
        addRow("\"c3\"", "\"c33\"", "should have 2 characters");
        addRow("\"c3\"", "\"e3\"", "Cells 0,0 and 1,0 have conflicting values");
        addRow("\"c3\"", "\"cz\"", "not a valid set of walls for cell 1,0");
        addRow("[0, 0]", "[2, 0]", "outside the grid");
        addRow("[[1, 1]]", "[]", "from 1 to 1000 exits");
        addRow("\"start\"", "\"begin\"", "“start” is missing");
        addRow("\"walls\"", "\"stairs\": [[0, 0]], \"walls\"", "no floor above");
        addRow("\"walls\"",
               R"("crossings": [{"cell": [0, 0], "over": [0, 2], "under": [1, 3]}], "walls")",
               "four ordinary cells");
        addRow("\"walls\"", R"("recipe": {"algorithm": "prim", "seed": 5}, "walls")", "in quotes");
    }
    void reportsInvalidDocument() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const QString error = captureThrownErrorMessage([&] {
            parseNativeJsonDocument(
                QByteArray(minimalDocument_).replace(from.toUtf8(), to.toUtf8()));
        });
        QVERIFY2(error.contains(message), qPrintable(error));
    }

    void rejectsTruncatedDocument() {
        const QByteArray completeJson =
            serializeDocumentToJson(createTestMazesForEachTiling(1)[4]).trimmed();
        for (int length = 1; length < completeJson.size(); ++length) {
            QVERIFY2(captureThrownErrorMessage([&] {
                         parseNativeJsonDocument(completeJson.left(length));
                     }).contains("truncated"),
                     completeJson.left(length).right(40));
        }
    }
};

QTEST_APPLESS_MAIN(DocumentTest)
#include "document_test.moc"
