#pragma once

#include "generate/build.hpp"
#include "generate/point_index.hpp"
#include "generate/room_graph.hpp"

/// How near the rooms are to each other, on the map and by their links. The two classes give the same
/// answers.
namespace wrn {

/// Rooms this many links apart or more count as equally far, which keeps the search small on a large map.
inline constexpr int kFarHops = 7;
/// The rooms that are a room's nearest, itself among them.
inline constexpr int kNearestRooms = 9;

/// For any number of rooms. It searches from one room at a time.
class SearchedNeighborhoods {
public:
    explicit SearchedNeighborhoods(const Build& build);

    void link(RoomId a, RoomId b) { graph_.add(a, b); }
    /// Makes `room` the one that the next two functions are about.
    void standAt(RoomId room);
    int hopsTo(RoomId room) const { return hops_[room]; }
    /// In no set order. Of rooms that are equally far, the earlier are taken.
    std::span<const RoomId> nearest() { return index_.nearest(centers_[reached_[0]], kNearestRooms); }

private:
    std::vector<Point> centers_;
    PointIndex index_;
    RoomGraph graph_;
    std::vector<int> hops_;
    std::vector<RoomId> reached_;
};

/// For up to `Size` rooms. It keeps a table of all pairs, and works on whole rows of it without branches, so
/// that the compiler vectorises it.
template <int Size>
class TabledNeighborhoods {
public:
    explicit TabledNeighborhoods(const Build& build) : count_(static_cast<int>(build.map.rooms.size())) {
        for (RoomId room = 0; room < count_; ++room) {
            x_[room] = build.map.rooms[room].anchor.x;
            y_[room] = build.map.rooms[room].anchor.y;
            hops_[room].fill(kFarHops);
            hops_[room][room] = 0;
        }
        for (const Link& planned : build.map.links) link(planned.from, planned.to);
    }

    /// A shortest way takes the new link at most once, in one direction or the other.
    void link(RoomId a, RoomId b) {
        const Row fromA = hops_[a];
        const Row fromB = hops_[b];
        for (RoomId room = 0; room < count_; ++room) {
            const uint8_t toA = fromB[room] + 1;
            const uint8_t toB = fromA[room] + 1;
            Row& row = hops_[room];
#pragma GCC unroll 1  // If GCC unrolls this loop, it no longer vectorises it.
            for (int to = 0; to < Size; ++to)
                row[to] = std::min(row[to], std::min<uint8_t>(toA + fromA[to], toB + fromB[to]));
        }
    }

    void standAt(RoomId room) { at_ = room; }
    int hopsTo(RoomId room) const { return hops_[at_][room]; }

    /// A room is among the nearest if few enough have a lesser key.
    std::span<const RoomId> nearest() {
        std::array<int, Size> keys{};
        std::array<int, Size> ranks{};
        for (RoomId room = 0; room < Size; ++room)
            keys[room] = manhattan({x_[at_], y_[at_]}, {x_[room], y_[room]}) * Size + room;
        for (RoomId other = 0; other < count_; ++other) {
            for (RoomId room = 0; room < Size; ++room) ranks[room] += int{keys[other] < keys[room]};
        }
        size_t found = 0;
        for (RoomId room = 0; room < count_; ++room) {
            nearest_[found] = room;
            found += int{ranks[room] < kNearestRooms};
        }
        return {nearest_.data(), found};
    }

private:
    using Row = std::array<uint8_t, Size>;

    int count_;
    RoomId at_ = 0;
    std::array<int, Size> x_{};
    std::array<int, Size> y_{};
    std::array<Row, Size> hops_{};
    std::array<RoomId, kNearestRooms + 1> nearest_{};
};

}  // namespace wrn
