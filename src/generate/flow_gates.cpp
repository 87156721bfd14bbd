#include "analysis/gated_walk.hpp"
#include "flow/reach.hpp"
#include "generate/contents.hpp"
#include "generate/doors.hpp"
#include "generate/doorways.hpp"
#include "generate/fixtures.hpp"
#include "generate/flow_map.hpp"

namespace wrn {
namespace {

/// A key takes the tile with the longest detour out of this many in its room, so it rarely lies on the way
/// through.
constexpr int kDrawsPerFlowKey = 3;

/// A tile of a corridor that could hold a door, and the step along it toward the link's `to`.
struct DoorPlace {
    Point at;
    int side;
};

/// Both ends of a corridor, and in a narrow one also each tile between them that is no bend, in order.
std::vector<DoorPlace> doorPlacesOf(const Dungeon& map, const Link& link) {
    const std::span<const Point> corners = map.corridorOf(link);
    std::vector<DoorPlace> places{{corners.front(), sideBeside(map.rooms[link.from], corners.front())}};
    for (size_t i = 1; i < corners.size() && widestCorridor(map.settings) == 1; ++i) {
        const int side = sideToward(corners[i - 1], corners[i]);
        for (int step = 1; step < manhattan(corners[i - 1], corners[i]); ++step)
            places.push_back({corners[i - 1] + kSteps[side] * step, side});
    }
    places.push_back({corners.back(), sideBeside(map.rooms[link.to], corners.back()) ^ 2});
    return places;
}

/// The preferred end of the corridor, or else the nearest place to it that keeps the doors apart.
DoorPlace chooseDoorPlace(const Dungeon& map, const Link& link, bool atFarEnd) {
    std::vector<DoorPlace> places = doorPlacesOf(map, link);
    if (atFarEnd) std::reverse(places.begin(), places.end());
    std::rotate(places.begin() + 1, places.end() - 1, places.end());  // The other end is the second choice.
    const auto found = std::find_if(places.begin(), places.end(),
                                    [&](DoorPlace place) { return leavesDoorsApart(map, place.at); });
    return found != places.end() ? *found : places.front();
}

}  // namespace

// A gate stands in the wall of the room from which it keeps the player back. A secret door there leaves no
// blind corridor to give it away, so secret doors choose first.
void hangGates(const Build& build) {
    Dungeon& map = build.map;
    const Flow& flow = build.recipe.design->flowInForce();
    if (!flow.hasGates()) return;
    const std::vector<FlowLink>& links = flow.links;
    build.stage("Lock doors");
    const std::vector<int> arrival = orderOfArrival(flow);
    for (const Gate gate : {Gate::Secret, Gate::Lock, Gate::OneWay}) {
        for (size_t i = 0; i < links.size(); ++i) {
            if (links[i].gate != gate) continue;
            const bool atFarEnd = gate == Gate::OneWay || arrival[links[i].to] < arrival[links[i].from];
            const DoorPlace place = chooseDoorPlace(map, map.links[i], atFarEnd);
            build.carve(Rect::of(place.at), Tile::Door);
            if (gate == Gate::Secret) map.entities.push_back({EntityKind::Secret, place.at});
            if (gate == Gate::Lock)
                map.entities.push_back({.kind = EntityKind::Lock, .at = place.at, .lock = links[i].key});
            if (gate == Gate::OneWay)
                map.entities.push_back({.kind = EntityKind::OneWay, .at = place.at, .side = place.side});
        }
    }
}

void placeFlowKeys(const Build& build, const Ways& ways) {
    Dungeon& map = build.map;
    Random random = build.contentsStream(Stream::Keys);
    std::vector<Point> bare;
    for (RoomId id = 0; id < std::ssize(map.rooms); ++id) {
        const int key = map.keyOfFlowIn(id);
        if (key < 0) continue;
        bare.clear();
        forEachTile(map.rooms[id], [&](Point tile) {
            if (tile != map.start && tile != map.goal &&
                isBareFloor(*build.recipe.design, map.rooms[id], tile))
                bare.push_back(tile);
        });
        Point best = bare[random.below(static_cast<int>(bare.size()))];
        for (int draw = 1; draw < kDrawsPerFlowKey; ++draw) {
            const Point tile = bare[random.below(static_cast<int>(bare.size()))];
            if (ways.detour(tile) > ways.detour(best)) best = tile;
        }
        map.entities.push_back({.kind = EntityKind::Key, .at = best, .lock = key});
    }
    map.detours = gatedDetours(map, build.cancel);
}

}  // namespace wrn
