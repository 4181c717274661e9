#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

namespace mazewright {

inline constexpr double twoPi = 2 * std::numbers::pi;

/// A position in cell widths. The y axis points down.
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;

    double dot(Point other) const { return x * other.x + y * other.y; }
    double cross(Point other) const { return x * other.y - y * other.x; }
    double length() const { return std::sqrt(dot(*this)); }
    Point normalized() const { return *this * (1 / length()); }
    /// This vector rotated 90 degrees clockwise on screen.
    Point perpendicular() const { return {-y, x}; }
    Point rotated(double angle) const {
        return *this * std::cos(angle) + perpendicular() * std::sin(angle);
    }
    bool isApproximatelyEqual(Point other) const {
        return std::abs(x - other.x) + std::abs(y - other.y) < 1e-6;
    }
};

/// The default-constructed rectangle is empty, and is the identity element of `united`.
struct Rect {
    double left = std::numeric_limits<double>::infinity();
    double top = left;
    double right = -left;
    double bottom = -left;

    static Rect fromCenter(Point point, double halfSize = 0) {
        return {point.x - halfSize, point.y - halfSize, point.x + halfSize, point.y + halfSize};
    }

    bool empty() const { return right < left || bottom < top; }
    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Point topLeft() const { return {left, top}; }
    Point center() const { return {(left + right) / 2, (top + bottom) / 2}; }
    Rect expanded(double margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    Rect translated(Point offset) const {
        return {left + offset.x, top + offset.y, right + offset.x, bottom + offset.y};
    }
    Rect united(const Rect& other) const {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    Rect intersected(const Rect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    bool intersects(const Rect& other) const { return !intersected(other).empty(); }
    /// Excludes the right and bottom edges, so that adjacent tiles share no point.
    bool contains(Point point) const {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
    Point clampPoint(Point point) const {
        return {std::clamp(point.x, left, right), std::clamp(point.y, top, bottom)};
    }
    bool operator==(const Rect&) const = default;
};

/// A line segment, or a circular arc centered at the origin.
struct Curve {
    Point from;
    Point to;
    double sweepAngle = 0; ///< In radians, positive clockwise; 0 for a line segment.

    bool isArc() const { return sweepAngle != 0; }
    Point pointAtFraction(double fraction) const {
        return isArc() ? from.rotated(sweepAngle * fraction) : from + (to - from) * fraction;
    }
    Point midpoint() const { return pointAtFraction(0.5); }
    double length() const {
        return isArc() ? std::abs(sweepAngle) * from.length() : (to - from).length();
    }
    Curve reversed() const { return {to, from, -sweepAngle}; }
    bool operator==(const Curve&) const = default;

    /// The parallel curve at `distance` to the right of its direction. For a cell's side, that is
    /// toward the cell's interior.
    Curve computeParallelCurve(double distance) const;
    Point findNearestPoint(Point point) const;
    double computeDistanceToPoint(Point point) const {
        return (findNearestPoint(point) - point).length();
    }
    /// Appends a polyline that deviates from the curve by at most `tolerance`. It excludes `from`
    /// and includes `to`.
    void appendPolylineApproximation(std::vector<Point>& points, double tolerance) const;
};

Rect computeBoundingRect(const std::vector<Point>& points);
std::vector<Point> rectToPolygon(const Rect& box);

/// Uses the even-odd rule.
bool isPointInPolygon(const std::vector<Point>& polygon, Point point);

/// The angle of `point` in radians, clockwise from the negative y axis, in [0, twoPi).
double computeClockwiseAngleFromUp(Point point);

} // namespace mazewright
