#include <cmath>
#include <set>
#include <utility>

#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

std::vector<Entity> all(const Dungeon& map, EntityKind kind) {
    std::vector<Entity> found = map.entities;
    std::erase_if(found, [kind](const Entity& entity) { return entity.kind != kind; });
    return found;
}

int stepsBetween(const Rows& rows, Point from, Point to) {
    return stepsFrom(rows, from)[to.y][to.x];
}

/// Plays the map: with every lock walled up, fetch a key in reach and open its lock, until none is left.
void checkSolvable(const Dungeon& map, Rows rows) {
    const std::vector<Entity> locks = all(map, EntityKind::Lock);
    std::vector<Entity> keys = all(map, EntityKind::Key);
    demand(keys.size() == locks.size(), "each lock has one key");
    for (const Entity& lock : locks) rows[lock.at.y][lock.at.x] = '#';
    Point at = map.start;
    int walked = 0;
    while (!keys.empty()) {
        const Steps steps = stepsFrom(rows, at);
        const auto inReach = [&](const Entity& key) { return steps[key.at.y][key.at.x] >= 0; };
        demand(std::count_if(keys.begin(), keys.end(), inReach) == 1, "one key after another comes in reach");
        const auto key = std::find_if(keys.begin(), keys.end(), inReach);
        at = key->at;
        walked += steps[at.y][at.x];
        rows[locks.at(key->lock).at.y][locks.at(key->lock).at.x] = '+';
        keys.erase(key);
    }
    demand(stepsBetween(rows, at, map.goal) > 0, "the goal can be reached");
    demand(walked + stepsBetween(rows, at, map.goal) == map.pathLength + map.detours,
           "the solving route has its stated length");
}

void checkLocks(const Dungeon& map, const Rows& rows) {
    if (map.recipe.locks == 0) return;
    for (const Entity& lock : all(map, EntityKind::Lock)) {
        Rows shut = rows;
        shut[lock.at.y][lock.at.x] = '#';
        demand(stepsBetween(shut, map.start, map.goal) < 0, "no lock can be walked around");
    }
    for (const Entity& key : all(map, EntityKind::Key))
        demand(stepsBetween(rows, map.start, key.at) + stepsBetween(rows, key.at, map.goal) > map.pathLength,
               "keys lie off the way");
    checkSolvable(map, rows);
}

}  // namespace

Recipe settingsOf(const Dungeon& map) {
    Recipe r = map.recipe;
    const bool board = isMadeBy(map, "board");
    const auto grow = [&](int& value, int percent, int limit) {
        value = std::max(
            value, std::min(limit, static_cast<int>(
                                       std::floor(value * (1 + percent * (r.floor - 1) / 100.0) + 0.5001))));
    };
    for (int* side : {&r.width, &r.height}) grow(*side, r.mapGrowth, 4096);
    for (int* size : {&r.roomWidthMin, &r.roomWidthMax})
        grow(*size, r.roomSizeGrowth, board ? 509 : r.width - 2);
    for (int* size : {&r.roomHeightMin, &r.roomHeightMax})
        grow(*size, r.roomSizeGrowth, board ? 509 : r.height - 2);
    for (int* count : {&r.targetRooms, &r.targetRoomsMax}) grow(*count, r.roomCountGrowth, kMaxRooms);
    grow(r.sideRooms, r.roomCountGrowth, 61);
    for (int* length : {&r.routeLengthMin, &r.routeLengthMax})
        *length = std::min(63, *length + r.routeGrowth * (r.floor - 1));
    r.enemies += r.enemyGrowth * (r.floor - 1);
    return r;
}

void checkContents(const Dungeon& map, const Rows& rows) {
    const Recipe r = settingsOf(map);
    demand(map.board || map.tiles.bounds() == Rect{0, 0, r.width, r.height}, "the map has its floor's size");
    std::set<std::pair<int, int>> taken{{map.start.x, map.start.y}, {map.goal.x, map.goal.y}};
    for (const Entity& entity : map.entities) {
        demand(taken.emplace(entity.at.x, entity.at.y).second,
               "one thing on a tile, and none on the start or the goal");
        demand(rows[entity.at.y][entity.at.x] == "...+#"[static_cast<size_t>(entity.kind)],
               "only locks are on doors");
    }
    for (const auto& [kind, asked, code] : {std::tuple(EntityKind::Lock, r.locks, "too_few_locks"),
                                            std::tuple(EntityKind::Item, r.items, "too_few_items"),
                                            std::tuple(EntityKind::Enemy, r.enemies, "too_few_enemies")}) {
        const int got = static_cast<int>(all(map, kind).size());
        demand(got == asked || warnsOf(map, code, got), "contents are placed, or warned of");
    }
    const Steps steps = stepsFrom(rows, map.start);
    std::map<int, int> levelAt;
    for (const Entity& enemy : all(map, EntityKind::Enemy))
        levelAt[steps[enemy.at.y][enemy.at.x]] = enemy.level;
    int least = r.floor + (r.floor - 1) * r.levelGrowth;
    for (const auto& [distance, level] : levelAt) {
        demand(distance > r.safeSteps, "no enemy is within the safe walk");
        demand(level >= std::exchange(least, level), "levels rise with the floor and the distance");
    }
    checkLocks(map, rows);
}

}  // namespace wrn::oracle
