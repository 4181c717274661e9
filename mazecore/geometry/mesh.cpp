#include "mazecore/geometry/mesh.h"

namespace mazewright {

namespace {

constexpr double arcTolerance = 0.015;

/// Light from above, the front and the left, so that tops, fronts and sides all differ.
double computeFaceBrightness(std::span<const Point3D> corners, double sideBrightness) {
    const Point a = corners[1].xy - corners[0].xy;
    const Point b = corners[2].xy - corners[0].xy;
    const double aHeight = corners[1].height - corners[0].height;
    const double bHeight = corners[2].height - corners[0].height;
    const Point normalPlanar = (b * aHeight - a * bHeight).perpendicular();
    const double normalHeight = a.cross(b);
    const double length = std::max(std::hypot(normalPlanar.length(), normalHeight), 1e-12);
    return sideBrightness +
           ((1 - sideBrightness) * normalHeight + normalPlanar.dot({-0.07, 0.11})) / length;
}

std::vector<Point> samplePointsAlongCurve(const Curve& curve, int segmentCount) {
    std::vector<Point> points{curve.from};
    for (int segment = 1; segment < segmentCount; ++segment) {
        points.push_back(curve.pointAtFraction(double(segment) / segmentCount));
    }
    points.push_back(curve.to);
    return points;
}

int countPolylineSegmentsOfCurve(const Curve& curve) {
    std::vector<Point> points;
    curve.appendPolylineApproximation(points, arcTolerance);
    return int(points.size());
}

} // namespace

void Mesh::addFace(std::span<const Point3D> corners, Color color) {
    const double brightness = computeFaceBrightness(corners, sideBrightness_);
    const auto first = uint32_t(vertices_.size());
    const bool isVertical = corners[1].xy == corners[2].xy && corners[0].xy != corners[1].xy;
    const Point along = isVertical ? (corners[1].xy - corners[0].xy).normalized() : Point{};
    for (const Point3D& corner : corners) {
        // Approximates ambient occlusion at the base of a wall.
        const double shade = brightness * (corner.height <= 0 ? 0.8 : 1);
        const auto channel = [&](int shift) {
            return uint8_t(std::min(255.0, ((color >> shift) & 255) * shade));
        };
        const Point position = corner.xy - origin_;
        const Point textureCoordinates =
            isVertical ? Point{along.dot(position), corner.height} : position;
        vertices_.push_back({{float(position.x), float(corner.height), float(position.y)},
                             {float(textureCoordinates.x), float(textureCoordinates.y)},
                             {channel(16), channel(8), channel(0), uint8_t(color >> 24)}});
    }
    for (uint32_t corner = 2; corner < corners.size(); ++corner) {
        indices_.insert(indices_.end(), {first, first + corner, first + corner - 1});
    }
}

void Mesh::addVerticalQuad(Point from, Point to, double bottom, double top, Color color) {
    addFace(std::array<Point3D, 4>{{{to, top}, {from, top}, {from, bottom}, {to, bottom}}}, color);
}

void Mesh::addPrism(std::span<const Point> outline, double bottom, double top, Color color) {
    std::vector<Point3D> topFace;
    Point from = outline.back();
    for (const Point to : outline) {
        addVerticalQuad(from, to, bottom, top, color);
        topFace.push_back({to, top});
        from = to;
    }
    addFace(topFace, color);
}

void Mesh::addWall(const Curve& curve, double width, double bottom, double top, bool rounded,
                   Color color) {
    const double halfWidth = width / 2;
    const auto addCap = [&](std::vector<Point>& outline, Point end, Point outward) {
        const Point along = outward * halfWidth;
        if (rounded) {
            outline.insert(outline.end(), {end - along.perpendicular(),
                                           end + along * 0.9 - along.perpendicular() * 0.5,
                                           end + along * 0.9 + along.perpendicular() * 0.5,
                                           end + along.perpendicular()});
        } else {
            outline.insert(outline.end(), {end + along - along.perpendicular(),
                                           end + along + along.perpendicular()});
        }
    };
    std::vector<Point> outline;
    if (!curve.isArc()) {
        const Point along =
            curve.from == curve.to ? Point{1, 0} : (curve.to - curve.from).normalized();
        addCap(outline, curve.to, along);
        addCap(outline, curve.from, along * -1);
        addPrism(outline, bottom, top, color);
        return;
    }
    const int segmentCount = countPolylineSegmentsOfCurve(curve);
    const auto left = samplePointsAlongCurve(curve.computeParallelCurve(-halfWidth), segmentCount);
    const auto right = samplePointsAlongCurve(curve.computeParallelCurve(halfWidth), segmentCount);
    for (int segment = 0; segment < segmentCount; ++segment) {
        addVerticalQuad(left[segment], left[segment + 1], bottom, top, color);
        addVerticalQuad(right[segment + 1], right[segment], bottom, top, color);
    }
    addRibbon(curve, width, top, top, color);
    for (const Curve& directedCurve : {curve, curve.reversed()}) {
        outline.clear();
        addCap(outline, directedCurve.to,
               directedCurve.to.normalized().perpendicular() *
                   (directedCurve.sweepAngle > 0 ? 1 : -1));
        addPrism(outline, bottom, top, color);
    }
}

void Mesh::addRibbon(const Curve& curve, double width, double fromHeight, double toHeight,
                     Color color) {
    const int segmentCount = countPolylineSegmentsOfCurve(curve);
    const auto left = samplePointsAlongCurve(curve.computeParallelCurve(-width / 2), segmentCount);
    const auto right = samplePointsAlongCurve(curve.computeParallelCurve(width / 2), segmentCount);
    for (int segment = 0; segment < segmentCount; ++segment) {
        const double startHeight = std::lerp(fromHeight, toHeight, double(segment) / segmentCount);
        const double endHeight =
            std::lerp(fromHeight, toHeight, double(segment + 1) / segmentCount);
        addFace(std::array<Point3D, 4>{{{left[segment], startHeight},
                                        {left[segment + 1], endHeight},
                                        {right[segment + 1], endHeight},
                                        {right[segment], startHeight}}},
                color);
    }
}

void Mesh::addSolidOfRevolution(Point center, std::span<const Point> profile, int sideCount,
                                Color color) {
    const auto vertexAt = [&](size_t ring, int side) {
        return Point3D{
            center + Point{std::max(profile[ring].x, 1e-4), 0}.rotated(side * twoPi / sideCount),
            profile[ring].y};
    };
    for (size_t ring = 1; ring < profile.size(); ++ring) {
        for (int side = 0; side < sideCount; ++side) {
            addFace(std::array{vertexAt(ring - 1, side + 1), vertexAt(ring - 1, side),
                               vertexAt(ring, side), vertexAt(ring, side + 1)},
                    color);
        }
    }
}

} // namespace mazewright
