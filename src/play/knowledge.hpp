#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/grid.hpp"

namespace wrn {

/// All that someone in the dungeon has learnt of it. It holds no pointer to the map.
class Knowledge {
public:
    Knowledge(Rect bounds, Point start);

    /// False outside the map.
    bool seen(Point tile) const { return bounds_.contains(tile) && (flagsOf(tile) & kSeen) != 0; }
    /// There is a way to it over seen tiles, with the keys in hand, and against no one-way door.
    bool reachable(Point tile) const { return (flagsOf(tile) & kReachable) != 0; }
    /// Some tile beside it has not been seen.
    bool atEdge(Point tile) const { return atEdge(indexOf(tile)); }

    void see(Point tile) { flags_[indexOf(tile)] |= kSeen; }
    /// Notes that a seen tile can be walked on: it is open, and if it is locked, the key is in hand.
    void admit(Point tile);
    /// The same for a one-way door, which only a step toward `side` leads onto and off.
    void admitOneWay(Point tile, int side);
    /// Works out again what is reachable, after a step that cannot be taken back.
    void restartFrom(Point tile);

    std::optional<Point> goal;
    std::vector<Point> keys;  ///< Seen and not yet picked up.

    /// A shortest walk over reachable tiles to the nearest of `places`, or empty if there is none. It is
    /// listed backwards, so that the next step is at the end, and `from` is left out.
    std::vector<Point> wayTo(Point from, std::span<const Point> places) const;
    /// The same, to the nearest tile that is `atEdge`.
    std::vector<Point> wayToEdge(Point from) const;

private:
    // The flags of a tile.
    static constexpr uint8_t kSeen = 1;
    static constexpr uint8_t kPassable = 2;
    static constexpr uint8_t kReachable = 4;
    static constexpr uint8_t kQueued = 8;  ///< Only during a search.
    /// A one-way door has these for the steps that lead neither onto it nor off it.
    static constexpr uint8_t forbids(int direction) { return 16U << direction; }

    struct Visit {
        int tile;
        int before;  ///< The index of the visit that led here.
    };

    int indexOf(Point tile) const { return flags_.indexOf(tile + Point{1, 1}); }
    uint8_t flagsOf(Point tile) const { return flags_[indexOf(tile)]; }
    bool atEdge(int tile) const {
        const int row = flags_.width();
        return (flags_[tile - 1] & flags_[tile + 1] & flags_[tile - row] & flags_[tile + row] & kSeen) == 0;
    }
    void spreadFrom(int tile);
    template <class Wanted>
    std::vector<Point> wayToFirst(Point from, Wanted wanted) const;

    Rect bounds_;
    /// The map inside a ring of tiles that count as seen, so that no step needs a check of its bounds.
    mutable Grid<uint8_t> flags_;
    mutable std::vector<Visit> search_;  ///< Scratch memory.
};

}  // namespace wrn
