#include <algorithm>
#include <climits>
#include <numeric>

#include "core/packed_key.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// Joins the two halves of each node of a binary partition by their closest rooms.
class Siblings {
public:
    explicit Siblings(const Build& build) : build_(build), centers_(build.centers()) {}

    /// The partition is that of the bsp generator, in which a node's rooms are numbered in a run.
    void followSplits() {
        std::vector<RoomId>& rooms = allRooms();
        for (const Split& split : build_.map.splits) {
            join({rooms.data() + split.begin, rooms.data() + split.middle},
                 {rooms.data() + split.middle, rooms.data() + split.end}, split.line.width == 0);
        }
    }

    /// For a map without splits: halves the rooms across their longer extent, again and again.
    void splitAtMedians() { halve(allRooms()); }

private:
    /// The distance between two rooms, the room of the first half and that of the second. The least wins.
    using Pair = PackedKey<uint64_t, 16, 24, 24>;

    /// Up to this many rooms in two halves, comparing all pairs is faster than `sweep`.
    static constexpr size_t kMaxCompared = 64;

    std::vector<RoomId>& allRooms() {
        std::vector<RoomId>& rooms = build_.work.front;
        rooms.resize(centers_.size());
        std::iota(rooms.begin(), rooms.end(), 0);
        return rooms;
    }

    void halve(std::span<RoomId> rooms) {
        if (rooms.size() < 2) return;
        Rect extent = Rect::of(centers_[rooms[0]]);
        for (const RoomId room : rooms) extent = extent.joined(Rect::of(centers_[room]));
        const bool upright = extent.width >= extent.height;
        const size_t half = rooms.size() / 2;
        // The order is total, so each half has the same rooms on every standard library.
        std::nth_element(rooms.data(), rooms.data() + half, rooms.data() + rooms.size(),
                         [&](RoomId a, RoomId b) {
                             return std::pair(upright ? centers_[a].x : centers_[a].y, a) <
                                    std::pair(upright ? centers_[b].x : centers_[b].y, b);
                         });
        halve(rooms.first(half));
        halve(rooms.subspan(half));
        join(rooms.first(half), rooms.subspan(half), upright);
    }

    void join(std::span<const RoomId> first, std::span<const RoomId> second, bool upright) {
        build_.cancel.check();
        Pair best = Pair::greatest();
        if (first.size() + second.size() > kMaxCompared) {
            best = sweep(first, second, upright);
        } else {
            for (const RoomId a : first) {
                for (const RoomId b : second)
                    best = std::min(best, Pair::of(manhattan(centers_[a], centers_[b]), a, b));
            }
        }
        const auto [distance, from, to] = best.unpack();
        build_.addLink(from, to, LinkKind::Tree);
    }

    /// Finds the closest pair in one pass along the line that parts the halves. With `across` measured away
    /// from that line, the distance from an earlier room a to a later room b on the other side is
    /// (a.across - a.along) + (b.across + b.along). So only the least first term of each side is remembered.
    Pair sweep(std::span<const RoomId> first, std::span<const RoomId> second, bool upright) const {
        struct Stop {
            int along, side, across;
            RoomId room;
        };
        std::vector<Stop> stops;
        stops.reserve(first.size() + second.size());
        for (const int side : {0, 1}) {
            for (const RoomId room : side == 0 ? first : second) {
                const Point c = centers_[room];
                stops.push_back({upright ? c.y : c.x, side, (upright ? c.x : c.y) * (2 * side - 1), room});
            }
        }
        // Stops that tie can come in any order: each pair is still seen once, at its true distance.
        std::sort(stops.begin(), stops.end(), [](const Stop& a, const Stop& b) { return a.along < b.along; });

        Pair best = Pair::greatest();
        std::array<std::pair<int, RoomId>, 2> least{{{INT_MAX, 0}, {INT_MAX, 0}}};
        for (const Stop& stop : stops) {
            if (const auto [term, other] = least[1 - stop.side]; term != INT_MAX) {
                const int distance = term + stop.across + stop.along;
                best = std::min(best, stop.side == 0 ? Pair::of(distance, stop.room, other)
                                                     : Pair::of(distance, other, stop.room));
            }
            least[stop.side] = std::min(least[stop.side], {stop.across - stop.along, stop.room});
        }
        return best;
    }

    const Build& build_;
    std::span<const Point> centers_;
};

}  // namespace

void pairSiblings(const Build& build) {
    Siblings siblings(build);
    build.map.splits.empty() ? siblings.splitAtMedians() : siblings.followSplits();
}

}  // namespace wrn
