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

}  // namespace

void checkEnds(const Dungeon& map, const Rows& rows) {
    if (hasFixtures(map)) return checkEndsAmongFixtures(map);
    if (map.rooms.size() == 1)
        return demand(map.pathLength == map.farthest, "with one room the goal is the farthest tile");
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
        demand(farthestCenter(map.rooms[i].anchor).first <= map.pathLength, "no pair is farther apart");
    }
}

}  // namespace wrn::oracle
