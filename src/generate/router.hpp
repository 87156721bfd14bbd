#pragma once

#include <functional>
#include <optional>

#include "core/packed_key.hpp"
#include "generate/area_index.hpp"
#include "generate/bucket_queue.hpp"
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
///
/// For wide corridors and thick walls it finds and digs centre lines (see `doorways.hpp`). Each room then
/// stands in the search as its footprint, which is grown so that a brush outside its ring keeps a whole wall.
class Router {
public:
    explicit Router(const Build& build);

    /// The cheapest corridor between two rooms, if a search of bounded size finds one.
    std::optional<Route> between(RoomId from, RoomId to);
    /// The same as `between`, if that is a straight corridor which plainly costs least. It takes no search,
    /// so it must not be discarded.
    std::optional<Route> straightBetween(RoomId from, RoomId to) const;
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

    // The rest is for maps with a design, wide corridors or thick walls.

    /// Digs a corridor between two rooms that no other will join.
    void digSealed(const Route& route);
    /// No more corridors will reach the room.
    void close(RoomId room);
    bool isClosed(RoomId room) const { return !closed_.empty() && closed_[room]; }
    /// The places where a corridor can still leave the room, and come out far enough to turn.
    std::vector<Doorway> freeDoorways(RoomId room) const;

private:
    // The flags of a cell. One without any is free to dig.
    static constexpr uint8_t kSideAcross =
        1;  // In a room's left or right wall, so it may only be crossed along x.
    static constexpr uint8_t kSideDown = 2;  // In a top or bottom wall, so it may only be crossed along y.
    static constexpr uint8_t kRoom = 4;
    static constexpr uint8_t kBarred =
        8;  // The outer wall, rock, or a part of a room's wall that stays whole.
    static constexpr uint8_t kDug = 16;
    static constexpr uint8_t kNearDug = 32;  // Dug, or next to a dug tile, diagonals included.

    static constexpr int kStepCost = 4;
    static constexpr uint16_t kUnvisited = UINT16_MAX;

    /// How the search came to a tile. An axis is 0 for across and 1 for down.
    class Arrival {
    public:
        Arrival() = default;
        Arrival(int direction, int axisBefore) : bits_(static_cast<uint8_t>(direction | axisBefore << 2)) {}

        /// An index into kSteps.
        int direction() const { return bits_ & 3; }
        /// Along which it came to the tile before.
        int axisBefore() const { return bits_ >> 2; }

    private:
        uint8_t bits_ = 0;
    };
    /// The search has a state for each tile and axis of arrival, so that it can count bends.
    struct alignas(8) Cell {
        std::array<uint16_t, 2> cost{kUnvisited, kUnvisited};
        std::array<Arrival, 2> arrival{};
        uint16_t flags = 0;
    };
    struct Move {
        Point to;
        int direction;
        int axisBefore;
        int cost;  ///< Of the whole route so far.
    };
    /// A state that waits to be expanded: how far its cost is below the limit, and its y, x and axis. So of
    /// those that are equally promising, the farthest along comes first, and then reading order.
    using OpenState = PackedKey<uint64_t, 16, kCoordinateBits, kCoordinateBits, 1>;
    /// No route enters this row. A state in it stands for a whole side of the starting room, and its x is
    /// that side.
    static constexpr int kWholeSide = 0;

    void forgetSearch();
    std::optional<Route> search(std::span<const RoomId> rooms, long long budget);
    void leave(RoomId room);
    void leaveSide(RoomId room, int side, bool mayEndAtOnce);
    void enter(const Move& move);
    void tryEnding(const Move& move);
    int doorwayCost(Point inside, int direction) const;
    int estimate(Point tile, int axis) const;
    Route traceBack(const Move& last) const;
    void mark(Rect area, uint8_t flag);
    bool isWanted(RoomId room) const { return wanted_ != nullptr ? (*wanted_)(room) : room == target_; }

    // These are in router_joining.cpp.
    std::vector<RoomId> roomsNearWanted(std::span<const RoomId> rooms, int tiles);
    bool nearRoomMayReach(RoomId room);

    // These are in router_limits.cpp.
    void applyLimits();
    void bar(Rect area);
    bool isClear(Rect stretch, int side) const;
    bool hasClearApron(Point inside, int side) const;
    std::optional<Route> shortestStraight(std::span<const RoomId> rooms) const;
    void extendToWalls(Route& route) const;
    void seal(const Route& route);
    void useUpEntrance(RoomId id, Point doorway);

    const Build& build_;
    bool spacious_;
    std::vector<Rect> footprints_;
    Grid<Cell> cells_;
    Grid<int> owner_;  ///< The room of a room's tile, or the link of a corridor's.
    long long wastedSteps_ = 0;
    std::optional<AreaIndex> endings_;  ///< All that a route can end on. Only a large map needs it.
    size_t indexedLinks_ = 0;

    // These are empty on a map without limits.
    std::vector<bool> closed_;  ///< By room.
    BitGrid taken_;             ///< The rooms, and the sealed corridors at their widest.
    BitGrid rock_;
    BitGrid usedUp_;  ///< The entrances that have their corridor.

    // Of the search in progress.
    RoomId target_ = -1;  ///< Its one goal, or -1 if `wanted_` says which rooms will do.
    const std::function<bool(RoomId)>* wanted_ = nullptr;
    BucketQueue<OpenState> open_;  ///< By the estimated cost of the whole route.
    std::vector<Point> touched_;   ///< The cells whose costs must be reset.
    std::optional<Move> best_;     ///< The last move of the cheapest whole route so far.
    long long steps_ = 0;
};

}  // namespace wrn
