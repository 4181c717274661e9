#pragma once

#include "mazecore/base/geometry_2d.h"

#include <array>
#include <cstdint>
#include <span>

namespace mazewright {

/// A 2D point with a height. The 2D y axis maps to the 3D z axis, so that the top view is not
/// mirrored.
struct Point3D {
    Point xy;
    double height = 0;
};

/// An indexed triangle mesh. Lighting is static and baked into the vertex colors.
class Mesh {
public:
    struct Vertex {
        std::array<float, 3> position;
        std::array<float, 2> textureCoordinates; ///< In cell widths, for a texture that repeats.
        std::array<uint8_t, 4> color;
    };
    using Color = uint32_t; ///< 0xRRGGBB, ORed with `texturedFlag` to apply the theme's texture.
    static constexpr Color texturedFlag = 0xFF000000;

    /// Positions are stored relative to `origin`, since floats lose precision far from zero.
    /// `sideBrightness` is the brightness of a vertical face relative to a horizontal one.
    explicit Mesh(Point origin = {}, double sideBrightness = 0.72)
        : origin_(origin), sideBrightness_(sideBrightness) {}

    const std::vector<Vertex>& vertices() const { return vertices_; }
    const std::vector<uint32_t>& indices() const { return indices_; }

    /// A flat convex face whose corners run clockwise as seen from its front.
    void addFace(std::span<const Point3D> corners, Color color);
    /// Extrudes a convex, clockwise `outline`. The bottom face is omitted.
    void addPrism(std::span<const Point> outline, double bottom, double top, Color color);
    /// A solid along `curve` that extends `width / 2` past each end.
    void addWall(const Curve& curve, double width, double bottom, double top, bool rounded,
                 Color color);
    /// A flat strip along a curve, which may slope.
    void addRibbon(const Curve& curve, double width, double fromHeight, double toHeight,
                   Color color);
    /// The points of `profile` are (radius, height), from top to bottom.
    void addSolidOfRevolution(Point center, std::span<const Point> profile, int sideCount,
                              Color color);

private:
    void addVerticalQuad(Point from, Point to, double bottom, double top, Color color);

    Point origin_;
    double sideBrightness_;
    std::vector<Vertex> vertices_;
    std::vector<uint32_t> indices_;
};

} // namespace mazewright
