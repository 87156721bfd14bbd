#pragma once

#include <functional>
#include <optional>

#include "generate/build.hpp"

namespace wrn {

/// A clean corridor that has been found and not yet dug.
struct Route {
    RoomId from = 0;
    RoomId to = 0;               ///< For one that ends on a corridor, the nearer of that corridor's rooms.
    std::vector<Point> corners;  ///< Its first tile, its bends and its last tile.
    std::vector<Rect>
        squared;  ///< Cut-away room corners that become floor again, because a doorway opens there.
};

/// Finds and digs corridors that keep a wall between themselves and all else, so that each adds exactly one
/// connection to the map. A corridor crosses the ring round a room only at its ends, straight through a side:
///
///     X s s s X      X  never dug
///     s . . . s      s  a doorway, if no corridor is within one tile
///     X s s s X
class Router {
public:
    explicit Router(const Build& build);

    /// The cheapest corridor between two rooms, if a search of bounded size finds one.
    std::optional<Route> between(RoomId from, RoomId to);
    /// The cheapest from any of `rooms` to a room, or a corridor of a room, that is `wanted`.
    std::optional<Route> outOf(std::span<const RoomId> rooms, const std::function<bool(RoomId)>& wanted);

    /// Searches that led to nothing have used up their share of the work, which is in step with the map.
    bool tired() const { return wasted_ > 200'000 + 4LL * cells_.bounds().area(); }
    /// Starts a new share.
    void rest() { wasted_ = 0; }
    /// The last route found will not be dug.
    void discard() { wasted_ += steps_; }

    void dig(const Route& route, LinkKind kind);

private:
    static constexpr uint16_t kUnvisited = UINT16_MAX;

    /// The search has a state for each tile and axis of arrival, so that it can count bends.
    struct Cell {
        std::array<uint16_t, 2> cost{kUnvisited, kUnvisited};
        std::array<uint8_t, 2> came{};  ///< The direction of arrival, plus 4 times the axis before.
        uint8_t flags = 0;
    };
    struct Move {
        Point to;
        int direction;
        int axisBefore;
        int cost;
    };

    std::optional<Route> search(std::span<const RoomId> rooms, long long budget);
    void leave(RoomId room);
    void enter(const Move& move);
    void tryEnding(const Move& move);
    int doorwayCost(Point inside, int direction) const;
    int estimate(Point tile, int axis) const;
    Route traceBack(const Move& last) const;
    void mark(Rect area, uint8_t flag);

    const Build& build_;
    Grid<Cell> cells_;
    Grid<int> owner_;  ///< The room of a room's tile, or the link of a corridor's.
    long long wasted_ = 0;

    // Of the search in progress.
    RoomId target_ = -1;
    const std::function<bool(RoomId)>* wanted_ = nullptr;
    std::vector<uint64_t> open_;
    std::vector<Point> touched_;
    std::optional<Move> best_;
    long long steps_ = 0;
};

}  // namespace wrn
