#include "analysis/sight.hpp"

namespace wrn {
namespace {

int floorDiv(int a, int b) {
    return a / b - (a % b < 0 ? 1 : 0);
}

/// The tile `depth` ahead of the eye and `column` to the side.
Point offset(Point eye, Point forward, int depth, int column) {
    return eye + Point{forward.x * depth + forward.y * column, forward.y * depth + forward.x * column};
}

/// Symmetric shadowcasting over one quarter of the view. A clear tile is seen only if the line to its centre
/// is lit; a wall is seen if any of it is.
struct Quarter {
    const BitGrid& clear;
    Point eye;
    Point forward;
    int radius;
    std::vector<Point>& seen;

    /// Lights the row `depth` tiles ahead between two slopes, and goes on behind each run of clear tiles.
    void scan(int depth, Slope low, Slope high) const {
        if (depth > radius) return;
        const int first = floorDiv(2 * depth * low.across + low.ahead, 2 * low.ahead);
        const int last = -floorDiv(high.ahead - 2 * depth * high.across, 2 * high.ahead);
        bool wasClear = false;
        for (int column = first; column <= last; ++column) {
            const Point tile = offset(eye, forward, depth, column);
            const bool inside = clear.bounds().contains(tile);
            const bool isClear = inside && clear[tile];
            const bool centerLit =
                column * low.ahead >= depth * low.across && column * high.ahead <= depth * high.across;
            if (inside && (centerLit || !isClear) && depth * depth + column * column <= radius * (radius + 1))
                seen.push_back(tile);

            const Slope edge{2 * column - 1, 2 * depth};
            if (isClear && !wasClear && column > first) low = edge;
            if (!isClear && wasClear) scan(depth + 1, low, edge);
            wasClear = isClear;
        }
        if (wasClear) scan(depth + 1, low, high);
    }
};

}  // namespace

void look(const BitGrid& clear, Point eye, Sight sight, std::vector<Point>& seen) {
    seen.assign(1, eye);
    if (sight.shape == SightShape::Line) {
        for (const Point forward : kSteps)
            Quarter{clear, eye, forward, sight.radius, seen}.scan(1, {-1, 1}, {1, 1});
        return;
    }
    forEachTile(Rect::of(eye).grown(sight.radius).clipped(clear.bounds()), [&](Point tile) {
        if (sight.shape == SightShape::Square || manhattan(tile, eye) <= sight.radius) seen.push_back(tile);
    });
}

void lookAhead(Rect bounds, Point eye, Point step, Sight sight, std::vector<Point>& seen) {
    seen.clear();
    for (int column = -sight.radius; column <= sight.radius; ++column) {
        const int depth = sight.radius - (sight.shape == SightShape::Diamond ? std::abs(column) : 0);
        const Point tile = offset(eye, step, depth, column);
        if (bounds.contains(tile)) seen.push_back(tile);
    }
}

}  // namespace wrn
