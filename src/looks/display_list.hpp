#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "image/palette.hpp"

/// A picture as a list of primitives, which the window and every picture format draw in order. Lengths are in
/// the points of the page or the window, and y grows downward.
namespace wrn {

struct Vec {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
};

template <class Number>
constexpr float real(Number value) {
    return static_cast<float>(value);
}

constexpr Vec vecOf(Point point) {
    return {real(point.x), real(point.y)};
}
constexpr float dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}
inline float lengthOf(Vec v) {
    return std::sqrt(dot(v, v));
}

struct Bounds {
    Vec min;
    Vec max;

    static constexpr Bounds at(Vec corner, Vec size) { return {corner, corner + size}; }
    static constexpr Bounds around(Vec center, float radius) { return Bounds{center, center}.inset(-radius); }

    constexpr float width() const { return max.x - min.x; }
    constexpr float height() const { return max.y - min.y; }
    constexpr Vec center() const { return (min + max) * 0.5F; }
    /// The place at these shares of the width and height.
    constexpr Vec point(float across, float down) const {
        return {min.x + width() * across, min.y + height() * down};
    }
    constexpr Bounds inset(float x, float y) const { return {min + Vec{x, y}, max - Vec{x, y}}; }
    constexpr Bounds inset(float by) const { return inset(by, by); }
    constexpr bool contains(Vec p) const {
        return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y;
    }
    constexpr bool overlaps(Bounds other) const {
        return other.min.x < max.x && min.x < other.max.x && other.min.y < max.y && min.y < other.max.y;
    }

    friend constexpr bool operator==(Bounds, Bounds) = default;
};

/// As a fill or a pen's colour, it draws nothing.
inline constexpr Color kNoColor{0, 0, 0, 0};

/// A line is centred on what it follows, and has round ends and joints.
struct Pen {
    Color color = kNoColor;
    float width = 1;
};

/// Lines through points. The fill is by the non-zero winding rule, and lies under the pen.
struct Path {
    std::vector<Vec> points{};
    std::vector<size_t> ends{};  ///< Where each contour ends in `points`: one past its last point.
    bool closed = false;         ///< Each contour returns to its first point.
    Color fill = kNoColor;
    Pen pen{};

    /// Ends the contour whose points were added last.
    void endContour() { ends.push_back(points.size()); }
    void addLine(Vec from, Vec to) {
        points.push_back(from);
        points.push_back(to);
        endContour();
    }
    /// Calls `visit` with the points of each contour.
    template <class Visit>
    void forEachContour(Visit&& visit) const {
        size_t begin = 0;
        for (const size_t end : ends) {
            visit(std::span(points).subspan(begin, end - begin));
            begin = end;
        }
    }
};

struct Disc {
    Vec center;
    float radius = 0;
    Color fill = kNoColor;
    Pen pen{};
};

/// A rectangle, whose corners may be rounded.
struct Plate {
    Bounds bounds;
    Color fill = kNoColor;
    Pen pen{};
    float rounding = 0;  ///< The radius of its corners.
};

/// One line of text in Inter. The middle of its capital letters is at the height of `at`.
struct Label {
    Vec at;
    std::string text;
    float size = 0;  ///< The font's em.
    Color color{};
    bool bold = true;
    float align = 0.5F;  ///< The share of its width that lies left of `at`.
    float maxWidth = 0;  ///< Longer text is made to fit. 0 is no limit.
    Pen halo{};          ///< Round the letters and beneath them.
};

/// Pixels stretched over a rectangle, with their alpha. Enlarged pixels stay square.
struct Picture {
    Bounds bounds;
    std::shared_ptr<const Image> image;
};

/// Confines what follows to the inside of a path, up to the next `EndClip`. Clips do not nest.
struct BeginClip {
    Path path;
};
struct EndClip {};

using Primitive = std::variant<Path, Disc, Plate, Label, Picture, BeginClip, EndClip>;
using DisplayList = std::vector<Primitive>;

}  // namespace wrn
