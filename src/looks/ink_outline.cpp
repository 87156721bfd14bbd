#include "looks/ink_outline.hpp"

#include <numbers>

#include "core/random.hpp"
#include "generate/generators.hpp"
#include "looks/ellipse.hpp"

namespace wrn {
namespace {

/// How the wall beside a tile is drawn: one of these two, or else the index of an ellipse.
using Course = int;
constexpr Course kStraightCourse = -1;
constexpr Course kCaveCourse = -2;

/// The tiles round the area that are traced too. Smoothing looks no farther.
constexpr int kTracedMargin = 6;
/// An ellipse passes close by the centres of some of its tiles. This many tiles more keep their signs inside.
constexpr float kEllipseSlack = 0.14F;

constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

/// One side of an open tile, with wall beyond it.
struct WallEdge {
    Point tile;
    int side = 0;  ///< An index into kSteps.
    Course course = kStraightCourse;

    Vec outward() const { return vecOf(kSteps[side]); }
    Vec forward() const { return vecOf(kSteps[(side + 1) % 4]); }
    Vec middle() const { return vecOf(tile) + Vec{0.5F, 0.5F} + outward() * 0.5F; }
    Vec begin() const { return middle() - forward() * 0.5F; }
    Vec end() const { return middle() + forward() * 0.5F; }
};

/// A point of a cave's wall for each edge, between the two corners where the wall ends, if it does.
std::vector<Vec> smoothedCaveWall(std::span<const WallEdge> edges, bool closed) {
    // Taubin's smoothing: a step toward the neighbours and one back, which rounds a shape and does not shrink
    // it.
    constexpr std::array kPulls{0.5F, 0.5F, -0.6F};
    constexpr float kRoughness = 0.13F;  // In tiles.
    constexpr float kMostShift = 0.26F;  // In tiles, so that a wall or a passage of one tile stays open.
    std::vector<Vec> points;
    points.reserve(edges.size() + 2);
    if (!closed) points.push_back(edges.front().begin());
    for (const WallEdge& edge : edges) points.push_back(edge.middle());
    if (!closed) points.push_back(edges.back().end());

    const size_t first = closed ? 0 : 1;
    const size_t count = points.size();
    std::vector<Vec> before;
    for (const float pull : kPulls) {
        before = points;
        for (size_t i = first; i < count - first; ++i) {
            const Vec between = (before[(i + count - 1) % count] + before[(i + 1) % count]) * 0.5F;
            points[i] = before[i] + (between - before[i]) * pull;
        }
    }
    for (size_t i = 0; i < edges.size(); ++i) {
        const WallEdge& edge = edges[i];
        const uint32_t noise =
            Random::output(PackedPoint(edge.tile).number() * 4 * Random::kIncrement + edge.side);
        const float roughness = kRoughness * real(Random::scale(noise, 201) - 100) / 100;
        Vec& point = points[first + i];
        const float shift = dot(point - edge.middle(), edge.outward());
        point = point + edge.outward() * (std::clamp(shift + roughness, -kMostShift, kMostShift) - shift);
    }
    return points;
}

class OutlineTracer {
public:
    OutlineTracer(const Dungeon& map, const Tiles& tiles, Rect area, int piecesPerTile)
        : tiles_(tiles),
          area_(area),
          pieces_(piecesPerTile),
          courses_(area.width, area.height,
                   generatorOf(map.settings).traits.cellular ? kCaveCourse : kStraightCourse),
          traced_(area.width, area.height) {
        // The rooms that were found in someone's cave have no straight walls.
        if (map.outside && generatorOf(map.settings).traits.cellular) return;
        for (const Room& room : map.rooms) {
            if (room.overlaps(area)) setCourse(room, isRoundRoom(map, tiles, room));
        }
    }

    Path trace() && {
        constexpr int kUp = 3;
        // Every loop has an edge with wall above it.
        forEachTile(area_, [&](Point tile) {
            if (tiles_.open[tile] && !isOpen(tile + kSteps[kUp]) && !traced_[tile - area_.corner()])
                addLoop(loopFrom({tile, kUp}));
        });
        return std::move(path_);
    }

private:
    bool isOpen(Point tile) const { return area_.contains(tile) && tiles_.open[tile]; }

    void setCourse(const Room& room, bool round) {
        const Course course = round ? static_cast<Course>(ellipses_.size()) : kStraightCourse;
        if (round) ellipses_.push_back(Ellipse::within(room).grown(kEllipseSlack));
        forEachTile(room.clipped(area_), [&](Point tile) {
            if (tiles_.floor[tile]) courses_[tile - area_.corner()] = course;
        });
    }

    Course courseOf(const WallEdge& edge) const {
        constexpr float kDeepestRim = 0.75F;  // In tiles. An edge farther inside an ellipse is a pillar's.
        const Course course = courses_[edge.tile - area_.corner()];
        const bool pillar =
            course >= 0 && ellipses_[course].distanceTo(edge.middle()) < -kDeepestRim - kEllipseSlack;
        return pillar || tiles_.doors[edge.tile] ? kStraightCourse : course;
    }

    /// Walks along the wall until it comes round. Tiles that touch only at a corner stay apart.
    std::vector<WallEdge> loopFrom(WallEdge first) {
        std::vector<WallEdge> loop;
        WallEdge edge = first;
        do {
            edge.course = courseOf(edge);
            loop.push_back(edge);
            if (edge.side == first.side) traced_.set(edge.tile - area_.corner());
            const Point ahead = edge.tile + kSteps[(edge.side + 1) % 4];
            const Point round = ahead + kSteps[edge.side];
            edge = !isOpen(ahead)   ? WallEdge{edge.tile, (edge.side + 1) % 4}
                   : !isOpen(round) ? WallEdge{ahead, edge.side}
                                    : WallEdge{round, (edge.side + 3) % 4};
        } while (edge.tile != first.tile || edge.side != first.side);
        return loop;
    }

