#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

bool isOffRoute(const Dungeon& map, const Entity& door) {
    return door.kind == EntityKind::Secret || (door.kind == EntityKind::Lock && door.lock >= map.routeLocks);
}

const Entity& keyOf(const Dungeon& map, const Entity& lock) {
    const auto key = std::find_if(map.entities.begin(), map.entities.end(), [&](const Entity& entity) {
        return entity.kind == EntityKind::Key && entity.lock == lock.lock;
    });
    demand(key != map.entities.end(), "each lock has its key", lock.at);
    return *key;
}

/// The one room that a door shuts off from the start.
const Room& roomBehind(const Dungeon& map, const Rows& rows, Point door) {
    const Steps steps = stepsFrom(walledUp(rows, Rect::of(door)), map.start);
    const auto isShutOff = [&](const Room& room) { return steps[room.anchor.y][room.anchor.x] < 0; };
    demand(std::count_if(map.rooms.begin(), map.rooms.end(), isShutOff) == 1,
           "a secret door or a lock off the route shuts off one room", door);
    return *std::find_if(map.rooms.begin(), map.rooms.end(), isShutOff);
}

void checkDoorsOfDeadEnds(const Dungeon& map, const Rows& rows) {
    std::vector<const Room*> shut;
    for (const Entity& door : map.entities) {
        if (!isOffRoute(map, door)) continue;
        const Room& room = roomBehind(map, rows, door.at);
        const DoorKind kind = door.kind == EntityKind::Lock ? DoorKind::Locked : DoorKind::Secret;
        demand(roleAskedOf(map, room).door == kind && !holds(shut, &room),
               "a dead end has the one door that it asks for", door.at);
        shut.push_back(&room);
        if (kind == DoorKind::Secret) continue;
        const Point key = keyOf(map, door).at;
        const Room* home = roomHolding(map, key);
        demand(home == nullptr ? isMadeBy(map, "caves") : home != &room && !home->contains(map.start),
               "a dead end's key is in another room that is not the start's", key);
    }
    for (const Room& room : map.rooms) {
        const DoorKind kind = roleAskedOf(map, room).door;
        const bool excused =
            std::any_of(map.warnings.begin(), map.warnings.end(), [&](const Warning& warning) {
                return warning.advice == Advice::SideKeysNeedRooms && warning.subject == map.tagOf(room);
            });
        demand(kind == DoorKind::Plain || holds(shut, &room) || (kind == DoorKind::Locked && excused),
               "a dead end has its lock or secret door, or a warning", room.corner());
    }
}

void checkAllKeysCanBeFetched(const Dungeon& map, Rows rows) {
    std::vector<Entity> locks = entitiesOf(map, EntityKind::Lock);
    for (const Entity& lock : locks) rows[lock.at.y][lock.at.x] = '#';
    for (const Entity& secret : entitiesOf(map, EntityKind::Secret)) rows[secret.at.y][secret.at.x] = '#';
    while (!locks.empty()) {
        const Steps steps = stepsFrom(rows, map.start);
        const auto lock = std::find_if(locks.begin(), locks.end(), [&](const Entity& shut) {
            const Point key = keyOf(map, shut).at;
            return steps[key.y][key.x] >= 0;
        });
        demand(lock != locks.end(), "every key can be reached without a secret door", locks[0].at);
        rows[lock->at.y][lock->at.x] = '+';
        locks.erase(lock);
    }
}

/// A tidy map's key may lie beside its lock only if no other room could have held it.
void checkKeyIsAway(const Dungeon& map, const Rows& rows, const Entity& lock) {
    const auto adjoins = [&](const Room& room) {
        return std::any_of(kSteps.begin(), kSteps.end(), [&](Point step) {
            const Point p = lock.at + step;
            return room.contains(p) && rows[p.y][p.x] == '.';
        });
    };
    const Point key = keyOf(map, lock).at;
    const Room* home = roomHolding(map, key);
    if (home == nullptr || !adjoins(*home)) return;

    Rows shut = rows;
    for (const Entity& door : map.entities) {
        if (door.kind == EntityKind::Lock || door.kind == EntityKind::Secret)
            shut[door.at.y][door.at.x] = '#';
    }
    const Steps inZone = stepsFrom(shut, key);
    const Steps there = stepsFrom(rows, map.start);
    const Steps back = stepsFrom(rows, map.goal);
    const bool onRoute = !isOffRoute(map, lock);
    for (const Room& room : map.rooms) {
        if (adjoins(room) || !roleAskedOf(map, room).randomContents) continue;
        if (!onRoute && room.contains(map.start)) continue;
        forEachTile(room, [&](Point p) {
            const bool vacant = rows[p.y][p.x] == '.' && p != map.start && p != map.goal &&
                                std::none_of(map.entities.begin(), map.entities.end(),
                                             [&](const Entity& entity) { return entity.at == p; });
            const bool offTheWay = there[p.y][p.x] + back[p.y][p.x] > map.pathLength;
            demand(!vacant || inZone[p.y][p.x] < 0 || (onRoute && !offTheWay),
                   "a key is not in a room that its lock adjoins, unless there is no other", key);
        });
    }
}

void checkTidyDoors(const Dungeon& map, const Rows& rows) {
    const auto isDoor = [&](Point p) { return rows[p.y][p.x] == '+'; };
    forEachTile(map.tiles.bounds().grown(-1), [&](Point p) {
        if (!isOpen(rows, p)) return;
        demand(std::count_if(kSteps.begin(), kSteps.end(), [&](Point step) { return isDoor(p + step); }) <= 1,
               "no tile adjoins two doors", p);
        if (!isDoor(p)) return;
        const Point along = isOpen(rows, p + kSteps[0]) ? kSteps[0] : kSteps[1];
        if (!isOpen(rows, p + along) || !isOpen(rows, p - along)) return;
        const int round = stepsBetween(walledUp(rows, Rect::of(p)), p + along, p - along);
        demand(round < 0 || round > 6, "no door can be walked round in six steps", p);
    });
    for (const std::vector<Point>& passage : regionsOf(rows, ",+")) {
        demand(passage.size() > 4 || std::count_if(passage.begin(), passage.end(), isDoor) <= 1,
               "a passage of up to four tiles has at most one door", passage[0]);
    }
}

}  // namespace

void checkDesignedDoors(const Dungeon& map, const Rows& rows) {
    if (map.recipe.tidy) checkTidyDoors(map, rows);
    if (isMadeBy(map, "flow")) return;
    const std::vector<Entity> locks = entitiesOf(map, EntityKind::Lock);
    demand(locks.size() <= 8 && map.routeLocks <= std::ssize(locks), "there are at most eight locks");
    for (int number = 0; number < std::ssize(locks); ++number)
        demand(locks[number].lock == number, "locks are numbered in order, with those on the route first");
    checkDoorsOfDeadEnds(map, rows);
    checkAllKeysCanBeFetched(map, rows);
    if (!map.recipe.tidy) return;
    for (const Entity& lock : locks) checkKeyIsAway(map, rows, lock);
}

}  // namespace wrn::oracle
