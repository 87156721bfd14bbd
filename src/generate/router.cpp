#include "generate/router.hpp"

#include <algorithm>
#include <utility>

#include "generate/doorways.hpp"
#include "generate/fixtures.hpp"

namespace wrn {
namespace {

// What a route costs beside its steps. A bend is worth two and a half of those, so corridors run straight
// without going far round.
constexpr int kBendCost = 10;
constexpr int kMaxOffCenterCost = 5;  // For a doorway at the very end of a wall.
constexpr int kSquaringCost = 60;     // For a doorway in a cut-away corner, which spoils the room's shape.
constexpr int kMaxCost = 60'000;      // Costs are stored in 16 bits.

// The steps that a search between two rooms may take. More would find a few more long ways round, and make
// every hopeless search slower.
constexpr long long kSearchSteps = 600;
constexpr long long kSearchStepsPerTileApart = 32;
constexpr long long kSearchStepsPerWallTile = 8;  // Of the first room's width plus its height.

// The steps that searches without a result may take together, before the rest of a plan is given up.
constexpr long long kWastedSteps = 200'000;
constexpr long long kWastedStepsPerTile = 4;

}  // namespace

Router::Router(const Build& build)
    : build_(build),
      spacious_(isSpacious(build.recipe)),
      cells_(build.map.tiles.width(), build.map.tiles.height()),
      owner_(cells_.width(), cells_.height()) {
    const Recipe& settings = build.recipe;
    for (int side = 0; side < 4; ++side) bar(edgeOf(cells_.bounds(), side));
    constexpr size_t kUsualSearch = 256;
    touched_.reserve(kUsualSearch);
    footprints_.reserve(build.map.rooms.size());
    for (RoomId id = 0; id < static_cast<int>(build.map.rooms.size()); ++id) {
        const Rect room = footprints_.emplace_back(
            brushesOver(build.map.rooms[id].grown(settings.wallThickness - 1), widestCorridor(settings))
                .clipped(cells_.bounds().grown(-1)));
        const Rect ring = room.grown(1);
        for (int y = ring.y; y <= ring.bottom(); ++y) {
            const bool inWall = y == ring.y || y == ring.bottom();
            Cell* const row = &cells_[{0, y}];
            int* const owners = &owner_[{0, y}];
            for (int x = room.x; x <= room.right(); ++x) {
                row[x].flags |= inWall ? kSideDown : kRoom;
                if (!inWall) owners[x] = id;
            }
            for (const int x : {ring.x, ring.right()}) row[x].flags |= inWall ? kBarred : kSideAcross;
        }
    }
    if (spacious_ || !settings.design.empty() || hasFixtures(settings)) applyLimits();
}

void Router::mark(Rect area, uint8_t flag) {
    forEachTile(area, [&](Point tile) { cells_[tile].flags |= flag; });
}

std::optional<Route> Router::between(RoomId from, RoomId to) {
    const Rect a = build_.map.rooms[from];
    const Rect b = build_.map.rooms[to];
    target_ = to;
    wanted_ = nullptr;
    steps_ = 0;
    if (isClosed(from) || isClosed(to)) return std::nullopt;
    if (spacious_ && wallBetween(a, b) < laneWidth(build_.recipe)) {
        if (std::optional<Route> route = shortestStraight({&from, 1})) return route;
    }
    const long long budget = kSearchSteps + kSearchStepsPerTileApart * wallBetween(a, b) +
                             kSearchStepsPerWallTile * (a.width + a.height);
    std::optional<Route> route = search({&from, 1}, budget);
    if (!route) discard();
    return route;
}

// A bend costs more than two doorways that are off centre, so between rooms that face each other no route
// beats a clear straight one. Of equal ones, the search would take that with the best first doorway, and then
// the first in reading order.
std::optional<Route> Router::straightBetween(RoomId from, RoomId to) const {
    static_assert(kBendCost >= 2 * kMaxOffCenterCost);
    const Rect a = footprints_[from];
    const Rect b = footprints_[to];
    const int side = b.x > a.right() ? 0 : a.x > b.right() ? 2 : b.y > a.y ? 1 : 3;
    const int length = wallBetween(a, b);
    const Point step = kSteps[side];
    const Rect facing = edgeOf(a, side).clipped(
        {b.x - step.x * (length + 1), b.y - step.y * (length + 1), b.width, b.height});
    // With more lanes, the search could run out of steps.
    if (!closed_.empty() || length < 2 || facing.empty() || facing.area() > kSearchStepsPerTileApart)
        return std::nullopt;

    const unsigned barsEnd = kRoom | kBarred | kNearDug | (side % 2 == 0 ? kSideDown : kSideAcross);
    std::pair least(2 * kMaxOffCenterCost + 1, 0);
    std::optional<Point> best;
    forEachTile(facing, [&](Point inside) {
        unsigned barred = (cells_[inside + step].flags & (kBarred | kNearDug)) |
                          (cells_[inside + step * length].flags & barsEnd);
        for (int i = 2; i < length; ++i) barred |= cells_[inside + step * i].flags;
        if (barred != 0) return;
        const int leaving = doorwayCost(inside, side);
        const std::pair cost(leaving + doorwayCost(inside + step * (length + 1), side), leaving);
        if (cost >= least) return;
        least = cost;
        best = inside;
    });
    if (!best) return std::nullopt;
    return Route{from, to, {*best + step, *best + step * length}, {}};
}

bool Router::budgetSpent() const {
    return wastedSteps_ > kWastedSteps + kWastedStepsPerTile * cells_.bounds().area();
}

void Router::forgetSearch() {
    for (const Point tile : touched_) cells_[tile].cost = Cell().cost;
    touched_.clear();
    open_.clear();
    best_.reset();
    steps_ = 0;
}

std::optional<Route> Router::search(std::span<const RoomId> rooms, long long budget) {
    build_.cancel.check();
    forgetSearch();
    for (const RoomId room : rooms) leave(room);

    while (!open_.empty() && steps_ < budget) {
        build_.cancel.check();
        const auto [estimated, state] = open_.pop();
        const auto [belowLimit, y, x, axis] = state.unpack();
        if (best_ && estimated >= best_->cost) return traceBack(*best_);
        if (y == kWholeSide) {
            leaveSide(rooms.front(), x, false);
            continue;
        }
        ++steps_;
        const Point tile{x, y};
        const int cost = cells_[tile].cost[axis];
        if (cost != kMaxCost - belowLimit) continue;  // A cheaper way here was found after this was queued.
        const int back = (cells_[tile].arrival[axis].direction() + 2) % 4;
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

/// Starts the search from every possible doorway of a room. Most sides face away from a target, so each waits
/// in the queue as a whole, just ahead of the best that any of its doorways could be.
void Router::leave(RoomId room) {
    const Rect from = footprints_[room];
    steps_ += 2 * (from.width + from.height);
    const bool mayEndAtOnce = target_ < 0 || wallBetween(from, footprints_[target_]) <= 1;
    for (int side = 0; side < 4; ++side) {
        if (mayEndAtOnce) {
            leaveSide(room, side, true);
            continue;
        }
        Rect wall = edgeOf(from, side);
        wall.x += kSteps[side].x;
        wall.y += kSteps[side].y;
        const Point along = side % 2 == 0 ? Point{0, 1} : Point{1, 0};
        Point doorway = wall.corner();
        while (wall.contains(doorway) && (cells_[doorway].flags & (kBarred | kNearDug)) != 0)
            doorway = doorway + along;
        if (!wall.contains(doorway)) continue;
        const Point nearest{std::clamp(footprints_[target_].x, wall.x, wall.right()),
                            std::clamp(footprints_[target_].y, wall.y, wall.bottom())};
        open_.push(kStepCost + estimate(nearest, side % 2) - 1, OpenState::of(0, kWholeSide, side, 0));
    }
}

void Router::leaveSide(RoomId room, int side, bool mayEndAtOnce) {
    forEachTile(edgeOf(footprints_[room], side), [&](Point inside) {
        const Point doorway = inside + kSteps[side];
        if ((cells_[doorway].flags & kBarred) != 0) return;
        const Move move{doorway, side, side % 2, kStepCost + doorwayCost(inside, side)};
        if (mayEndAtOnce) tryEnding(move);
        if ((cells_[doorway].flags & kNearDug) == 0) enter(move);
    });
}

/// Queues the move's state, if this is the cheapest way to it so far.
inline void Router::enter(const Move& move) {
    const int axis = move.direction % 2;
    Cell& cell = cells_[move.to];
    if (move.cost >= cell.cost[axis] || move.cost > kMaxCost) return;
    touched_.push_back(move.to);
    cell.cost[axis] = static_cast<uint16_t>(move.cost);
    cell.arrival[axis] = {move.direction, move.axisBefore};
    open_.push(move.cost + estimate(move.to, axis),
               OpenState::of(kMaxCost - move.cost, move.to.y, move.to.x, axis));
}

/// Keeps the move if it ends the cheapest route so far: as a doorway into a wanted room, or by meeting a
/// wanted room's corridor head on.
void Router::tryEnding(const Move& move) {
    const unsigned flags = cells_[move.to].flags;
    const uint8_t alongRing = move.direction % 2 == 0 ? kSideDown : kSideAcross;
    if ((flags & (kRoom | kBarred | kDug | alongRing)) != 0) return;

    const Point ahead = move.to + kSteps[move.direction];
    const Point flank = kSteps[(move.direction + 1) % 4];
    Move ending = move;
    if ((cells_[ahead].flags & kRoom) != 0 && (flags & kNearDug) == 0) {
        if (!isWanted(owner_[ahead])) return;
        ending.cost += doorwayCost(ahead, move.direction);
    } else {
        const bool headOn = (cells_[ahead].flags & kDug) != 0 &&
                            ((cells_[move.to + flank].flags | cells_[move.to - flank].flags) & kDug) == 0;
        if (!headOn || wanted_ == nullptr || !(*wanted_)(build_.map.links[owner_[ahead]].from)) return;
    }
    if (!best_ || ending.cost < best_->cost) best_ = ending;
}

/// Rises with the square of the distance from the middle of the wall.
inline int Router::doorwayCost(Point inside, int direction) const {
    if (!build_.map.tiles.floor[inside] && !spacious_) return kSquaringCost;
    const Rect room = footprints_[owner_[inside]];
    const int offCenter =
        direction % 2 == 0 ? 2 * inside.y - room.y - room.bottom() : 2 * inside.x - room.x - room.right();
    const int side = direction % 2 == 0 ? room.height : room.width;
    return kMaxOffCenterCost * offCenter * offCenter / std::max(1, (side - 1) * (side - 1));
}

/// The heuristic: the cost of the rest of the way if nothing were in it.
inline int Router::estimate(Point tile, int axis) const {
    if (target_ < 0) return 0;
    const Rect room = footprints_[target_];
    const int dx = std::max({0, room.x - tile.x, tile.x - room.right()});
    const int dy = std::max({0, room.y - tile.y, tile.y - room.bottom()});
    return kStepCost * (dx + dy - 1) + ((axis == 0 ? dy : dx) > 0 ? kBendCost : 0);
}

Route Router::traceBack(const Move& last) const {
    constexpr size_t kUsualCorners = 4;
    Route route;
    route.corners.reserve(kUsualCorners);
    const auto opensInto = [&](Point inside) {
        const Rect room = build_.map.rooms[owner_[inside]];
        const Point center = room.center();
        const Point corner{inside.x < center.x ? room.x : room.right(),
                           inside.y < center.y ? room.y : room.bottom()};
        if (!build_.map.tiles.floor[inside] && !spacious_)
            route.squared.push_back(Rect::spanning(corner, center));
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
        const Arrival arrival = cells_[at].arrival[axis];
        if (arrival.direction() != direction) route.corners.push_back(at);
        direction = arrival.direction();
        axis = arrival.axisBefore();
    }
    route.corners.push_back(at);
    route.from = opensInto(at - kSteps[direction]);
    std::reverse(route.corners.begin(), route.corners.end());
    if (spacious_) extendToWalls(route);
    return route;
}

void Router::dig(const Route& route, LinkKind kind) {
    const int link = static_cast<int>(build_.map.links.size());
    for (const Rect corner : route.squared) build_.carve(corner, Tile::Floor);
    build_.dig(build_.addLink(route.from, route.to, kind), route.corners);
    if (!closed_.empty()) {
        useUpEntrance(route.from, route.corners.front());
        useUpEntrance(route.to, route.corners.back());
    }
    if (spacious_) return seal(route);
    for (size_t i = 1; i < route.corners.size(); ++i) {
        const Rect leg = Rect::spanning(route.corners[i - 1], route.corners[i]);
        mark(leg, kDug);
        mark(leg.grown(1), kNearDug);
        forEachTile(leg, [&](Point tile) { owner_[tile] = link; });
    }
}

}  // namespace wrn
