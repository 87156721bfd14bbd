#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

using Spot = std::vector<Point>;

bool takesSpawn(const Dungeon& map, const Room* room, const Spawn& spawn) {
    return room == nullptr || roleAskedOf(map, *room).randomContents ||
           (spawn.place == SpawnPlace::Tag && map.tagOf(*room) == spawn.tag);
}

std::vector<Spot> spotsOf(const Dungeon& map, const Rows& rows, const Spawn& spawn) {
    std::vector<Spot> spots;
    if (spawn.floors && !spawn.floors->contains(map.recipe.floor)) return spots;
    const auto addRound = [&](Point tile) {
        if (takesSpawn(map, roomHolding(map, tile), spawn)) spots.push_back(surroundingsOf(map, rows, tile));
    };
    if (spawn.place == SpawnPlace::Anywhere) spots.push_back(regionsOf(rows, ".,+")[0]);
    if (spawn.place == SpawnPlace::Goal) addRound(map.goal);
    if (spawn.place == SpawnPlace::Keys) {
        for (const Entity& key : entitiesOf(map, EntityKind::Key)) addRound(key.at);
    }
    for (const Room& room : map.rooms) {
        const bool safe = spawn.kind == EntityKind::Enemy && room.contains(map.start);
        if ((spawn.place == SpawnPlace::EachRoom && !safe) ||
            (spawn.place == SpawnPlace::DeadEndRooms && endsBlind(map, rows, room)) ||
            (spawn.place == SpawnPlace::Tag && map.tagOf(room) == spawn.tag))
            addRound(room.anchor);
    }
    return spots;
}

bool hasLevel(const Dungeon& map, const Entity& thing, int asked) {
    if (thing.kind != EntityKind::Enemy) return thing.level == 0;
    if (asked > 0) return thing.level == asked;
    return thing.level >= lowestLevelOn(map) && thing.level <= lowestLevelOn(map) + 2;
}

bool isNamedBy(const Entity& thing, const Spawn& spawn) {
    return thing.kind == spawn.kind && thing.name == spawn.name;
}

/// Where two spawns share a name, `things` has those of both, so it only bounds the count from below.
void checkCount(const Dungeon& map, int index, const std::vector<Spot>& spots,
                const std::vector<Entity>& things) {
    const std::vector<Spawn>& spawns = map.recipe.design->spawns;
    const Spawn& spawn = spawns[index];
    const Warning* warning = warningOf(map, "too_few_spawns", index);
    const bool alone = std::count_if(spawns.begin(), spawns.end(), [&](const Spawn& other) {
                           return other.kind == spawn.kind && other.name == spawn.name;
                       }) == 1;
    for (const Spot& spot : spots) {
        const auto count = std::count_if(things.begin(), things.end(),
                                         [&](const Entity& thing) { return holds(spot, thing.at); });
        demand(warning != nullptr || count >= spawn.count.min, "a missing spawn has its warning", spot[0]);
        if (!alone || count <= spawn.count.max) continue;
        const auto sharers = std::count_if(spots.begin(), spots.end(), [&](const Spot& other) {
            return std::find_first_of(spot.begin(), spot.end(), other.begin(), other.end()) != spot.end();
        });
        demand(count <= sharers * spawn.count.max, "a spot has no more of a spawn than asked", spot[0]);
    }
    demand(warning == nullptr ||
               (warning->subject == spawn.name && (!alone || warning->got == std::ssize(things)) &&
                warning->asked > warning->got && warning->asked <= spawn.count.max * std::ssize(spots)),
           "too_few_spawns has the spawn's name and its true numbers");
}

void checkSpawned(const Dungeon& map, const Rows& rows, const std::vector<Entity>& spawned) {
    const std::vector<Spawn>& spawns = map.recipe.design->spawns;
    std::vector<Point> explained;
    for (int index = 0; index < std::ssize(spawns); ++index) {
        const Spawn& spawn = spawns[index];
        const std::vector<Spot> spots = spotsOf(map, rows, spawn);
        std::vector<Entity> things = spawned;
        std::erase_if(things, [&](const Entity& thing) { return !isNamedBy(thing, spawn); });
        checkCount(map, index, spots, things);
        for (const Entity& thing : things) {
            if (hasLevel(map, thing, spawn.level) && takesSpawn(map, roomHolding(map, thing.at), spawn) &&
                std::any_of(spots.begin(), spots.end(),
                            [&](const Spot& spot) { return holds(spot, thing.at); }))
                explained.push_back(thing.at);
        }
    }
    for (const Entity& thing : spawned)
        demand(holds(explained, thing.at), "a spawn is in one of its spots, at its level", thing.at);
}

Rows withSolid(Rows rows, const std::vector<Entity>& things) {
    for (const Entity& thing : things) rows[thing.at.y][thing.at.x] = '#';
    return rows;
}

void checkStanding(const Dungeon& map, const Rows& rows, const std::vector<Entity>& things) {
    if (things.empty()) return;
    Rows openings = rows;
    for (const Room& room : map.rooms) {
        for (const Opening& opening : openingsIn(rows, room)) {
            for (const Point p : opening.outside) openings[p.y][p.x] = '+';
        }
    }
    const Room* first = roomHolding(map, map.start);
    for (const Entity& thing : things) {
        for (const Point step : kSteps) {
            demand(openings[thing.at.y + step.y][thing.at.x + step.x] != '+',
                   "a spawn does not stand next to an opening", thing.at);
        }
        if (thing.kind != EntityKind::Enemy) continue;
        demand(first == nullptr || !first->contains(thing.at), "no spawned enemy is in the start's room",
               thing.at);
        demand(!isSeenFromStart(map, rows, thing.at), "no spawned enemy is in sight of the start", thing.at);
    }
    const std::vector<std::vector<Point>> parts = regionsOf(withSolid(rows, things), ".,+");
    demand(parts.size() == 1, "solid spawns do not cut the floor apart", parts.back()[0]);
    const Rows marked = withSolid(rows, marksOf(map));
    demand(regionsOf(withSolid(marked, things), ".,+").size() <= regionsOf(marked, ".,+").size(),
           "solid spawns do not cut the floor apart between solid marks");
}

}  // namespace

void checkDesignedContents(const Dungeon& map, const Rows& rows) {
    std::vector<Entity> unmarked = map.entities;
    for (const Entity& mark : marksOf(map)) {
        const size_t found = std::erase_if(unmarked, [&](const Entity& thing) {
            return thing.at == mark.at && thing.kind == mark.kind && thing.name == mark.name &&
                   hasLevel(map, thing, mark.level);
        });
        demand(found == 1, "a mark comes out where it is drawn", mark.at);
    }
    std::vector<Entity> spawned;
    std::vector<Entity> standing;
    for (const Entity& thing : unmarked) {
        if (rows[thing.at.y][thing.at.x] != '.') continue;
        const bool named = !thing.name.empty() || thing.kind == EntityKind::Prop;
        if (named) spawned.push_back(thing);
        if (named || (map.recipe.tidy && thing.kind != EntityKind::Key)) standing.push_back(thing);
        const Room* room = roomHolding(map, thing.at);
        const bool flowKey = thing.kind == EntityKind::Key && isMadeBy(map, "flow");
        demand(named || flowKey || room == nullptr || roleAskedOf(map, *room).randomContents,
               "a room without random contents has none", thing.at);
    }
    checkSpawned(map, rows, spawned);
    checkStanding(map, rows, standing);
}

}  // namespace wrn::oracle
