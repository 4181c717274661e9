#include "mazecore/import/loader.h"
#include "mazecore/solve/solvers.h"
#include "tests/support/image_fixtures.h"

#include <QStringEncoder>
#include <QTest>

using namespace mazewright;

class TextImportTest : public QObject {
    Q_OBJECT

    static ImportResult importMazeFromBytes(const QByteArray& bytes) {
        return loadMazeFromBytes(bytes).recognition.value().importResult;
    }

    static QString importAndSummarizeMazeOrError(const QByteArray& bytes) {
        QString summary;
        const QString error = captureThrownErrorMessage([&] {
            const ImportResult imported = importMazeFromBytes(bytes);
            const Maze& maze = imported.maze;
            summary = QString("%1x%2 route %3%4%5")
                          .arg(maze.grid().tiling().columnCount())
                          .arg(maze.grid().tiling().rowCount())
                          .arg(shortestRoute(maze).size())
                          .arg(imported.assumedEndpointsWarning ? " assumed" : "",
                               imported.warnings.empty() ? "" : " doubtful");
        });
        return summary + error;
    }

    /// Variants of `original` that must parse identically: line endings, whitespace, surrounding
    /// text, letter case and encodings.
    static QList<QByteArray> createEquivalentTextVariants(const QByteArray& original) {
        const auto replaceAll = [&](const char* from, const char* to) {
            return QByteArray(original).replace(from, to);
        };
        return {original,
                replaceAll("\n", "\r\n"),
                replaceAll("\n", "\r"),
                replaceAll("\n", "\r\r\n"),
                replaceAll("\n", "\n\n"),
                replaceAll("\n", "  \n"),
                "\xEF\xBB\xBF" + original,
                "\n\n" + original + "\n\n",
                original.chopped(1),
                "My maze, from 2026\n" + original,
                "# Level one\n\n" + original + "\nMade by hand.\n",
                QString(original).toLower().toUtf8(),
                QStringEncoder(QStringEncoder::Utf16LE,
                               QStringEncoder::Flag::WriteBom)(QString(original))};
    }

private slots:
    void importsOneCellMazeAsStartAndExit() {
        for (const char* text : {"###\n#E#\n###\n", "###\n#S#\n###\n", "+--+\n|E |\n+--+\n"}) {
            const Maze maze = importMazeFromBytes(text).maze;
            QVERIFY2(maze.grid().isCell(maze.start()) && maze.endpoints().isExit(maze.start()),
                     text);
        }
    }

