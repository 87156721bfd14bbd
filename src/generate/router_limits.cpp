// The part of the Router that a design, wide corridors or thick walls need: what is out of bounds, and the
// corridors that are too short for the search.
#include <climits>

#include "generate/doorways.hpp"
#include "generate/fixtures.hpp"
#include "generate/router.hpp"

namespace wrn {
namespace {

Rect grownSideways(Rect stretch, int side, int by) {
    const Point growth = alongSide(side) * by;
    return {stretch.x - growth.x, stretch.y - growth.y, stretch.width + 2 * growth.x,
            stretch.height + 2 * growth.y};
}

/// The tile of the rim, or of its line, that lies straight in from `tile`.
Point projectedOnto(Rect room, int side, Point tile) {
    const Point edge = edgeOf(room, side).corner();
    return side % 2 == 0 ? Point{edge.x, tile.y} : Point{tile.x, edge.y};
}

}  // namespace

void Router::bar(Rect area) {
    mark(brushesOver(area, widestCorridor(build_.recipe)).clipped(cells_.bounds()), kBarred);
}

void Router::applyLimits() {
    const Dungeon& map = build_.map;
    const Recipe& settings = build_.recipe;
    closed_.resize(map.rooms.size());
    taken_.reset(cells_.width(), cells_.height());
    rock_ = usedUp_ = taken_;
    for (const Pin& pin : settings.design->pins) {
        if (!pin.rock || !hasPins(settings)) continue;
        rock_.fill(pin.area);
        bar(pin.area);
    }
    for (RoomId id = 0; spacious_ && id < std::ssize(map.rooms); ++id) {
        taken_.fill(map.rooms[id]);
        forEachTile(map.rooms[id], [&](Point tile) { owner_[tile] = id; });
    }
    for (RoomId id = 0; id < std::ssize(map.rooms); ++id) {
        const Room& room = map.rooms[id];
        if (!spacious_ && !room.drawn()) continue;
        for (int side = 0; side < 4; ++side) {
            forEachTile(edgeOf(footprints_[id], side), [&](Point edge) {
                const Point inside = projectedOnto(room, side, edge);
                if (fitAt(map, room, inside, side) == Fit::None ||
                    (spacious_ && !hasClearApron(inside, side)))
                    cells_[edge + kSteps[side]].flags |= kBarred;
            });
        }
    }
}

/// Whether a straight stretch is on the map, off rock, and has a whole wall on each side.
bool Router::isClear(Rect stretch, int side) const {
    return cells_.bounds().grown(-1).contains(stretch) && !rock_.any(stretch) &&
           !taken_.any(grownSideways(stretch, side, build_.recipe.wallThickness).clipped(cells_.bounds()));
}

bool Router::hasClearApron(Point inside, int side) const {
    const Recipe& settings = build_.recipe;
    const Rect withWall = stretchFrom(inside, side, laneWidth(settings), widestCorridor(settings));
    const Rect apron = apronOf(settings, inside, side);
    return cells_.bounds().grown(-1).contains(apron) && !rock_.any(apron) &&
           !taken_.any(grownSideways(withWall, side, settings.wallThickness).clipped(cells_.bounds()));
}

/// The best straight corridor to a wanted room that is nearer than a lane's width.
std::optional<Route> Router::shortestStraight(std::span<const RoomId> rooms) const {
    const Dungeon& map = build_.map;
    const Recipe& settings = build_.recipe;
    const int width = widestCorridor(settings);
    std::optional<Route> best;
    int least = INT_MAX;
    const auto tryFrom = [&](RoomId from, int side, Point inside) {
        const Point step = kSteps[side];
        int length = 0;
        Point end = inside + step;
        for (; length < laneWidth(settings) && cells_.bounds().contains(end) && !taken_[end]; ++length)
            end = end + step;
        if (length == 0 || length == laneWidth(settings) || !map.tiles.walkable(end) || !map.tiles.floor[end])
            return;
        const RoomId to = owner_[end];
        if (!isWanted(to) || closed_[to] || usedUp_[inside] || usedUp_[end]) return;
        const Room& a = map.rooms[from];
        const Room& b = map.rooms[to];
        const int cost = 2 * length + manhattan(projectedOnto(a, side, a.center()), inside) +
                         manhattan(projectedOnto(b, (side + 2) % 4, b.center()), end);
        if (cost >= least) return;
        const Fit out = fitAt(map, a, inside, side);
        const Fit in = fitAt(map, b, end, side);
        if (out == Fit::None || in == Fit::None || !isClear(stretchFrom(inside, side, length, width), side) ||
            !isPassable(settings, length, width, {&a, out == Fit::Neck}, {&b, in == Fit::Neck}))
            return;
        least = cost;
        best = Route{from, to, {inside + step, end - step}, {}};
    };
    for (const RoomId from : rooms) {
        for (int side = 0; side < 4 && !closed_[from]; ++side)
            forEachTile(edgeOf(map.rooms[from], side), [&](Point inside) { tryFrom(from, side, inside); });
    }
    return best;
}

/// The search runs between footprints. This draws a route's ends on to the rooms' own walls.
void Router::extendToWalls(Route& route) const {
    const auto extend = [&](RoomId room, Point& end) {
        const int side = sideBeside(footprints_[room], end);
        end = projectedOnto(build_.map.rooms[room], side, end) + kSteps[side];
    };
    extend(route.from, route.corners.front());
    extend(route.to, route.corners.back());
}

/// Keeps other corridors a wall away from this one at its widest, so that none joins it.
void Router::seal(const Route& route) {
    const Recipe& settings = build_.recipe;
    const std::vector<Room>& rooms = build_.map.rooms;
    for (const Rect stretch : stretchesOf(settings, route.corners, widestCorridor(settings),
                                          {&rooms[route.from]}, {&rooms[route.to]})) {
        taken_.fill(stretch);
        bar(stretch.grown(settings.wallThickness));
    }
}

/// An entrance takes one corridor. `doorway` is an end of a corridor, which may have met another and not the
/// room.
void Router::useUpEntrance(RoomId id, Point doorway) {
    const Room& room = build_.map.rooms[id];
    const Shape* shape = build_.map.shapeOf(room);
    const int usedSide = sideBeside(room, doorway);
    if (shape == nullptr || shape->entrances() == 0 || usedSide < 0) return;
    const auto entranceAt = [&](Point tile) {
        return shape->cell(tile - room.corner(), room.orientation).entrance;
    };
    const int entrance = entranceAt(doorway - kSteps[usedSide]);
    for (int side = 0; side < 4; ++side) {
        forEachTile(edgeOf(room, side), [&](Point inside) {
            if (entranceAt(inside) != entrance) return;
            usedUp_.set(inside);
            cells_[projectedOnto(footprints_[id], side, inside) + kSteps[side]].flags |= kBarred;
        });
    }
}

void Router::digSealed(const Route& route) {
    dig(route, LinkKind::Tree);
    if (!spacious_) seal(route);
}

void Router::close(RoomId room) {
    closed_[room] = true;
    for (int side = 0; side < 4; ++side) mark(edgeOf(footprints_[room].grown(1), side), kBarred);
}

std::vector<Doorway> Router::freeDoorways(RoomId room) const {
    std::vector<Doorway> doorways;
    for (int side = 0; side < 4; ++side) {
        forEachTile(edgeOf(footprints_[room], side), [&](Point edge) {
            const Point ring = edge + kSteps[side];
            if ((cells_[ring].flags & (kBarred | kNearDug)) == 0 && cells_[ring + kSteps[side]].flags == 0)
                doorways.push_back({projectedOnto(build_.map.rooms[room], side, edge) + kSteps[side], side});
        });
    }
    return doorways;
}

}  // namespace wrn
