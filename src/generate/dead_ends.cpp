#include "analysis/rooms.hpp"
#include "core/packed_key.hpp"
#include "generate/contents.hpp"

namespace wrn {
namespace {

/// A key takes the tile with the longest detour out of this many random ones.
constexpr int kDrawsPerKey = 4;

/// Narrows `tiles` to those outside `area`, unless none would be left.
void avoidIfPossible(BitGrid& tiles, Rect area) {
    BitGrid rest = tiles;
    rest.erase(area.clipped(rest.bounds()));
    if (rest.any(rest.bounds())) tiles = std::move(rest);
}

/// Nothing if there is no vacant floor outside the start's room.
std::optional<Point> hideSideKey(const Build& build, const Ways& ways, Point lock, Random& random) {
    const Dungeon& map = build.map;
    BitGrid floor = floorForKeys(map);
    if (const Rect room = startRoomOf(map); !room.empty()) floor.erase(room);
    // From the strongest wish to the weakest.
    for (const Rect room : roomsBeside(map, lock)) avoidIfPossible(floor, room);
    avoidIfPossible(floor, surroundingsOfStart(map));
    avoidIfPossible(floor, Rect::of(lock).grown(kNearKeySteps));
    for (const Room& room : map.rooms) {
        if (room.contains(map.goal) || room.role.place == RoomPlace::BeforeGoal) avoidIfPossible(floor, room);
    }
    for (const Entity& key : map.entities) {
        if (key.kind != EntityKind::Key) continue;
        const RoomId room = roomAt(map, key.at);
        avoidIfPossible(floor,
                        room == kNoRoom ? Rect::of(key.at).grown(kNearKeySteps) : map.rooms[room].bounds());
    }

    std::vector<PackedPoint> tiles;
    floor.forEach([&](Point tile) { tiles.emplace_back(tile); });
    std::optional<Point> best;
    for (int draw = 0; draw < kDrawsPerKey && !tiles.empty(); ++draw) {
        const Point tile = tiles[random.below(static_cast<int>(tiles.size()))].unpack();
        if (!best || ways.detour(tile) > ways.detour(*best)) best = tile;
    }
    return best;
}

/// One warning stands for all the rooms of a special room, and one for each other pin.
void warnOfMissingKeys(const Build& build, std::span<const Room> locked, std::span<const Room> keyless) {
    const Dungeon& map = build.map;
    const auto entryOf = [&](const Room& room) {
        const auto specials = static_cast<int>(map.settings.design->specialRooms.size());
        return room.special >= 0 ? int{room.special} : specials + room.pin;
    };
    for (size_t i = 0; i < keyless.size(); ++i) {
        const auto countAlike = [&](std::span<const Room> rooms) {
            return static_cast<int>(std::count_if(rooms.begin(), rooms.end(), [&](const Room& room) {
                return entryOf(room) == entryOf(keyless[i]);
            }));
        };
        if (countAlike(keyless.first(i)) > 0) continue;
        const int got = countAlike(locked);
        build.warnIfShort({WarningKind::Locks, keyless[i].special >= 0 ? "special_rooms" : "pins",
                           got + countAlike(keyless), got, Advice::SideKeysNeedRooms, entryOf(keyless[i]),
                           std::string(map.tagOf(keyless[i]))});
    }
}

}  // namespace

void shutDeadEnds(const Build& build, const Ways& ways) {
    Dungeon& map = build.map;
    Random random = build.contentsStream(Stream::SideKeys);
    std::vector<Room> locked;
    std::vector<Room> keyless;
    for (const Room& room : map.rooms) {
        if (room.role.door == DoorKind::Plain) continue;
        const Point door = openingsOf(map.tiles, room).front().at;
        if (room.role.door == DoorKind::Secret) {
            map.entities.push_back({EntityKind::Secret, door});
        } else if (const std::optional<Point> key = hideSideKey(build, ways, door, random)) {
            const int lock = map.routeLocks + static_cast<int>(locked.size());
            map.entities.push_back({.kind = EntityKind::Key, .at = *key, .lock = lock});
            map.entities.push_back({.kind = EntityKind::Lock, .at = door, .lock = lock});
            locked.push_back(room);
        } else {
            keyless.push_back(room);
        }
    }
    warnOfMissingKeys(build, locked, keyless);
}

}  // namespace wrn