    void importsEachTextStyle_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << QByteArray(text) << expected;
        };
        addRow("blocks", "#######\n#S    #\n##### #\n#E    #\n#######\n", "3x2 route 6");
        addRow("openings", "X XXXXX\nX     X\nXXXXX X\nX     X\nX XXXXX\n", "3x2 route 6");
        addRow("closed", "███████\n█.....█\n█████.█\n█.....█\n███████\n", "3x2 route 4 assumed");
        addRow("doubled",
               "##  ##########\n##          ##\n##########  ##\n##          ##\n##  ##########\n",
               "3x2 route 6");
        addRow("spaced",
               "# # # # # # #\n# S         #\n# # # # #   #\n# E         #\n# # # # # # #\n",
               "3x2 route 6");
        addRow("tiles", "******\n*A   *\n***  *\n*B   *\n******\n", "6x5 route 7");
        addRow("digits", "1 1 1 1 1\n2 0 0 0 1\n1 1 1 0 1\n3 0 0 0 1\n1 1 1 1 1\n", "2x2 route 4");
        addRow("zeros as walls", "0,1,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n0,1,1,1,0\n0,1,0,0,0\n",
               "2x2 route 4");
        addRow("plus", "+  +--+--+\n|        |\n+--+--+  +\n|        |\n+  +--+--+\n",
               "3x2 route 6");
        addRow("underscore", " _ _ _\n|S _  |\n|E|_ _|\n", "3x2 route 2");
        addRow("box", "╷   ┌───────┐\n│           │\n├───────╴   │\n│           │\n╵   ╶───────┘\n",
               "3x2 route 6");
        addRow("compact box", "╷╶─┐\n├─╴│\n╵╶─┘\n", "3x2 route 6");
        addRow("moving ai", "type octile\nheight 3\nwidth 4\nmap\n....\n@@T.\n....\n",
               "4x3 route 6 assumed");
    }
    void importsEachTextStyle() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        for (const QByteArray& variant : createEquivalentTextVariants(text)) {
            QVERIFY2(importAndSummarizeMazeOrError(variant) == expected,
                     importAndSummarizeMazeOrError(variant).toUtf8() + "\n" + variant);
        }
    }

    void roundTripsExportedTextFormats() {
        for (uint64_t seed = 0; seed < 12; ++seed) {
            const Maze maze = seed % 2 == 0 ? generateTestMaze("square", 16, 16, "kruskal", seed)
                                            : generateTestMaze("square", 2 + int(seed),
                                                               14 - int(seed), "prim", seed);
            const Scene solved{maze, makeRouteGeometry(maze, shortestRoute(maze))};
            for (const char* format : {"text", "csv", "json"}) {
                QList<QByteArray> variants =
                    createEquivalentTextVariants(exportSceneToBytes(format, solved));
                for (const char* separator : {";", "\t", ", ", " "}) {
                    variants += format == QByteArray("csv")
                                    ? exportSceneToBytes(format, {maze}).replace(",", separator)
                                    : exportSceneToBytes(format, {maze});
                }
                for (const QByteArray& variant : variants) {
                    QVERIFY2(
                        captureThrownErrorMessage([&] { importMazeFromBytes(variant); }).isEmpty(),
                        importAndSummarizeMazeOrError(variant).toUtf8() + variant);
                    QVERIFY2(importMazeFromBytes(variant).maze.walls() == maze.walls() &&
                                 importMazeFromBytes(variant).maze.endpoints() == maze.endpoints(),
                             variant);
                }
            }
            Maze closed = maze;
            closed.setWall(maze.grid().sides(maze.start())[SquareGridGraph::North].edge, true);
            closed.setWall(maze.grid().sides(maze.exits()[0])[SquareGridGraph::South].edge, true);
            for (const char* format : {"micromouse", "num"}) {
                for (const QByteArray& variant :
                     createEquivalentTextVariants(exportSceneToBytes(format, {maze}))) {
                    QVERIFY2(importMazeFromBytes(variant).maze.walls() == closed.walls(), variant);
                }
            }
            QVERIFY(
                importMazeFromBytes(exportSceneToBytes("micromouse", {maze})).maze.endpoints() ==
                maze.endpoints());
            if (seed % 2 == 0) {
                const ImportResult mazImport =
                    importMazeFromBytes(exportSceneToBytes("maz", {maze}));
                QVERIFY(mazImport.maze.walls() == closed.walls() &&
                        mazImport.assumedEndpointsWarning);
                QCOMPARE(mazImport.maze.grid().placeOf(mazImport.maze.start()),
                         (CellCoordinates{0, 15}));
                QCOMPARE(mazImport.maze.exits().size(), 4U);
            }
        }
    }

    void reportsMalformedInput() {
        const QByteArray original = exportSceneToBytes("text", {generateTestMaze("square", 9, 7)});
        for (qsizetype offset = 0; offset < original.size(); offset += 3) {
            for (const QByteArray& corrupted :
                 {QByteArray(original).remove(offset, 1), QByteArray(original).insert(offset, ' '),
                  QByteArray(original).insert(offset, '\t')}) {
                const QString summary = importAndSummarizeMazeOrError(corrupted);
                QVERIFY2(summary.startsWith("9x7") || summary.contains("doubtful") ||
                             summary.contains("ine "),
                         summary.toUtf8() + "\n" + corrupted);
            }
        }
    }

    void importsNumericArrays() {
        QCOMPARE(importAndSummarizeMazeOrError("0,1,2,3,4\n1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n"),
                 "2x1 route 2");
        QCOMPARE(importAndSummarizeMazeOrError(
                     "maze = [\n [1,0,1,1,1],\n [1,0,0,0,1],\n [1,1,1,0,1],\n]\n"),
                 "2x1 route 2");
        QCOMPARE(importAndSummarizeMazeOrError(
                     "[[1, 0, 1, 1, 1],\n [1, 0, 0, 0, 1],\n [1, 1, 1, 0, 1]]"),
                 "2x1 route 2");
    }

    void describesParseErrors() {
        QVERIFY(
            importAndSummarizeMazeOrError("1,1,1,1,1\n2,0,0,0,1\n1,1,0,1\n3,0,0,0,1\n1,1,1,1,1\n")
                .startsWith("Line 3 has 4 tiles"));
        QVERIFY(importAndSummarizeMazeOrError("#######\n#S    #\n###?# #\n#E    #\n#######\n")
                    .startsWith("Line 3 has “?”"));
        QVERIFY(importAndSummarizeMazeOrError("+--+--+\n|     |\n+--+  +\n|    |\n+--+--+\n")
                    .contains("line 4"));
        QVERIFY(importAndSummarizeMazeOrError("type octile\nheight 3\nwidth 2\nmap\n..\n..\n")
                    .contains("height is 3"));
        QVERIFY(importAndSummarizeMazeOrError(
                    exportSceneToBytes("num", {generateTestMaze("square", 4, 4)}).chopped(12))
                    .contains("16 cells"));
        QVERIFY(importAndSummarizeMazeOrError("Dear reader,\nthis is only a letter.\n")
                    .startsWith("No maze"));
        QVERIFY(importAndSummarizeMazeOrError(
                    exportSceneToBytes("text", {generateTestMaze("square", 9, 9)}).chopped(40))
                    .endsWith("doubtful"));
    }
};

QTEST_GUILESS_MAIN(TextImportTest)
#include "text_import_test.moc"
