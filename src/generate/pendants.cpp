#include "generate/pendants.hpp"

#include <algorithm>

#include "generate/fixtures.hpp"
#include "generate/stages.hpp"

namespace wrn {
namespace {

/// How many corridors a room can take, where 0 is any number.
int entrancesOf(const Dungeon& map, const Room& room) {
    return room.drawn() ? map.shapeOf(room)->entrances() : 0;
}

/// For each room, whether it is of the core.
std::vector<bool> findCore(const Dungeon& map) {
    const bool guarded = roomWithPlace(map.rooms, RoomPlace::BeforeGoal) != nullptr;
    std::vector<bool> open;
    std::vector<bool> passable;
    for (const Room& room : map.rooms) {
        const RoomPlace place = room.role.place;
        open.push_back(place != RoomPlace::DeadEnd && place != RoomPlace::BeforeGoal &&
                       (place != RoomPlace::Goal || !guarded));
        passable.push_back(open.back() && entrancesOf(map, room) != 1);
    }
    return std::find(passable.begin(), passable.end(), true) != passable.end() ? passable : open;
}

std::optional<Route> routeToCore(const Dungeon& map, Router& router, const std::vector<bool>& core,
                                 RoomId pendant) {
    // A room with two entrances needs both to stay a way through, and a boss should not open on the start.
    const bool guards = map.rooms[pendant].role.place == RoomPlace::BeforeGoal;
    const auto suits = [&](RoomId room) {
        return core[room] && entrancesOf(map, map.rooms[room]) != 2 &&
               (map.rooms[room].role.place != RoomPlace::Start || !guards);
    };
    if (auto route = router.outOf({&pendant, 1}, suits)) return route;
    return router.outOf({&pendant, 1}, [&](RoomId room) { return core[room]; });
}

}  // namespace

std::vector<RoomId> chainToGoal(const Dungeon& map) {
    std::vector<RoomId> chain;
    // They were placed from the goal backward.
    for (RoomId id = static_cast<RoomId>(map.rooms.size()) - 1; id >= 0; --id) {
        if (map.rooms[id].role.place == RoomPlace::BeforeGoal) chain.push_back(id);
    }
    std::stable_sort(chain.begin(), chain.end(),
                     [&](RoomId a, RoomId b) { return map.rooms[a].special < map.rooms[b].special; });
    const Room* goal = roomWithPlace(map.rooms, RoomPlace::Goal);
    if (!chain.empty() && goal != nullptr) chain.push_back(static_cast<RoomId>(goal - map.rooms.data()));
    return chain;
}

bool digChain(const Dungeon& map, Router& router, std::span<const RoomId> chain) {
    if (!chain.empty() && map.rooms[chain.back()].role.place != RoomPlace::Goal) return false;
    for (size_t i = chain.size(); i > 1; --i) {
        const RoomId next = chain[i - 1];
        std::optional<Route> route = router.between(chain[i - 2], next);
        if (!route)
            route = router.outOf(chain.subspan(i - 2, 1), [next](RoomId room) { return room == next; });
        if (!route) return false;
        router.digSealed(*route);
        router.close(next);
    }
    return true;
}

bool pairCoreRooms(const Build& build) {
    const std::vector<bool> core = findCore(build.map);
    std::vector<RoomId> ids;
    Dungeon subset;
    for (RoomId id = 0; id < std::ssize(core); ++id) {
        if (!core[id]) continue;
        ids.push_back(id);
        subset.rooms.push_back(build.map.rooms[id]);
    }
    if (ids.empty()) return false;
    if (ids.size() == core.size() && build.map.splits.size() + 1 == ids.size() && !hasFixtures(build.recipe))
        subset.splits = build.map.splits;
    pairRooms({build.recipe, build.seed, subset, build.work, nullptr, build.cancel});
    build.stage("Pair rooms");
    for (const Link& link : subset.links) build.addLink(ids[link.from], ids[link.to], link.kind);
    return true;
}

bool digPendants(const Build& build, Router& router, DisjointSets& groups) {
    const Dungeon& map = build.map;
    const std::vector<RoomId> chain = chainToGoal(map);
    if (!digChain(map, router, chain)) return false;
    for (const RoomId room : chain) groups.unite(room, chain[0]);

    const std::vector<bool> core = findCore(map);
    for (RoomId id = 0; id < std::ssize(core); ++id) {
        if (core[id] || router.isClosed(id)) continue;
        const std::optional<Route> route = routeToCore(map, router, core, id);
        if (!route) return false;
        router.digSealed(*route);
        router.close(id);
        groups.unite(id, route->to);
        if (map.rooms[id].role.door != DoorKind::Plain) build.carve(Rect::of(route->corners[0]), Tile::Door);
    }
    return true;
}

}  // namespace wrn
