#include "generate/cave_rooms.hpp"

#include <algorithm>

#include "generate/doors.hpp"
#include "generate/doorways.hpp"
#include "generate/fixtures.hpp"
#include "generate/pendants.hpp"
#include "generate/widen.hpp"

namespace wrn {
namespace {

/// A room that may be walked through gets this many ways in, if it has the sides for them.
constexpr int kStubsOfOpenRoom = 2;

int entranceAt(const Dungeon& map, const Room& room, const Doorway& doorway) {
    const Point inside = doorway.at - kSteps[doorway.side];
    return room.drawn() ? map.shapeOf(room)->cell(inside - room.corner(), room.orientation).entrance : -1;
}

/// The sides that face the middle of the map come first, and on each side the middle of the wall.
void sortBestFirst(const Dungeon& map, const Room& room, std::vector<Doorway>& doorways) {
    const auto poorness = [&](const Doorway& doorway) {
        const Point middle = edgeOf(room.grown(1), doorway.side).center();
        return std::pair(squaredDistance(middle, map.tiles.bounds().center()), manhattan(middle, doorway.at));
    };
    std::stable_sort(doorways.begin(), doorways.end(),
                     [&](const Doorway& a, const Doorway& b) { return poorness(a) < poorness(b); });
}

void digStub(const Build& build, const Room& room, const Doorway& doorway, bool door, CaveRooms& rooms) {
    const Recipe& settings = build.recipe;
    const Point inside = doorway.at - kSteps[doorway.side];
    const bool neck = door || fitAt(build.map, room, inside, doorway.side) == Fit::Neck;
    const Rect stub =
        stretchFrom(inside, doorway.side, settings.wallThickness, neck ? 1 : settings.corridorWidth);
    build.carve(stub, Tile::Corridor);
    if (door) build.carve(Rect::of(doorway.at), Tile::Door);
    if (neck && settings.corridorWidth > 1) build.map.necks.push_back(stub);
    rooms.porches.push_back(porchOf(settings, inside, doorway.side));
}

/// Returns false if the room gets no way in.
bool digStubs(const Build& build, const Room& room, std::vector<Doorway> doorways, CaveRooms& rooms) {
    const Dungeon& map = build.map;
    const bool guards = room.role.place == RoomPlace::BeforeGoal;
    // A wide way can be locked only at a door, and the way into the rooms before the goal is the best place.
    const bool door = room.role.door != DoorKind::Plain ||
                      (guards && build.recipe.corridorWidth > 1 && build.recipe.locks > 0);
    if (door)
        std::erase_if(doorways, [&](const Doorway& doorway) { return !leavesDoorsApart(map, doorway.at); });
    if (doorways.empty()) return false;
    sortBestFirst(map, room, doorways);
    const int stubs = guards || room.role.place == RoomPlace::DeadEnd ? 1 : kStubsOfOpenRoom;
    for (int stub = 0; stub < stubs && !doorways.empty(); ++stub) {
        const Doorway chosen = doorways.front();
        digStub(build, room, chosen, door, rooms);
        const int entrance = entranceAt(map, room, chosen);
        std::erase_if(doorways, [&](const Doorway& other) {
            return other.side == chosen.side || (entrance >= 0 && entranceAt(map, room, other) == entrance);
        });
    }
    return true;
}

}  // namespace

std::optional<CaveRooms> buildCaveRooms(const Build& build) {
    const Dungeon& map = build.map;
    const Recipe& settings = build.recipe;
    CaveRooms rooms{BitGrid(settings.width, settings.height), {}};
    if (!hasFixtures(settings)) return rooms;
    addFixtures(build, planFixtures(build));
    if (map.rooms.empty()) return rooms;

    Router router(build);
    const std::vector<RoomId> chain = chainToGoal(map);
    if (!digChain(map, router, chain)) return std::nullopt;
    const auto keep = [&](Rect area) {
        rooms.kept.fill(area.grown(settings.wallThickness).clipped(map.tiles.bounds()));
    };
    for (const Link& link : map.links) {
        widenLink(build, link, settings.corridorWidth);
        for (const Rect stretch : stretchesOf(settings, map.corridorOf(link), settings.corridorWidth,
                                              {&map.rooms[link.from]}, {&map.rooms[link.to]}))
            keep(stretch);
    }
    for (RoomId id = 0; id < std::ssize(map.rooms); ++id) {
        keep(map.rooms[id]);
        if (!router.isClosed(id) && !digStubs(build, map.rooms[id], router.freeDoorways(id), rooms))
            return std::nullopt;
    }
    return rooms;
}

}  // namespace wrn
