#include "mazecore/base/geometry_2d.h"

namespace mazewright {

Curve Curve::computeParallelCurve(double distance) const {
    if (isArc()) {
        const double factor = 1 - (sweepAngle > 0 ? distance : -distance) / from.length();
        return {from * factor, to * factor, sweepAngle};
    }
    const Point offset = (to - from).normalized().perpendicular() * distance;
    return {from + offset, to + offset};
}

Point Curve::findNearestPoint(Point point) const {
    double fraction = 0;
    if (isArc()) {
        const Point axis = midpoint();
        fraction = 0.5 + std::atan2(axis.cross(point), axis.dot(point)) / sweepAngle;
    } else if (from != to) {
        fraction = (point - from).dot(to - from) / (to - from).dot(to - from);
    }
    return pointAtFraction(std::clamp(fraction, 0.0, 1.0));
}

void Curve::appendPolylineApproximation(std::vector<Point>& points, double tolerance) const {
    if (isArc()) {
        const double maxSegmentAngle = std::sqrt(8 * tolerance / from.length());
        const int segmentCount = int(std::ceil(std::abs(sweepAngle) / maxSegmentAngle));
        for (int segment = 1; segment < segmentCount; ++segment) {
            points.push_back(pointAtFraction(double(segment) / segmentCount));
        }
    }
    points.push_back(to);
}

Rect computeBoundingRect(const std::vector<Point>& points) {
    Rect box;
    for (const Point point : points) {
        box = box.united(Rect::fromCenter(point));
    }
    return box;
}

std::vector<Point> rectToPolygon(const Rect& box) {
    return {box.topLeft(), {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
}

bool isPointInPolygon(const std::vector<Point>& polygon, Point point) {
    bool inside = false;
    Point from = polygon.back();
    for (const Point to : polygon) {
        const bool straddlesY = (from.y > point.y) != (to.y > point.y);
        inside ^= straddlesY && ((to - from).cross(point - from) > 0) == (to.y > from.y);
        from = to;
    }
    return inside;
}

double computeClockwiseAngleFromUp(Point point) {
    const double angle = std::atan2(point.x, -point.y);
    return angle < 0 ? angle + twoPi : angle;
}

} // namespace mazewright
