#include "analysis/contents.hpp"

#include <algorithm>

#include "analysis/distances.hpp"
#include "analysis/rooms.hpp"

namespace wrn {
namespace {

bool isGuarded(const Dungeon& map, Point key, Cancel cancel) {
    const auto anyEnemy = [&](auto isNear) {
        return std::any_of(map.entities.begin(), map.entities.end(), [&](const Entity& entity) {
            return entity.kind == EntityKind::Enemy && isNear(entity.at);
        });
    };
    if (const RoomId room = roomAt(map, key); room != kNoRoom)
        return anyEnemy(
            [&](Point tile) { return map.rooms[room].contains(tile) && roomAt(map, tile) == room; });
    constexpr int kGuardingSteps = 4;
    const Distances steps = distancesFrom(map.tiles.open, key, cancel);
    return anyEnemy([&](Point tile) { return steps[tile] != kUnreached && steps[tile] <= kGuardingSteps; });
}

}  // namespace

std::vector<RoomId> roomsOfEntities(const Dungeon& map) {
    if (map.entities.empty()) return {};
    std::vector<RoomId> rooms;
    rooms.reserve(map.entities.size());
    // With few entities, looking through the rooms for each is less work than labelling every tile.
    if (!map.outside && std::ssize(map.entities) < map.tiles.bounds().area() / (std::ssize(map.rooms) + 1)) {
        for (const Entity& entity : map.entities) rooms.push_back(roomAt(map, entity.at));
        return rooms;
    }
    const Grid<RoomId> byTile = roomsByTile(map);
    for (const Entity& entity : map.entities) rooms.push_back(byTile[entity.at]);
    return rooms;
}

int fewestKeySteps(const Dungeon& map, Cancel cancel) {
    int fewest = 0;
    for (const Entity& key : map.entities) {
        if (key.kind != EntityKind::Key || map.lockFor(key) == nullptr) continue;
        const Distances steps = distancesFrom(map.tiles.open, key.at, cancel);
        for (const Entity& lock : map.entities) {
            if (lock.kind != EntityKind::Lock || lock.lock != key.lock || steps[lock.at] == kUnreached)
                continue;
            if (fewest == 0 || steps[lock.at] < fewest) fewest = steps[lock.at];
        }
    }
    return fewest;
}

int countUnguardedKeys(const Dungeon& map, Cancel cancel) {
    return static_cast<int>(
        std::count_if(map.entities.begin(), map.entities.end(), [&](const Entity& entity) {
            return entity.kind == EntityKind::Key && !isGuarded(map, entity.at, cancel);
        }));
}

int countEmptyDeadEnds(const Dungeon& map) {
    BitGrid taken(map.tiles.width(), map.tiles.height());
    for (const Entity& entity : map.entities) {
        if (map.tiles.floor[entity.at]) taken.set(entity.at);
    }
    return static_cast<int>(std::count_if(map.rooms.begin(), map.rooms.end(), [&](Rect room) {
        return !taken.any(room) && isDeadEnd(map, room);
    }));
}

}  // namespace wrn
