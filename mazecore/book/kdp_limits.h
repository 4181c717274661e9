#pragma once

#include <QSizeF>

#include <algorithm>
#include <array>
#include <optional>

/// Amazon KDP's requirements for a paperback in black ink, from secondary sources. Lengths are in
/// points.
namespace mazewright::kdp {

inline constexpr int minPageCount = 24;
inline constexpr int maxPageCount = 828;
inline constexpr double minOuterMargin = 18;

/// Empty if `trimSize` is not one of the sizes listed here: 8.5×11, 8×10 and 6×9 inches.
constexpr std::optional<int> getMaxPageCountForTrimSize(QSizeF trimSize) {
    if (trimSize == QSizeF(612, 792)) {
        return 590;
    }
    return trimSize == QSizeF(576, 720) || trimSize == QSizeF(432, 648)
               ? std::optional(maxPageCount)
               : std::nullopt;
}

constexpr double getMinGutterForPageCount(int pageCount) {
    const auto stepCount = std::ranges::count_if(
        std::array{150, 300, 500, 700}, [&](int threshold) { return pageCount > threshold; });
    return (0.375 + 0.125 * double(stepCount)) * 72;
}

} // namespace mazewright::kdp
