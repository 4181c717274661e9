#include "mazecore/geometry/fillet.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace mazewright {

std::vector<Curve> filletCorners(std::vector<Curve> curves, double radius) {
    struct CurveEndpoint {
        std::pair<int64_t, int64_t> quantizedPosition;
        size_t curve;
        size_t isLast;
    };
    std::vector<CurveEndpoint> endpoints;
    for (size_t index = 0; index < curves.size(); ++index) {
        for (const size_t isLast : {0, 1}) {
            const Point point = isLast != 0 ? curves[index].to : curves[index].from;
            endpoints.push_back(
                {{std::llround(point.x * 997), std::llround(point.y * 997)}, index, isLast});
        }
    }
    std::ranges::stable_sort(endpoints, {}, &CurveEndpoint::quantizedPosition);

    std::vector<std::array<double, 2>> keptRanges(curves.size(), {0, 1});
    std::vector<Curve> filletSegments;
    const auto trimParameter = [&](const CurveEndpoint& endpoint) {
        const double fraction = std::min(0.5, radius / curves[endpoint.curve].length());
        return endpoint.isLast != 0 ? 1 - fraction : fraction;
    };
    for (size_t first = 0, last = 0; first < endpoints.size(); first = last) {
        while (last < endpoints.size() &&
               endpoints[last].quantizedPosition == endpoints[first].quantizedPosition) {
            ++last;
        }
        if (last - first != 2) {
            continue;
        }
        const CurveEndpoint& in = endpoints[first];
        const CurveEndpoint& out = endpoints[first + 1];
        const Point corner = curves[in.curve].pointAtFraction(double(in.isLast));
        const Point from = curves[in.curve].pointAtFraction(trimParameter(in));
        const Point to = curves[out.curve].pointAtFraction(trimParameter(out));
        if (in.curve == out.curve ||
            (from - corner).normalized().dot((to - corner).normalized()) < -0.95) {
            continue;
        }
        keptRanges[in.curve][in.isLast] = trimParameter(in);
        keptRanges[out.curve][out.isLast] = trimParameter(out);
        constexpr int segmentCount = 6;
        const auto bezierPoint = [&](int segment) {
            const double fraction = double(segment) / segmentCount;
            return Curve{Curve{from, corner}.pointAtFraction(fraction),
                         Curve{corner, to}.pointAtFraction(fraction)}
                .pointAtFraction(fraction);
        };
        for (int segment = 0; segment < segmentCount; ++segment) {
            filletSegments.push_back({bezierPoint(segment), bezierPoint(segment + 1)});
        }
    }
    for (size_t index = 0; index < curves.size(); ++index) {
        const auto [from, to] = keptRanges[index];
        curves[index] = {curves[index].pointAtFraction(from), curves[index].pointAtFraction(to),
                         curves[index].sweepAngle * (to - from)};
    }
    curves.insert(curves.end(), filletSegments.begin(), filletSegments.end());
    return curves;
}

} // namespace mazewright
