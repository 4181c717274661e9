#include "mazecore/solve/solvers.h"
#include "tests/support/image_fixtures.h"
#include "tests/support/maze_fixtures.h"

#include <QPainter>
#include <QProcess>
#include <QSvgRenderer>
#include <QTest>

using namespace mazewright;

class SvgTest : public QObject {
    Q_OBJECT

private slots:
    void rendersEachStyleEquallyInQtLibrsvgAndPng() {
        for (size_t index = 0; const Maze& maze : createTestMazesForEachTiling(2)) {
            const ExportOptionValues options{
                {"style", getStylePresets()[index++ % getStylePresets().size()].name},
                {"cell-size", 20}};
            const Scene solved{maze, makeRouteGeometry(maze, shortestRoute(maze))};
            const QByteArray svg = exportSceneToBytes("svg", solved, options);
            QVERIFY(!svg.contains("<style") && !svg.contains("class="));

            QProcess converter;
            converter.start("rsvg-convert", QStringList());
            converter.write(svg);
            converter.closeWriteChannel();
            QVERIFY(converter.waitForFinished());
            const QImage librsvgImage = QImage::fromData(converter.readAllStandardOutput());
            QImage qtImage(librsvgImage.size(), QImage::Format_RGB32);
            QPainter painter(&qtImage);
            QSvgRenderer(svg).render(&painter);
            painter.end();
            const int pixelCount = qtImage.width() * qtImage.height();
            QVERIFY2(countDifferentPixels(librsvgImage, qtImage) * 100 < pixelCount,
                     formatGridAndGeneratorParameters(maze));
            QVERIFY2(countDifferentPixels(librsvgImage, exportSceneToImage(solved, options)) * 40 <
                         pixelCount,
                     formatGridAndGeneratorParameters(maze));
            const std::span qtPixels(reinterpret_cast<const QRgb*>(qtImage.constBits()),
                                     size_t(pixelCount));
            QVERIFY(std::ranges::count(qtPixels,
                                       options::toImageOptions(options).style.route.rgb()) > 20);
        }
    }
};

QTEST_MAIN(SvgTest)
#include "svg_test.moc"
