#include "support/demands.hpp"

namespace wrn::oracle {
namespace {

/// An end that no special room or stair holds is the centre of a room, and of an untagged one if it can be.
void checkEndsAmongFixtures(const Dungeon& map) {
    if (map.recipe.alignStairs || map.rooms.size() == 1) return;
    const bool untaggedIsLeft = std::any_of(map.rooms.begin(), map.rooms.end(), [&](const Room& room) {
        return room.special < 0 && room.pin < 0 && !room.contains(map.start) && !room.contains(map.goal);
    });
    for (const Point end : {map.start, map.goal}) {
        const Room* room = roomHolding(map, end);
        demand(room != nullptr && room->anchor == end, "an end is the centre of a room", end);
        demand(!untaggedIsLeft || map.tagOf(*room).empty() ||
                   roleAskedOf(map, *room).place != RoomPlace::Anywhere,
               "untagged rooms are preferred for the ends", end);
    }
}

void checkCrowFlies(const Dungeon& map) {
    std::vector<Point> centers;
    centers.reserve(map.rooms.size());
    for (const Room& room : map.rooms) centers.push_back(room.anchor);
    demand(holds(centers, map.start) && holds(centers, map.goal), "the ends are the centres of rooms");
    for (const Point a : centers) {
        for (const Point b : centers) {
            demand(squaredDistance(a, b) <= squaredDistance(map.start, map.goal),
                   "no pair is farther apart as the crow flies");
        }
    }
}

void checkEndsInOneRoom(const Dungeon& map, const Rows& rows) {
    const Steps steps = stepsFrom(rows, map.start);
    Rows unmarked = rows;
    for (const Entity& mark : marksOf(map)) unmarked[mark.at.y][mark.at.x] = '#';
    forEachTile(map.rooms[0], [&](Point p) {
        demand(!isOpen(unmarked, p) || steps[p.y][p.x] <= map.pathLength,
               "with one room the goal is the farthest tile that has no mark");
    });
}

/// Which corridors are wide depends on the ends, so the ends are chosen along the corridors' centre lines.
Rows withCenterLines(const Dungeon& map, Rows rows) {
    for (std::string& row : rows) std::replace(row.begin(), row.end(), ',', '#');
    for (const Link& link : map.links) {
        const std::span<const Point> corners = map.corridorOf(link);
        for (size_t i = 1; i < corners.size(); ++i)
            forEachTile(Rect::spanning(corners[i - 1], corners[i]), [&](Point p) { rows[p.y][p.x] = ','; });
    }
    return rows;
}

}  // namespace

void checkEnds(const Dungeon& map, const Rows& dug) {
    if (hasFixtures(map)) return checkEndsAmongFixtures(map);
    if (map.rooms.size() == 1) return checkEndsInOneRoom(map, dug);
    const Rows rows = widestCorridor(map.recipe) > 1 ? withCenterLines(map, dug) : dug;
    const auto farthestCenter = [&](Point from) {
        const Steps steps = stepsFrom(rows, from);
        std::pair<int, Point> best{0, from};
        for (const Room& room : map.rooms) {
            if (steps[room.anchor.y][room.anchor.x] > best.first)
                best = {steps[room.anchor.y][room.anchor.x], room.anchor};
        }
        return best;
    };
    const StartGoal rule = map.recipe.startGoal;
    if (rule == StartGoal::CrowFlies) return checkCrowFlies(map);
    demand(rule == StartGoal::FarthestPair || map.start == map.rooms[0].anchor,
           "the start is in the first room");
    demand(map.goal ==
               (rule == StartGoal::FirstLast ? map.rooms.back().anchor : farthestCenter(map.start).second),
           "the goal");
    for (size_t i = 0; rule == StartGoal::FarthestPair && map.rooms.size() <= 64 && i < map.rooms.size();
         ++i) {
        demand(farthestCenter(map.rooms[i].anchor).first <= stepsBetween(rows, map.start, map.goal),
               "no pair is farther apart");
    }
}

}  // namespace wrn::oracle