    /// Whether a loop goes round one tile of wall that stands free in a room.
    bool isPillar(const std::vector<WallEdge>& loop) const {
        return loop.size() == 4 && loop[0].tile != loop[1].tile &&
               std::ranges::all_of(loop, [&](const WallEdge& edge) {
                   return edge.course != kCaveCourse && tiles_.floor[edge.tile];
               });
    }

    void addPillar(Vec center) {
        constexpr float kRadius = 0.4F;  // In tiles.
        const Ellipse circle{center, {kRadius, kRadius}};
        const int pieces = 8 + 4 * pieces_;
        for (int piece = 0; piece < pieces; ++piece)
            path_.points.push_back(circle.at(-kFullTurn * real(piece) / real(pieces)));
        path_.endContour();
    }

    /// Draws each run of edges that have the same course.
    void addLoop(std::vector<WallEdge> loop) {
        if (isPillar(loop)) return addPillar(loop[0].middle() + loop[0].outward() * 0.5F);
        const auto differ = [](const WallEdge& a, const WallEdge& b) { return a.course != b.course; };
        const auto change = std::adjacent_find(loop.begin(), loop.end(), differ);
        const bool oneRun = change == loop.end();
        if (!oneRun) std::rotate(loop.begin(), change + 1, loop.end());
        for (size_t begin = 0, end = 0; begin < loop.size(); begin = end) {
            while (end < loop.size() && loop[end].course == loop[begin].course) ++end;
            const std::span<const WallEdge> run = std::span(loop).subspan(begin, end - begin);
            const WallEdge& before = loop[(begin + loop.size() - 1) % loop.size()];
            const WallEdge& after = loop[end % loop.size()];
            if (run[0].course == kStraightCourse) {
                addCorners(run, before);
            } else if (run[0].course == kCaveCourse) {
                addSpline(smoothedCaveWall(run, oneRun), oneRun);
            } else {
                addArc(run, before, after);
            }
        }
        path_.endContour();
    }

    /// A curve adds both its ends itself.
    void addCorners(std::span<const WallEdge> run, WallEdge before) {
        for (const WallEdge& edge : run) {
            if (before.course == kStraightCourse && before.side != edge.side)
                path_.points.push_back(edge.begin());
            before = edge;
        }
    }

    /// A Catmull-Rom spline, which passes through its points.
    void addSpline(const std::vector<Vec>& points, bool closed) {
        const int count = static_cast<int>(points.size());
        const auto at = [&](int i) {
            return points[closed ? (i + count) % count : std::clamp(i, 0, count - 1)];
        };
        for (int i = 0; i < count - (closed ? 0 : 1); ++i) {
            const Vec chord = at(i + 1) - at(i);
            const Vec leaving = (at(i + 1) - at(i - 1)) * 0.5F - chord;
            const Vec arriving = chord - (at(i + 2) - at(i)) * 0.5F;
            for (int piece = 0; piece < pieces_; ++piece) {
                const float t = real(piece) / real(pieces_);
                path_.points.push_back(at(i) + chord * t +
                                       (leaving * (1 - t) + arriving * t) * (t * (1 - t)));
            }
        }
        if (!closed) path_.points.push_back(points.back());
    }

    /// Where the straight wall of `neighbour`, which ends at `corner`, meets an ellipse.
    static Vec junction(const Ellipse& ellipse, Vec corner, const WallEdge& neighbour) {
        constexpr float kMostSlide = 0.95F;  // In tiles. The straight wall may be only one tile long.
        const std::optional<float> slide = neighbour.course == kStraightCourse
                                               ? ellipse.crossing(corner, neighbour.forward())
                                               : std::nullopt;
        return slide && std::abs(*slide) <= kMostSlide ? corner + neighbour.forward() * *slide : corner;
    }

    void addArc(std::span<const WallEdge> run, const WallEdge& before, const WallEdge& after) {
        const Ellipse& ellipse = ellipses_[run[0].course];
        const bool whole = before.course == run[0].course;
        const Vec from = junction(ellipse, run.front().begin(), before);
        const Vec to = junction(ellipse, run.back().end(), after);
        // Summed edge by edge, since its ends alone cannot tell a very short arc from one that goes all
        // round.
        float sweep = 0;
        const float first = ellipse.angleOf(from);
        const auto sweepTo = [&](Vec point) {
            sweep += std::remainder(ellipse.angleOf(point) - first - sweep, kFullTurn);
        };
        for (const WallEdge& edge : run) sweepTo(edge.middle());
        sweepTo(to);

        const int pieces = static_cast<int>(run.size()) * std::max(pieces_, 2);
        if (!whole) path_.points.push_back(from);
        for (int piece = whole ? 0 : 1; piece < pieces && sweep > 0; ++piece)
            path_.points.push_back(ellipse.at(first + sweep * real(piece) / real(pieces)));
        if (!whole) path_.points.push_back(to);
    }

    const Tiles& tiles_;
    Rect area_;
    int pieces_;
    std::vector<Ellipse> ellipses_;
    Grid<Course> courses_;  ///< This and `traced_` cover the area.
    BitGrid traced_;        ///< The tiles whose top edge is in a loop already.
    Path path_{.closed = true};
};

}  // namespace

Path inkOutline(const Dungeon& map, const Tiles& tiles, Rect area, int piecesPerTile) {
    const Rect traced = area.grown(kTracedMargin).clipped(tiles.bounds());
    return traced.empty() ? Path{.closed = true} : OutlineTracer(map, tiles, traced, piecesPerTile).trace();
}

}  // namespace wrn
