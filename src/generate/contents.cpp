#include "generate/contents.hpp"

#include "analysis/rooms.hpp"
#include "generate/generators.hpp"

namespace wrn {

void findVacantFloor(const Dungeon& map, BitGrid& vacant) {
    vacant = map.tiles.floor;
    for (const Point end : {map.start, map.goal}) vacant.clear(end);
    for (const Entity& entity : map.entities) vacant.clear(entity.at);
    if (map.settings.design.empty()) return;
    for (const Room& room : map.rooms) {
        if (!room.role.randomContents) vacant.erase(room);
    }
}

BitGrid floorForKeys(const Dungeon& map) {
    BitGrid floor;
    findVacantFloor(map, floor);
    for (const Room& room : map.rooms) {
        if (room.role.door != DoorKind::Plain) floor.erase(room);
    }
    return floor;
}

std::vector<Rect> roomsBeside(const Dungeon& map, Point door) {
    std::vector<Rect> rooms;
    for (const Point step : kSteps) {
        if (const RoomId room = roomAt(map, door + step); room != kNoRoom) rooms.push_back(map.rooms[room]);
    }
    return rooms;
}

Rect startRoomOf(const Dungeon& map) {
    const RoomId room = roomAt(map, map.start);
    return room == kNoRoom ? Rect() : map.rooms[room].bounds();
}

Rect surroundingsOfStart(const Dungeon& map) {
    if (generatorOf(map.settings).traits.hasRooms) return startRoomOf(map);
    return Rect::of(map.start).grown(map.settings.sightRadius);
}

int enemyLevelAt(const Build& build, const Ways& ways, Point tile) {
    constexpr int kLevelsOnFloor = 3;  // The distances from the start are cut into this many parts.
    const Recipe& recipe = build.recipe;
    const int lowest = recipe.floor + (recipe.floor - recipe.firstFloor) * recipe.levelGrowth;
    return lowest + kLevelsOnFloor * ways.fromStart(tile) / (build.map.farthest + 1);
}

void addNamedThing(const Build& build, const Ways& ways, Entity thing) {
    if (thing.kind != EntityKind::Enemy) thing.level = 0;
    if (thing.kind == EntityKind::Enemy && thing.level == 0)
        thing.level = enemyLevelAt(build, ways, thing.at);
    build.map.entities.push_back(std::move(thing));
}

}  // namespace wrn
