#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazewright {

/// Cells are numbered in row-major order, with gaps: a grid position outside the maze also has an
/// ID, so that neighbor lookup needs no bounds check.
using CellId = uint32_t;
using EdgeId = uint32_t;

/// Sentinel: this grid position is never a cell, in any grid.
inline constexpr CellId noCell = 0;

/// A directed connection from a cell to an adjacent grid position.
struct Link {
    CellId to = noCell;
    EdgeId edge = 0;
    bool operator==(const Link&) const = default;
};

/// The 8 sides of an octagon, plus stairs up and down.
inline constexpr int maxLinkCount = 10;

class AdjacencyList {
public:
    void add(Link link) { links_[size_++] = link; }
    int size() const { return size_; }
    Link& operator[](int side) { return links_[side]; }
    const Link& operator[](int side) const { return links_[side]; }
    const Link* begin() const { return links_.data(); }
    const Link* end() const { return links_.data() + size_; }

private:
    std::array<Link, maxLinkCount> links_;
    int size_ = 0;
};

/// Consecutive grid positions; `last` is one past the end.
struct CellIdRange {
    CellId first = 0;
    CellId last = 0;

    uint32_t size() const { return last - first; }
    bool contains(CellId cell) const { return cell - first < size(); }
};

/// The user-facing coordinates of a cell. On a polar grid, `row` is the ring and `column` is the
/// index within it.
struct CellCoordinates {
    int column = 0;
    int row = 0;
    int floor = 0;
    bool operator==(const CellCoordinates&) const = default;
};

/// Formats as "column,row", or as "column,row,floor" if `floor` is not 0.
inline std::string cellName(CellCoordinates coordinates) {
    std::string text =
        std::to_string(coordinates.column).append(",").append(std::to_string(coordinates.row));
    return coordinates.floor != 0 ? text.append(",").append(std::to_string(coordinates.floor))
                                  : text;
}

} // namespace mazewright
