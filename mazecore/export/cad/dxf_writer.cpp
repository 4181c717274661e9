#include "mazecore/export/cad/dxf_writer.h"

#include <map>

namespace mazewright {

/// Writes DXF R12, which every CAD and laser program reads. dxflib is not used because it writes
/// only to a named file, which a failure would leave incomplete.
void writeDxf(BufferedWriter& out, const CadDrawing& drawing, const Progress& progress) {
    constexpr std::array colorIndices{1, 5, 7};
    std::map<std::string, int> layerColors;
    for (const CadDrawing::Layer& layer : drawing.layers) {
        layerColors[layer.name] = colorIndices[layer.operation];
    }
    out << "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n9\n$"
           "MEASUREMENT\n70\n1\n9\n$EXTMIN\n10\n0\n20\n0\n30\n0\n9\n$EXTMAX\n10\n"
        << drawing.size.x << "\n20\n"
        << drawing.size.y << "\n30\n0\n0\nENDSEC\n";
    out << "0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1\n0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSo"
           "lid\n72\n65\n73\n0\n40\n0\n0\nENDTAB\n0\nTABLE\n2\nLAYER\n70\n"
        << layerColors.size() << "\n";
    for (const auto& [name, color] : layerColors) {
        out << "0\nLAYER\n2\n" << name << "\n70\n0\n62\n" << color << "\n6\nCONTINUOUS\n";
    }
    out << "0\nENDTAB\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n";
    for (const CadDrawing::Layer& layer : drawing.layers) {
        ProgressThrottle throttle(progress, layer.curves.size() + 1);
        const auto beginEntity = [&](const char* entityType) {
            out << "0\n" << entityType << "\n8\n" << layer.name << "\n";
            throttle.countIteration();
        };
        // The y axis points up in DXF.
        const auto writePoint = [&](int groupCode, Point point) {
            const Point position = layer.viewport.toPixels(point);
            out << groupCode << "\n"
                << position.x << "\n"
                << groupCode + 10 << "\n"
                << drawing.size.y - position.y << "\n";
        };
        for (const Curve& curve : layer.curves) {
            const bool isCircle = std::abs(curve.sweepAngle) > twoPi - 1e-6;
            beginEntity(isCircle ? "CIRCLE" : curve.isArc() ? "ARC" : "LINE");
            writePoint(10, curve.isArc() ? Point() : curve.from);
            if (!curve.isArc()) {
                writePoint(11, curve.to);
                continue;
            }
            out << "40\n" << curve.from.length() * layer.viewport.scale << "\n";
            if (!isCircle) {
                const auto formatDegrees = [](Point point) {
                    return QByteArray::number(
                               std::fmod(450 - computeClockwiseAngleFromUp(point) * 360 / twoPi,
                                         360),
                               'f', 6)
                        .toStdString();
                };
                out << "50\n"
                    << formatDegrees(curve.sweepAngle > 0 ? curve.to : curve.from) << "\n51\n"
                    << formatDegrees(curve.sweepAngle > 0 ? curve.from : curve.to) << "\n";
            }
        }
        for (const std::vector<Point>& loop : layer.loops) {
            beginEntity("POLYLINE");
            out << "66\n1\n10\n0\n20\n0\n70\n1\n";
            for (const Point corner : loop) {
                beginEntity("VERTEX");
                writePoint(10, corner);
            }
            beginEntity("SEQEND");
        }
    }
    out << "0\nENDSEC\n0\nEOF\n";
}

} // namespace mazewright
