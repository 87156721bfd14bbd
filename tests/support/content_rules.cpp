#include <set>
#include <utility>

#include "support/demands.hpp"
#include "support/maze.hpp"

namespace wrn::oracle {
namespace {

/// The keys or the locks that the goal needs.
std::vector<Entity> onRoute(const Dungeon& map, EntityKind kind) {
    std::vector<Entity> found = entitiesOf(map, kind);
    std::erase_if(found, [&](const Entity& entity) { return entity.lock >= map.routeLocks; });
    return found;
}

/// The items or the enemies that a parameter asked for, and no mark or spawn.
std::vector<Entity> scattered(const Dungeon& map, EntityKind kind) {
    std::vector<Entity> found = entitiesOf(map, kind);
    std::erase_if(found, [](const Entity& entity) { return !entity.name.empty(); });
    for (const Entity& mark : marksOf(map))
        std::erase_if(found, [&](const Entity& entity) { return entity.at == mark.at; });
    return found;
}

void checkLocks(const Dungeon& map, const Rows& rows) {
    demand(entitiesOf(map, EntityKind::Key).size() == entitiesOf(map, EntityKind::Lock).size(),
           "each lock has one key");
    demandAllOrWarning(map, "too_few_locks", Amount::whole(map.recipe.locks), map.routeLocks);
    for (const Entity& lock : onRoute(map, EntityKind::Lock)) {
        Rows shut = rows;
        shut[lock.at.y][lock.at.x] = '#';
        demand(stepsBetween(shut, map.start, map.goal) < 0, "no lock can be walked around");
    }
    for (const Entity& key : onRoute(map, EntityKind::Key))
        demand(stepsBetween(rows, map.start, key.at) + stepsBetween(rows, key.at, map.goal) > map.pathLength,
               "keys lie off the way");
}

}  // namespace

std::vector<Entity> entitiesOf(const Dungeon& map, EntityKind kind) {
    std::vector<Entity> found = map.entities;
    std::erase_if(found, [kind](const Entity& entity) { return entity.kind != kind; });
    return found;
}

int stepsToSolve(const Dungeon& map, Rows rows) {
    if (isMadeBy(map.settings, "flow")) {
        const int steps = fewestMoves(mazeOfTiles(map));
        demand(steps > 0, "the goal can be reached");
        return steps;
    }
    const std::vector<Entity> locks = entitiesOf(map, EntityKind::Lock);
    std::vector<Entity> keys = onRoute(map, EntityKind::Key);
    for (const Entity& lock : locks) rows[lock.at.y][lock.at.x] = '#';
    for (const Entity& secret : entitiesOf(map, EntityKind::Secret)) rows[secret.at.y][secret.at.x] = '#';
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
    return walked + stepsBetween(rows, at, map.goal);
}

void checkContents(const Dungeon& map, const Rows& rows) {
    const Recipe& r = map.recipe;
    std::set<std::pair<int, int>> taken{{map.start.x, map.start.y}, {map.goal.x, map.goal.y}};
    for (const Entity& entity : map.entities) {
        demand(taken.emplace(entity.at.x, entity.at.y).second,
               "one thing on a tile, and none on the start or the goal");
        demand(rows[entity.at.y][entity.at.x] == "...+#.++"[static_cast<size_t>(entity.kind)],
               "only locks, secret doors and one-way doors are on doors");
    }
    const auto count = [&](EntityKind kind) { return static_cast<int>(scattered(map, kind).size()); };
    demandAllOrWarning(map, "too_few_items", Amount::whole(r.items), count(EntityKind::Item));
    demandAllOrWarning(map, "too_few_enemies", Amount::whole(r.enemies + r.enemyGrowth * floorsGrown(map)),
                       count(EntityKind::Enemy));
    const Steps steps = stepsFrom(rows, map.start);
    std::map<int, int> levelAt;
    for (const Entity& enemy : scattered(map, EntityKind::Enemy))
        levelAt[steps[enemy.at.y][enemy.at.x]] = enemy.level;
    int least = lowestLevelOn(map);
    for (const auto& [distance, level] : levelAt) {
        demand(distance > r.safeSteps, "no enemy is within the safe walk");
        demand(level >= std::exchange(least, level), "levels rise with the floor and the distance");
    }
    int vacant = 0;
    int vacantBeyondSafety = 0;
    forEachTile(map.tiles.bounds(), [&](Point p) {
        if (rows[p.y][p.x] != '.' || taken.contains({p.x, p.y})) return;
        if (hasFixtures(map) || isMadeBy(map, "flow")) {
            const Room* room = roomHolding(map, p);
            if (room != nullptr && !roleAskedOf(map, *room).randomContents) return;
        }
        ++vacant;
        vacantBeyondSafety += int{steps[p.y][p.x] > r.safeSteps};
    });
    // A tidy map must leave floor free, so that the ways stay clear.
    demand(vacant == 0 || r.tidy || warningOf(map, "too_few_items") == nullptr,
           "items run out only with the floor");
    demand(vacantBeyondSafety == 0 || r.tidy || warningOf(map, "too_few_enemies") == nullptr,
           "enemies run out only with the floor beyond the safe walk");
    if (!isMadeBy(map, "flow")) checkLocks(map, rows);
}

}  // namespace wrn::oracle
