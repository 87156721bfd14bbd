#pragma once

#include <functional>
#include <optional>

#include "core/packed_key.hpp"
#include "generate/build.hpp"

namespace wrn {

/// A clean corridor that has been found and not yet dug.
struct Route {
    RoomId from = 0;
    RoomId to = 0;               ///< For one that ends on a corridor, the nearer of that corridor's rooms.
    std::vector<Point> corners;  ///< Its first tile, its bends and its last tile.
    /// Cut-away room corners that become floor again, because a doorway opens there.
    std::vector<Rect> squared;
};

/// Finds and digs corridors that keep a wall between themselves and all else, so that each adds exactly one
/// connection to the map. A corridor crosses the ring round a room only at its ends, straight through a side:
///
///     X s s s X      X  never dug
///     s . . . s      s  a doorway, if no corridor is within one tile
///     X s s s X
///
/// The search is A*, with costs for steps, bends and doorways off the middle of a wall.
class Router {
public:
    explicit Router(const Build& build);

    /// The cheapest corridor between two rooms, if a search of bounded size finds one.
    std::optional<Route> between(RoomId from, RoomId to);
    /// The cheapest from any of `rooms` to a room, or a corridor of a room, that is `wanted`.
    std::optional<Route> outOf(std::span<const RoomId> rooms, const std::function<bool(RoomId)>& wanted);

    /// Whether no search, now or after more digging, can reach a room that has no corridor.
    bool isWalledIn(RoomId room);

    /// Whether the searches that led to no corridor have taken all the steps that they are allowed.
    bool budgetSpent() const;
    void resetBudget() { wastedSteps_ = 0; }
    /// Counts the last search as wasted, because its route will not be dug.
    void discard() { wastedSteps_ += steps_; }

    void dig(const Route& route, LinkKind kind);

private:
    static constexpr uint16_t kUnvisited = UINT16_MAX;

    /// How the search came to a tile. An axis is 0 for across and 1 for down.
    struct Arrival {
        uint8_t direction : 2;   ///< An index into kSteps.
        uint8_t axisBefore : 6;  ///< Along which it came to the tile before. Filling the byte saves a mask.
    };
    /// The search has a state for each tile and axis of arrival, so that it can count bends.
    struct Cell {
        std::array<uint16_t, 2> cost{kUnvisited, kUnvisited};
        std::array<Arrival, 2> arrival{};
        uint8_t flags = 0;
    };
    struct Move {
        Point to;
        int direction;
        int axisBefore;
        int cost;  ///< Of the whole route so far.
    };
    /// A state that waits to be expanded: its estimated total cost, how far its own cost is below the limit,
    /// and its y, x and axis. So the most promising comes first, then the farthest along, then reading order.
    using OpenState = PackedKey<uint64_t, 20, 16, kCoordinateBits, kCoordinateBits, 1>;

    void forgetSearch();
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
    long long wastedSteps_ = 0;

    // Of the search in progress.
    RoomId target_ = -1;  ///< Its one goal, or -1 if `wanted_` says which rooms will do.
    const std::function<bool(RoomId)>* wanted_ = nullptr;
    std::vector<OpenState> open_;  ///< A heap, with the least on top.
    std::vector<Point> touched_;   ///< The cells whose costs must be reset.
    std::optional<Move> best_;     ///< The last move of the cheapest whole route so far.
    long long steps_ = 0;
};

}  // namespace wrn
