#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

namespace wrn {

/// A tile's place: x grows to the right and y downward, from 0.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// Right, down, left, up. Opposite directions are two apart; even ones are horizontal.
inline constexpr std::array<Point, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// In the order of kSteps.
inline constexpr std::array<std::string_view, 4> kSideNames{"right", "down", "left", "up"};

/// The index into kSteps of the way between two different tiles of one row or column.
constexpr int sideToward(Point from, Point to) {
    if (from.x != to.x) return to.x > from.x ? 0 : 2;
    return to.y > from.y ? 1 : 3;
}

inline int manhattan(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

constexpr int squaredDistance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// A block of tiles. `right()` and `bottom()` are its last column and row.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect of(Point tile) { return {tile.x, tile.y, 1, 1}; }
    static constexpr Rect spanning(Point a, Point b) {
        const int left = std::min(a.x, b.x);
        const int top = std::min(a.y, b.y);
        return {left, top, std::max(a.x, b.x) - left + 1, std::max(a.y, b.y) - top + 1};
    }

    constexpr int right() const { return x + width - 1; }
    constexpr int bottom() const { return y + height - 1; }
    constexpr int area() const { return width * height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point center() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Point p) const {
        return p.x >= x && p.y >= y && p.x <= right() && p.y <= bottom();
    }
    constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    /// The tiles in both; empty if there are none.
    constexpr Rect clipped(Rect to) const {
        const int left = std::max(x, to.x);
        const int top = std::max(y, to.y);
        return {left, top, std::min(right(), to.right()) - left + 1,
                std::min(bottom(), to.bottom()) - top + 1};
    }
    constexpr bool contains(Rect other) const { return other.clipped(*this) == other; }
    constexpr bool overlaps(Rect other) const { return !clipped(other).empty(); }
    constexpr Rect joined(Rect other) const {
        return spanning({std::min(x, other.x), std::min(y, other.y)},
                        {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// The columns plus the rows that lie between two rectangles: about the length of a corridor between them.
inline int wallBetween(Rect a, Rect b) {
    const Rect both = a.joined(b);
    return std::max(0, both.width - a.width - b.width) + std::max(0, both.height - a.height - b.height);
}

/// A rectangle's outermost tiles on one side, which is an index into kSteps.
constexpr Rect edgeOf(Rect area, int side) {
    if (side % 2 == 0) return {side == 0 ? area.right() : area.x, area.y, 1, area.height};
    return {area.x, side == 1 ? area.bottom() : area.y, area.width, 1};
}

/// Visits a rectangle's tiles in reading order.
template <class Visit>
void forEachTile(Rect area, Visit&& visit) {
    for (int y = area.y; y <= area.bottom(); ++y) {
        for (int x = area.x; x <= area.right(); ++x) visit(Point{x, y});
    }
}

}  // namespace wrn
