#include "mazecore/export/svg_writer.h"

#include <map>

namespace mazewright {
namespace {

/// Uses presentation attributes only, because vector editors ignore style sheets. QSvgGenerator is
/// not used because it writes one element per wall.
class SvgCanvas final : public Canvas {
public:
    explicit SvgCanvas(BufferedWriter& out) : out_(out) {}

    void beginLayer(const char* name) override {
        endLayer();
        const int useCount = ++layerUseCounts_[name];
        out_ << "<g id=\"" << name << (useCount > 1 ? "-" + std::to_string(useCount) : "")
             << "\">\n";
        inLayer_ = true;
    }
    void endLayer() { out_ << (std::exchange(inLayer_, false) ? "</g>\n" : ""); }

    void strokeCurves(std::span<const Curve> curves, const Pen& pen) override {
        // XML parsers reject very long attributes.
        constexpr size_t curvesPerPath = 4096;
        for (size_t first = 0; first < curves.size(); first += curvesPerPath) {
            out_ << "<path fill=\"none\"";
            writePaintAttributes("stroke", pen.color);
            out_ << " stroke-width=\"" << pen.width * viewport().scale << "\" stroke-linecap=\""
                 << (pen.hasRoundCaps ? "round" : "square") << "\" stroke-linejoin=\""
                 << (pen.hasRoundCaps ? "round" : "miter") << "\"";
            writePathData(curves.subspan(first, std::min(curvesPerPath, curves.size() - first)));
            out_ << "\"/>\n";
        }
    }

    void strokePolygon(std::span<const Point> corners, const Pen& pen) override {
        out_ << "<path fill=\"none\"";
        writePaintAttributes("stroke", pen.color);
        out_ << " stroke-width=\"" << pen.width * viewport().scale << "\" d=\"";
        for (const Point& corner : corners) {
            writePosition(&corner == corners.data() ? "M" : "L", " ", corner);
        }
        out_ << "z\"/>\n";
    }

    void fillOutline(std::span<const Curve> outline, const QColor& color,
                     bool /*smooth*/) override {
        out_ << "<path";
        writePaintAttributes("fill", color);
        writePathData(outline);
        out_ << "z\"/>\n";
    }

    void fillRect(const Rect& box, const QColor& color) override {
        writePosition("<rect x=\"", "\" y=\"", box.topLeft());
        out_ << "\" width=\"" << box.width() * viewport().scale << "\" height=\""
             << box.height() * viewport().scale << "\"";
        writePaintAttributes("fill", color);
        out_ << "/>\n";
    }

    void fillCircle(Point center, double radius, const QColor& color) override {
        writePosition("<circle cx=\"", "\" cy=\"", center);
        out_ << "\" r=\"" << radius * viewport().scale << "\"";
        writePaintAttributes("fill", color);
        out_ << "/>\n";
    }

    void drawLabel(Point baseline, double height, const QString& text,
                   const QColor& color) override {
        writePosition("<text x=\"", "\" y=\"", baseline);
        out_ << R"(" font-family="DejaVu Sans, sans-serif" font-size=")"
             << height * viewport().scale << "\"";
        writePaintAttributes("fill", color);
        out_ << ">" << text.toHtmlEscaped().toStdString() << "</text>\n";
    }

private:
    void writePaintAttributes(const char* attribute, const QColor& color) {
        out_ << " " << attribute << "=\"" << color.name().toStdString() << "\"";
        if (color.alpha() != 255) {
            out_ << " " << attribute << "-opacity=\"" << double(color.alphaF()) << "\"";
        }
    }

    void writePosition(std::string_view prefix, std::string_view separator, Point point) {
        const Point pixel = viewport().toPixels(point);
        out_ << prefix << pixel.x << separator << pixel.y;
    }

    void writePathData(std::span<const Curve> curves) {
        out_ << " d=\"";
        const Curve* previous = nullptr;
        for (const Curve& curve : curves) {
            if (previous == nullptr || !previous->to.isApproximatelyEqual(curve.from) ||
                curve.from == curve.to) {
                writePosition("M", " ", curve.from);
            }
            const Point delta = (curve.to - curve.from) * viewport().scale;
            if (curve.isArc()) {
                // Two half arcs, because one arc command cannot close a circle.
                const double radius = curve.from.length() * viewport().scale;
                for (const Point end : {curve.midpoint(), curve.to}) {
                    out_ << "A" << radius << " " << radius;
                    writePosition(curve.sweepAngle > 0 ? " 0 0 1 " : " 0 0 0 ", " ", end);
                }
            } else if (delta.y == 0) {
                // A post is a zero-length line, which some renderers do not draw.
                out_ << "h" << (delta.x == 0 ? 0.01 : delta.x);
            } else if (delta.x == 0) {
                out_ << "v" << delta.y;
            } else {
                writePosition("L", " ", curve.to);
            }
            previous = &curve;
        }
    }

    BufferedWriter& out_;
    std::map<std::string, int> layerUseCounts_;
    bool inLayer_ = false;
};

} // namespace

void writeSvgFromPaintCallback(BufferedWriter& out, Point size, const char* unit,
                               const QString& title, const std::function<void(Canvas&)>& paint) {
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
           "width=\""
        << size.x << unit << "\" height=\"" << size.y << unit << "\" viewBox=\"0 0 " << size.x
        << " " << size.y << "\">\n";
    if (!title.isEmpty()) {
        out << "<title>" << title.toHtmlEscaped().toStdString() << "</title>\n";
    }
    SvgCanvas canvas(out);
    paint(canvas);
    canvas.endLayer();
    out << "</svg>\n";
}

} // namespace mazewright
