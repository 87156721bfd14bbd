#include "analysis/shadowcaster.hpp"

#include "analysis/sight.hpp"

namespace wrn {
namespace {

constexpr Point kSightMargin{Shadowcaster::kMaxRadius, Shadowcaster::kMaxRadius + 1};

Point swapped(Point p) {
    return {p.y, p.x};
}

/// The column of the tile that a line from the eye enters at this depth. On an edge, that is the one to the
/// right.
int columnAt(int depth, Slope slope) {
    const auto fromDiagonal = static_cast<unsigned>(2 * depth * (slope.across + slope.ahead) + slope.ahead);
    return static_cast<int>(fromDiagonal / (2U * slope.ahead)) - depth;
}

}  // namespace

/// The part of the view that lies straight up or down from the eye, in one of the sides.
struct Shadowcaster::Quarter {
    Shadowcaster& caster;
    int side;
    Point eye;  ///< In the side's own terms, and without the margin.
    int forward;
    std::vector<Point>& fresh;

    /// Lights the rows from `depth` on between two slopes, and goes on behind each run of clear tiles. The
    /// columns are cut to the circle of sight, since what lies outside it shades nothing inside. That leaves
    /// a row of at most 47 tiles.
    void scan(int depth, Slope low, Slope high) const {
        const Side& grids = caster.sides_[side];
        for (; depth <= caster.radius_; ++depth) {
            const int first = std::max(columnAt(depth, low), -caster.halfWidths_[depth]);
            const int last =
                std::min(-columnAt(depth, {-high.across, high.ahead}), caster.halfWidths_[depth]);
            if (first > last) return;
            const Point start = eye + Point{first, forward * depth};
            const uint64_t lastBit = uint64_t{1} << (last - first);
            const uint64_t row = 2 * lastBit - 1;
            uint64_t clear = grids.clear.wordFrom(start + kSightMargin) & row;

            if (const uint64_t unseen = grids.unseen.wordFrom(start + kSightMargin) & row; unseen != 0) {
                // A clear tile is seen only if its centre is lit, which it may not be at the two ends.
                const uint64_t shaded = uint64_t{first * low.ahead < depth * low.across} |
                                        (last * high.ahead > depth * high.across ? lastBit : 0);
                see(start, unseen & ~(clear & shaded));
            }

            if (clear == 0) return;
            for (;;) {
                const uint64_t afterRun = clear + (clear & (0 - clear));  // The carry runs through it.
                const int begin = first + std::countr_zero(clear);
                const int end = first + std::countr_zero(afterRun);
                const Slope from = begin == first ? low : Slope{2 * begin - 1, 2 * depth};
                const Slope to = end > last ? high : Slope{2 * end - 1, 2 * depth};
                clear &= afterRun;
                if (clear == 0) {
                    low = from;
                    high = to;
                    break;
                }
                scan(depth + 1, from, to);
            }
        }
    }

    void see(Point start, uint64_t tiles) const {
        for (; tiles != 0; tiles &= tiles - 1) {
            const Point tile = start + Point{std::countr_zero(tiles), 0};
            caster.sides_[side].unseen.clear(tile + kSightMargin);
            caster.sides_[1 - side].unseen.clear(swapped(tile) + kSightMargin);
            fresh.push_back(side == 0 ? tile : swapped(tile));
        }
    }
};

Shadowcaster::Shadowcaster(const BitGrid& clear, int radius)
    : radius_(radius), lookedFrom_(clear.width(), clear.height()) {
    assert(radius <= kMaxRadius);
    for (int depth = 0; depth <= radius; ++depth) {
        int& half = halfWidths_[depth];
        while (depth * depth + (half + 1) * (half + 1) <= radius * (radius + 1)) ++half;
    }
    Point size{clear.width(), clear.height()};
    for (Side& side : sides_) {
        side.clear.reset(size.x + 2 * kSightMargin.x, size.y + 2 * kSightMargin.y);
        side.unseen = side.clear;
        side.unseen.fill({kSightMargin.x, kSightMargin.y, size.x, size.y});
        size = swapped(size);
    }
    clear.forEach([&](Point tile) {
        sides_[0].clear.set(tile + kSightMargin);
        sides_[1].clear.set(swapped(tile) + kSightMargin);
    });
}

void Shadowcaster::makeClear(Point tile) {
    sides_[0].clear.set(tile + kSightMargin);
    sides_[1].clear.set(swapped(tile) + kSightMargin);
    lookedFrom_.erase(Rect::of(tile).grown(radius_).clipped(lookedFrom_.bounds()));
}

void Shadowcaster::reveal(Point eye, std::vector<Point>& fresh) {
    fresh.clear();
    if (lookedFrom_[eye]) return;
    lookedFrom_.set(eye);
    if (sides_[0].unseen[eye + kSightMargin]) Quarter{*this, 0, eye, 1, fresh}.see(eye, 1);
    for (const int forward : {1, -1}) {
        Quarter{*this, 0, eye, forward, fresh}.scan(1, {-1, 1}, {1, 1});
        Quarter{*this, 1, swapped(eye), forward, fresh}.scan(1, {-1, 1}, {1, 1});
    }
}

}  // namespace wrn
