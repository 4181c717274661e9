#pragma once

#include "mazecore/base/geometry_2d.h"

namespace mazewright {

/// A translation, rotation or reflection of the plane, or a composition of them.
struct Isometry {
    Point xAxis{1, 0};
    Point yAxis{0, 1};
    Point offset{};

    static Isometry fromTranslation(Point translation) { return {{1, 0}, {0, 1}, translation}; }
    static Isometry fromRotation(double angle) {
        return {Point{1, 0}.rotated(angle), Point{0, 1}.rotated(angle)};
    }
    static Isometry fromReflection(bool horizontal) {
        return {{horizontal ? -1.0 : 1.0, 0}, {0, horizontal ? 1.0 : -1.0}};
    }

    Point operator()(Point point) const { return xAxis * point.x + yAxis * point.y + offset; }
    /// Valid for an arc only if `offset` is zero, because arcs are centered at the origin.
    Curve operator()(const Curve& curve) const {
        return {(*this)(curve.from), (*this)(curve.to), curve.sweepAngle * xAxis.cross(yAxis)};
    }
    Isometry followedBy(const Isometry& next) const {
        return {next(xAxis) - next.offset, next(yAxis) - next.offset, next(offset)};
    }
    /// This transform applied about `center` instead of the origin.
    Isometry withPivotPoint(Point center) const {
        return fromTranslation(center * -1).followedBy(*this).followedBy(fromTranslation(center));
    }
};

} // namespace mazewright
