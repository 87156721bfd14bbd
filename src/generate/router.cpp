#include "generate/router.hpp"

#include <algorithm>
#include <climits>

namespace wrn {
namespace {

constexpr int kStepCost = 4;
constexpr int kBendCost = 10;
constexpr int kMaxOffCenterCost = 5;
constexpr int kSquaringCost = 60;
constexpr int kMaxCost = 60'000;

constexpr uint8_t kSideAcross = 1;  // A ring tile that may be crossed along x;
constexpr uint8_t kSideDown = 2;    // along y.
constexpr uint8_t kRoom = 4;
constexpr uint8_t kBarred = 8;
constexpr uint8_t kDug = 16;
constexpr uint8_t kNearDug = 32;

constexpr int kCoordinateBits = 12;
static_assert(kMaxMapSide <= 1 << kCoordinateBits);

}  // namespace

Router::Router(const Build& build)
    : build_(build),
      cells_(build.map.tiles.width(), build.map.tiles.height()),
      owner_(cells_.width(), cells_.height()) {
    const Rect all = cells_.bounds();
    for (const Rect edge : {Rect{0, 0, all.width, 1}, Rect{0, all.bottom(), all.width, 1},
                            Rect{0, 0, 1, all.height}, Rect{all.right(), 0, 1, all.height}}) {
        mark(edge, kBarred);
    }
    for (RoomId id = 0; id < static_cast<int>(build.map.rooms.size()); ++id) {
        const Rect room = build.map.rooms[id];
        const Rect ring = room.grown(1);
        mark(room, kRoom);
        forEachTile(room, [&](Point tile) { owner_[tile] = id; });
        for (const int y : {ring.y, ring.bottom()}) mark({room.x, y, room.width, 1}, kSideDown);
        for (const int x : {ring.x, ring.right()}) {
            mark({x, room.y, 1, room.height}, kSideAcross);
            for (const int y : {ring.y, ring.bottom()}) mark({x, y, 1, 1}, kBarred);
        }
    }
}

void Router::mark(Rect area, uint8_t flag) {
    forEachTile(area, [&](Point tile) { cells_[tile].flags |= flag; });
}

std::optional<Route> Router::between(RoomId from, RoomId to) {
    const Rect a = build_.map.rooms[from];
    const Rect b = build_.map.rooms[to];
    target_ = to;
    wanted_ = nullptr;
    std::optional<Route> route =
        search({&from, 1}, 600 + 32LL * wallBetween(a, b) + 8LL * (a.width + a.height));
    if (!route) discard();
    return route;
}

std::optional<Route> Router::outOf(std::span<const RoomId> rooms, const std::function<bool(RoomId)>& wanted) {
    target_ = -1;
    wanted_ = &wanted;
    return search(rooms, LLONG_MAX);
}

std::optional<Route> Router::search(std::span<const RoomId> rooms, long long budget) {
    build_.cancel.check();
    for (const Point tile : touched_) cells_[tile].cost = Cell().cost;
    touched_.clear();
    open_.clear();
    best_.reset();
    steps_ = 0;
    for (const RoomId room : rooms) leave(room);

    constexpr uint64_t kMask = (1U << kCoordinateBits) - 1;
    for (; !open_.empty() && steps_ < budget; ++steps_) {
        build_.cancel.check();
        std::pop_heap(open_.begin(), open_.end(), std::greater<>());
        const uint64_t key = open_.back();
        open_.pop_back();
        if (best_ && static_cast<int>(key >> 44) >= best_->cost) return traceBack(*best_);
        const int axis = static_cast<int>(key & 1);
        const Point tile{static_cast<int>(key >> 1 & kMask),
                         static_cast<int>(key >> (1 + kCoordinateBits) & kMask)};
        const int cost = cells_[tile].cost[axis];
        if (cost != kMaxCost - static_cast<int>(key >> 28 & 0xFFFF)) continue;
        const int back = (cells_[tile].came[axis] + 2) % 4;
        for (int direction = 0; direction < 4; ++direction) {
            if (direction == back) continue;
            const Move move{tile + kSteps[direction], direction, axis,
                            cost + kStepCost + (direction % 2 == axis ? 0 : kBendCost)};
            cells_[move.to].flags == 0 ? enter(move) : tryEnding(move);
        }
    }
    // Only the cheapest route is sure not to touch itself.
    return best_ && open_.empty() ? std::optional(traceBack(*best_)) : std::nullopt;
}

void Router::leave(RoomId id) {
    const Rect room = build_.map.rooms[id];
    const std::array<Rect, 4> edges{{{room.right(), room.y, 1, room.height},
                                     {room.x, room.bottom(), room.width, 1},
                                     {room.x, room.y, 1, room.height},
                                     {room.x, room.y, room.width, 1}}};
    for (int direction = 0; direction < 4; ++direction) {
        forEachTile(edges[direction], [&](Point inside) {
            ++steps_;
            const Move move{inside + kSteps[direction], direction, direction % 2,
                            kStepCost + doorwayCost(inside, direction)};
            tryEnding(move);
            if ((cells_[move.to].flags & (kBarred | kNearDug)) == 0) enter(move);
        });
    }
}

void Router::enter(const Move& move) {
    const int axis = move.direction % 2;
    Cell& cell = cells_[move.to];
    if (move.cost >= cell.cost[axis] || move.cost > kMaxCost) return;
    touched_.push_back(move.to);
    cell.cost[axis] = static_cast<uint16_t>(move.cost);
    cell.came[axis] = static_cast<uint8_t>(move.direction + 4 * move.axisBefore);
    // Least estimated total first, then the farthest along, then reading order.
    const uint64_t rank =
        static_cast<uint64_t>(move.cost + estimate(move.to, axis)) << 16 | (kMaxCost - move.cost);
    open_.push_back(rank << 28 |
                    static_cast<uint64_t>((move.to.y << kCoordinateBits | move.to.x) << 1 | axis));
    std::push_heap(open_.begin(), open_.end(), std::greater<>());
}

void Router::tryEnding(const Move& move) {
    const uint8_t flags = cells_[move.to].flags;
    const uint8_t alongRing = move.direction % 2 == 0 ? kSideDown : kSideAcross;
    if ((flags & (kRoom | kBarred | kDug | alongRing)) != 0) return;

    const Point ahead = move.to + kSteps[move.direction];
    const Point flank = kSteps[(move.direction + 1) % 4];
    Move ending = move;
    if ((cells_[ahead].flags & kRoom) != 0 && (flags & kNearDug) == 0) {
        if (wanted_ != nullptr ? !(*wanted_)(owner_[ahead]) : owner_[ahead] != target_) return;
        ending.cost += doorwayCost(ahead, move.direction);
    } else {
        const bool headOn = (cells_[ahead].flags & kDug) != 0 &&
                            ((cells_[move.to + flank].flags | cells_[move.to - flank].flags) & kDug) == 0;
        if (!headOn || wanted_ == nullptr || !(*wanted_)(build_.map.links[owner_[ahead]].from)) return;
    }
    if (!best_ || ending.cost < best_->cost) best_ = ending;
}

int Router::doorwayCost(Point inside, int direction) const {
    if (!build_.map.tiles.floor[inside]) return kSquaringCost;
    const Rect room = build_.map.rooms[owner_[inside]];
    const int offCenter =
        direction % 2 == 0 ? 2 * inside.y - room.y - room.bottom() : 2 * inside.x - room.x - room.right();
    const int side = direction % 2 == 0 ? room.height : room.width;
    return kMaxOffCenterCost * offCenter * offCenter / ((side - 1) * (side - 1));
}

int Router::estimate(Point tile, int axis) const {
    if (target_ < 0) return 0;
    const Rect room = build_.map.rooms[target_];
    const int dx = std::max({0, room.x - tile.x, tile.x - room.right()});
    const int dy = std::max({0, room.y - tile.y, tile.y - room.bottom()});
    return kStepCost * (dx + dy - 1) + ((axis == 0 ? dy : dx) > 0 ? kBendCost : 0);
}

Route Router::traceBack(const Move& last) const {
    Route route;
    const auto opensInto = [&](Point inside) {
        const Rect room = build_.map.rooms[owner_[inside]];
        const Point center = room.center();
        const Point corner{inside.x < center.x ? room.x : room.right(),
                           inside.y < center.y ? room.y : room.bottom()};
        if (!build_.map.tiles.floor[inside]) route.squared.push_back(Rect::spanning(corner, center));
        return owner_[inside];
    };

    const Point ahead = last.to + kSteps[last.direction];
    if ((cells_[ahead].flags & kRoom) != 0) {
        route.to = opensInto(ahead);
    } else {
        const Link& met = build_.map.links[owner_[ahead]];
        const auto away = [&](RoomId room) { return wallBetween(Rect::of(ahead), build_.map.rooms[room]); };
        route.to = away(met.from) <= away(met.to) ? met.from : met.to;
    }

    route.corners.push_back(last.to);
    Point at = last.to;
    int direction = last.direction;
    for (int axis = last.axisBefore; (cells_[at - kSteps[direction]].flags & kRoom) == 0;) {
        at = at - kSteps[direction];
        const int came = cells_[at].came[axis];
        if (came % 4 != direction) route.corners.push_back(at);
        direction = came % 4;
        axis = came / 4;
    }
    route.corners.push_back(at);
    route.from = opensInto(at - kSteps[direction]);
    std::reverse(route.corners.begin(), route.corners.end());
    return route;
}

void Router::dig(const Route& route, LinkKind kind) {
    const int link = static_cast<int>(build_.map.links.size());
    for (const Rect corner : route.squared) build_.carve(corner, Tile::Floor);
    build_.dig(build_.addLink(route.from, route.to, kind), route.corners);
    for (size_t i = 1; i < route.corners.size(); ++i) {
        const Rect leg = Rect::spanning(route.corners[i - 1], route.corners[i]);
        mark(leg, kDug);
        mark(leg.grown(1), kNearDug);
        forEachTile(leg, [&](Point tile) { owner_[tile] = link; });
    }
}

}  // namespace wrn
